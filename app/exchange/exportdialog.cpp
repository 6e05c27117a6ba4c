#include "app/exchange/exportdialog.h"

#include "app/exchange/outlook.h"
#include "core/base/text.h"
#include "core/review/runs.h"

#include <QComboBox>
#include <QFormLayout>
#include <QPointer>
#include <QRegularExpression>

namespace app {

using namespace core;

ExportDialog::ExportDialog(QWidget* parent, Job& job, Session& session, const QString& openDocument, const Id& release)
    : FormDialog(parent, tr("Export"), {}, tr("Export…"))
    , m_session(session)
    , m_sources{{tr("Ground truth: what every reviewer approved"), u"ground-truth"_s, {Party::Role::GroundTruth}},
                {tr("My own decisions, as one reviewer's"), u"review"_s, {Party::Role::Reviewer}}}
    , m_outlook(new Outlook)
    , m_job(job)
{
    connect(this, &QDialog::rejected, &job, &Job::cancel);
    int first = 0;
    for (const ReleaseInfo& info : releasesOf(session.view())) {
        first = info.id == release ? int(m_sources.size()) : first;
        m_sources.push_back({tr("The release %1").arg(info.title), info.name, {}, info.title});
    }
    for (const QString& run : runNames(session.view())) {
        m_sources.push_back({tr("The proposals of %1").arg(run), u"proposals"_s, {Party::Role::Run, run}});
    }
    m_what = addChoice(tr("&What"), {});
    for (const Source& source : m_sources) {
        m_what->addItem(source.label);
    }
    m_what->setCurrentIndex(first);
    m_from = addChoice(tr("&From"), {tr("All documents"), openDocument});
    m_format = addChoice(tr("&As"), {});
    for (const ExportFormat& format : m_formats) {
        m_format->addItem(format.label);
    }
    m_format->setMaxVisibleItems(m_format->count());
    form()->addRow(m_outlook);
    setMinimumWidth(720);
    for (const QComboBox* choice : {m_what, m_from, m_format}) {
        connect(choice, &QComboBox::currentIndexChanged, this, &ExportDialog::foresee);
    }
    foresee();
}

ExportRequest ExportDialog::request() const
{
    const Source& source = m_sources.at(size_t(m_what->currentIndex()));
    return {source.party, source.release,
            m_from->currentIndex() == 0 ? QStringList() : QStringList(m_from->currentText()),
            m_formats.at(size_t(m_format->currentIndex()))};
}

QString ExportDialog::suggestedName() const
{
    static const QRegularExpression unfit(uR"([^\pL\pN._-]+)"_s);
    const ExportFormat format = request().format;
    const bool sharesEnding
        = m_format->currentIndex() > 0 && std::ranges::count(m_formats, format.ending, &ExportFormat::ending) > 1;
    return QFileInfo(m_session.workspace().project().path()).completeBaseName() + u'-'
        + QString(m_sources.at(size_t(m_what->currentIndex())).fileSuffix).replace(unfit, u"-"_s)
        + (sharesEnding ? u'-' + format.name : QString()) + u'.' + format.ending;
}

void ExportDialog::foresee()
{
    m_outlook->say(tr("Counting…"));
    m_work = doneOnce<ExportFile>([workspace = m_session.workspace().snapshot(), request = request()](
                                      const std::stop_token& stop) { return exportFile(*workspace, request, stop); },
                                  {ErrorCode::Cancelled, core::tr("The export was stopped, and nothing was written.")});
    const auto show = [outlook = QPointer(m_outlook)](const Result<ExportFile>& file) {
        if (outlook) {
            outlook->say(file ? file->summary : file.error().message, file ? file->written.remarks() : QStringList());
        }
    };
    m_job.start(m_work, show, std::chrono::milliseconds(10));
}

} // namespace app
