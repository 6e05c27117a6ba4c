#include "app/exchange/exchangeflow.h"

#include "app/dialogs/formdialog.h"
#include "core/base/text.h"
#include "core/review/runs.h"
#include "widgets/banner.h"
#include "widgets/controls.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>

namespace app {

using namespace core;
using widgets::Theme;

ExchangeFlow::ExchangeFlow(const Context& context)
    : m_window(context.window)
    , m_session(context.session)
    , m_navigator(context.navigator)
    , m_activity(context.activity)
    , m_banner(context.banner)
{
    context.actions.onLeaving(Command::Import, this, &ExchangeFlow::askImport);
    context.actions.onLeaving(Command::Export, this, &ExchangeFlow::askExport);
}

void ExchangeFlow::askImport()
{
    askFiles(m_window, tr("Import records or recorded replies"), QFileDialog::ExistingFiles,
             tr("Records and replies (*.jsonl *.json *.txt);;All files (*)"), [this](const QStringList& paths) {
                 auto* dialog = new FormDialog(m_window, tr("Import into %1").arg(m_navigator.record().name()),
                                               tr("Records and replies are matched to this document's sentences. "
                                                  "Importing your pass replaces your work on it, and finishes it."),
                                               tr("Import"));
                 QComboBox* role = dialog->addChoice(
                     tr("Import &as"), {tr("A run's proposals"), tr("My finished pass"), tr("Ground truth")});
                 QLineEdit* run = dialog->addField(tr("Name of the &run"), tr("imported"));
                 connect(role, &QComboBox::currentIndexChanged, run, [run](int index) { run->setEnabled(index == 0); });
                 dialog->ask([this, role, run, paths] {
                     const Party party{Party::Role(role->currentIndex()), run->text().simplified()};
                     auto named = party.role == Party::Role::Run ? checkName(party.run) : Done{};
                     if (named) {
                         import(party, paths);
                     }
                     return named;
                 });
             });
}

void ExchangeFlow::import(const Party& party, const QStringList& paths)
{
    const auto work = [view = m_session.view(), document = m_navigator.document(), party,
                       paths](const std::stop_token& stop) {
        auto prepared = prepareImport(view, document, party, paths);
        return stop.stop_requested() ? Error{ErrorCode::Cancelled, tr("The import was stopped.")} : std::move(prepared);
    };
    m_activity.start(tr("Importing"), work, [this](Result<Import> import) {
        const auto applied = import ? m_session.apply({tr("the import")}, std::move(import->change)) : import.error();
        if (!applied) {
            m_banner.say(applied.error().message, &Theme::bad);
            return;
        }
        m_banner.say(import->summary(), &Theme::good);
        if (const QStringList remarks = import->warnings + import->unmatched; !remarks.isEmpty()) {
            tell(m_window, tr("Imported, with remarks"), import->summary(), remarks);
        }
    });
}

void ExchangeFlow::askExport()
{
    const View& view = m_session.view();
    std::vector<Party> parties = {{Party::Role::GroundTruth}, {Party::Role::Reviewer}};
    QStringList labels = {tr("Ground truth: what every reviewer approved"), tr("My own decisions, as one reviewer's")};
    for (const QString& run : runNames(view)) {
        parties.push_back({Party::Role::Run, run});
        labels << tr("The proposals of %1").arg(run);
    }
    auto* dialog = new FormDialog(m_window, tr("Export"), {}, tr("Export…"));
    QComboBox* what = dialog->addChoice(tr("&What"), labels);
    QComboBox* from = dialog->addChoice(tr("&From"), {tr("All documents"), m_navigator.record().name()});
    QComboBox* format = dialog->addChoice(tr("&As"), {tr("Records (JSON Lines)"), tr("A spreadsheet (CSV)")});
    QLabel* summary = widgets::label({}, widgets::LabelRole::Muted);
    dialog->form()->addRow(QString(), summary);

    const auto prepare = [this, what, from, parties] {
        return prepareExport(m_session.workspace(), parties.at(size_t(what->currentIndex())),
                             from->currentIndex() == 0 ? *findDocuments(m_session.view())
                                                       : std::vector{m_navigator.document()});
    };
    auto* counting = new Job;
    counting->setParent(dialog);
    const auto count = [prepare, counting, summary] {
        const auto job = prepare();
        counting->cancel();
        summary->setText(job ? tr("Counting…") : job.error().message);
        if (job) {
            counting->start([job = *job](const auto& stop) { return job(stop).summary; },
                            [summary](const QString& text) { summary->setText(text); });
        }
    };
    connect(what, &QComboBox::currentIndexChanged, dialog, count);
    connect(from, &QComboBox::currentIndexChanged, dialog, count);
    count();

    connect(dialog, &QDialog::accepted, this, [this, prepare, what, format] {
        const auto job = prepare();
        if (!job) {
            m_banner.say(job.error().message, &Theme::bad);
            return;
        }
        const bool csv = format->currentIndex() == 1;
        const QString suggestion = QFileInfo(m_session.workspace().project().path()).completeBaseName()
            + (what->currentIndex() == 0 ? "-ground-truth"_L1
                                         : (what->currentIndex() == 1 ? "-review"_L1 : "-proposals"_L1))
            + (csv ? ".csv"_L1 : ".jsonl"_L1);
        askSavePath(m_window, tr("Export"), csv ? tr("CSV (*.csv)") : tr("JSON Lines (*.jsonl)"), suggestion,
                    [this, job = *job, csv](const QString& path) {
                        exportTo(path, job, csv ? RecordFormat::Csv : formatOf(path));
                    });
    });
    dialog->ask();
}

void ExchangeFlow::exportTo(const QString& path, const ExportJob& job, RecordFormat format)
{
    if (const auto allowed = checkExportPath(path); !allowed) {
        m_banner.say(allowed.error().message, &Theme::bad);
        return;
    }
    const auto work = [path, job, format](const std::stop_token& stop) -> Result<Export> {
        Export result = job(stop);
        const auto saved = stop.stop_requested()
            ? Error{ErrorCode::Cancelled, tr("The export was stopped, and nothing was written.")}
            : saveRecords(path, result.records, format);
        return saved ? Result<Export>(std::move(result)) : saved.error();
    };
    m_activity.start(tr("Exporting"), work, [this, path](const Result<Export>& result) {
        if (result) {
            m_banner.say(tr("Exported to %1: %2.").arg(path, result->summary),
                         result->records.empty() ? &Theme::warning : &Theme::good);
        } else {
            m_banner.say(result.error().message, &Theme::bad);
        }
    });
}

} // namespace app
