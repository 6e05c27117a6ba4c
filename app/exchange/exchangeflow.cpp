#include "app/exchange/exchangeflow.h"

#include "app/exchange/exportdialog.h"
#include "app/exchange/importdialog.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "widgets/banner.h"

#include <QAction>

namespace app {

using namespace core;
using widgets::Theme;

ExchangeFlow::ExchangeFlow(const Context& context)
    : m_context(context)
{
    m_context.actions.onLeaving(Command::Import, this, &ExchangeFlow::askImport);
    m_context.actions.onLeaving(Command::Export, this, &ExchangeFlow::askExport);
}

void ExchangeFlow::askImport()
{
    askFiles(m_context.window, tr("Import"), QFileDialog::ExistingFiles,
             tr("Spreadsheets, records and replies (%1);;All files (*)")
                 .arg(u"*.xlsx *.xlsm *.ods *.csv *.tsv *.jsonl *.json *.reqif *.reqifz *.txt"),
             [this](const QStringList& paths) { load(paths); });
}

void ExchangeFlow::load(const QStringList& paths)
{
    const auto work = [paths](const std::stop_token& stop) {
        auto files = loadImportFiles(paths);
        return stop.stop_requested() ? Error{ErrorCode::Cancelled, tr("The import was stopped.")} : std::move(files);
    };
    m_context.activity.start(tr("Reading"), work, [this](Result<std::vector<ImportFile>> files) {
        if (!files) {
            m_context.banner.say(files.error().message, &Theme::bad);
        } else if (!m_context.session.view().documents().isEmpty()) {
            auto* dialog = new ImportDialog(m_context.window, m_foreseeing, m_context.session.view(),
                                            m_context.navigator.document(), std::move(*files));
            connect(dialog, &QDialog::accepted, this, [this, dialog] {
                const ImportPlan plan = dialog->plan();
                plan.newDocument.isEmpty() ? import(plan) : addDocumentFor(plan);
            });
            dialog->ask([dialog] { return dialog->check(); });
        }
    });
}

void ExchangeFlow::addDocumentFor(const ImportPlan& plan)
{
    const auto work = [plan](const std::stop_token&) {
        return documentOfPairs(plan.newDocument, plan.party, *plan.files, plan.choices);
    };
    m_context.activity.start(tr("Importing"), work, [this, plan](const Result<Document>& document) {
        const auto added = document
            ? m_context.session.apply({tr("the import")},
                                      m_context.session.workspace().addition(plan.newDocument, *document))
            : document.error();
        if (!added) {
            m_context.banner.say(added.error().message, &Theme::bad);
            return;
        }
        ImportPlan rest = plan;
        rest.document = m_context.session.view().indexOf(documentId(plan.newDocument));
        m_context.showCard(documentId(plan.newDocument), 0);
        import(rest);
    });
}

void ExchangeFlow::import(const ImportPlan& plan)
{
    const Session::Edit edit{.title = tr("the import"), .continues = !plan.newDocument.isEmpty()};
    const auto work = plan.begun ? plan.begun : plan.workIn(m_context.session.view());
    m_context.activity.start(tr("Importing"), work, [this, edit](Result<Import> import) {
        if (!import) {
            m_context.banner.say(import.error().message, &Theme::bad);
            return;
        }
        Change change = std::exchange(import->change, {});
        m_context.session.applyAside(edit, std::move(change), this,
                                     std::bind_front(&ExchangeFlow::tellOf, this, *import));
    });
}

void ExchangeFlow::tellOf(const Import& import, const Result<>& stored)
{
    if (!stored) {
        m_context.banner.say(stored.error().message, &Theme::bad);
        return;
    }
    m_context.banner.say(import.summary(),
                         import.unmatched.isEmpty() && import.imported > 0 ? &Theme::good : &Theme::warning);
    if (!import.unmatched.isEmpty() || !import.warnings.isEmpty()) {
        tell(m_context.window, tr("Imported, with remarks"), import.summary(), import.warnings + import.unmatched);
    }
}

void ExchangeFlow::askExport()
{
    auto* dialog
        = new ExportDialog(m_context.window, m_foreseeing, m_context.session, m_context.navigator.record().name(),
                           Id::fromString(m_context.actions[Command::Export]->data().toString()));
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        const ExportFormat format = dialog->request().format;
        askSavePath(m_context.window, tr("Export"),
                    u"%1 (*.%2)"_s.arg(format.label.section(" ("_L1, 0, 0), format.ending), dialog->suggestedName(),
                    [this, job = dialog->work()](const QString& path) { exportTo(path, job); });
    });
    dialog->ask([dialog] { return checkExportRequest(dialog->request()); });
}

void ExchangeFlow::exportTo(const QString& path, const Stoppable<ExportFile>& job)
{
    const auto work = [path, job](const std::stop_token& stop) {
        const auto allowed = checkExportPath(path);
        auto file = allowed ? job(stop) : allowed.error();
        const auto saved = file ? writeFile(path, file->written.bytes) : file.error();
        return saved ? std::move(file) : saved.error();
    };
    m_context.activity.start(tr("Exporting"), work, [this, path](const Result<ExportFile>& file) {
        if (file) {
            m_context.banner.say(tr("Exported to %1: %2.").arg(path, file->summary),
                                 file->isEmpty || !file->written.leftOut.isEmpty() ? &Theme::warning : &Theme::good);
        } else {
            m_context.banner.say(file.error().message, &Theme::bad);
        }
    });
}

} // namespace app
