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
    : m_window(context.window)
    , m_session(context.session)
    , m_navigator(context.navigator)
    , m_actions(context.actions)
    , m_activity(context.activity)
    , m_banner(context.banner)
    , m_showCard(context.showCard)
{
    m_actions.onLeaving(Command::Import, this, &ExchangeFlow::askImport);
    m_actions.onLeaving(Command::Export, this, &ExchangeFlow::askExport);
}

void ExchangeFlow::askImport()
{
    askFiles(m_window, tr("Import"), QFileDialog::ExistingFiles,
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
    m_activity.start(tr("Reading"), work, [this](Result<std::vector<ImportFile>> files) {
        if (!files) {
            m_banner.say(files.error().message, &Theme::bad);
        } else if (!m_session.view().documents().isEmpty()) {
            auto* dialog = new ImportDialog(m_window, m_session.view(), m_navigator.document(), std::move(*files));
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
    m_activity.start(tr("Importing"), work, [this, plan](const Result<Document>& document) {
        const auto added = document
            ? m_session.apply({tr("the import")}, m_session.workspace().addition(plan.newDocument, *document))
            : document.error();
        if (!added) {
            m_banner.say(added.error().message, &Theme::bad);
            return;
        }
        ImportPlan rest = plan;
        rest.document = m_session.view().indexOf(documentId(plan.newDocument));
        m_showCard(documentId(plan.newDocument), 0);
        import(rest);
    });
}

void ExchangeFlow::import(const ImportPlan& plan)
{
    const auto work = [view = m_session.view(), plan](const std::stop_token& stop) {
        return prepareImport(view, plan.document, plan.party, *plan.files, plan.choices, stop);
    };
    const Session::Edit edit{.title = tr("the import"), .continues = !plan.newDocument.isEmpty()};
    m_activity.start(tr("Importing"), work, [this, edit](Result<Import> import) {
        const auto applied = import ? m_session.apply(edit, std::move(import->change)) : import.error();
        if (applied) {
            m_banner.say(import->summary(),
                         import->unmatched.isEmpty() && import->imported > 0 ? &Theme::good : &Theme::warning);
        } else {
            m_banner.say(applied.error().message, &Theme::bad);
        }
        if (applied && !(import->unmatched.isEmpty() && import->warnings.isEmpty())) {
            tell(m_window, tr("Imported, with remarks"), import->summary(), import->warnings + import->unmatched);
        }
    });
}

void ExchangeFlow::askExport()
{
    auto* dialog = new ExportDialog(m_window, m_session, m_navigator.record().name(),
                                    Id::fromString(m_actions[Command::Export]->data().toString()));
    const auto job = std::make_shared<ExportFileJob>();
    connect(dialog, &QDialog::accepted, this, [this, dialog, job] {
        const ExportFormat format = dialog->request().format;
        askSavePath(m_window, tr("Export"), u"%1 (*.%2)"_s.arg(format.label.section(" ("_L1, 0, 0), format.ending),
                    dialog->suggestedName(), [this, job](const QString& path) { exportTo(path, *job); });
    });
    dialog->ask([this, dialog, job]() -> Result<> {
        const auto prepared = prepareExportFile(m_session.workspace(), dialog->request());
        if (!prepared) {
            return prepared.error();
        }
        *job = *prepared;
        return Done{};
    });
}

void ExchangeFlow::exportTo(const QString& path, const ExportFileJob& job)
{
    const auto work = [path, job](const std::stop_token& stop) {
        const auto allowed = checkExportPath(path);
        auto file = allowed ? job(stop) : allowed.error();
        const auto saved = file ? writeFile(path, file->written.bytes) : file.error();
        return saved ? std::move(file) : saved.error();
    };
    m_activity.start(tr("Exporting"), work, [this, path](const Result<ExportFile>& file) {
        if (file) {
            m_banner.say(tr("Exported to %1: %2.").arg(path, file->summary),
                         file->isEmpty || !file->written.leftOut.isEmpty() ? &Theme::warning : &Theme::good);
        } else {
            m_banner.say(file.error().message, &Theme::bad);
        }
    });
}

} // namespace app
