#include "app/extraction/extractionflow.h"

#include "app/extraction/repliesdialog.h"
#include "core/base/text.h"
#include "core/interchange/exporting.h"
#include "widgets/banner.h"

#include <QPointer>

namespace app {

using namespace core;
using widgets::Theme;

ExtractionFlow::ExtractionFlow(const Context& context, KeyRing& keys, Activity& activity)
    : m_session(context.session)
    , m_keys(keys)
    , m_actions(context.actions)
    , m_activity(activity)
    , m_banner(context.banner)
{
    m_actions.setApplicable(Command::Extract, true);
    m_actions.onLeaving(Command::Extract, this, [this, context] { ask(context.window, context.navigator.document()); });
    m_actions.onLeaving(Command::Replies, this,
                        [context] { showReplies(context.window, context.session, context.navigator.record().id()); });
}

ExtractionFlow::~ExtractionFlow()
{
    m_activity.abandon();
}

void ExtractionFlow::ask(QWidget* parent, int document)
{
    const auto& documents = m_session.view().documents();
    auto* dialog = new ExtractionDialog(parent, m_keys, documents[document].name(), int(documents.size()));
    dialog->ask([this, dialog, document] {
        dialog->remember();
        return start(dialog->setup(), document);
    });
}

Result<> ExtractionFlow::start(const ExtractionDialog::Setup& setup, int document)
{
    const auto documents = setup.allDocuments ? *findDocuments(m_session.view()) : std::vector{document};
    auto extraction = Extraction::prepare(m_session.workspace(), setup.run, setup.endpoint, setup.passes, documents);
    if (!extraction) {
        return extraction.error();
    }
    m_extraction = std::move(*extraction);
    m_storageError.reset();
    m_actions.setApplicable(Command::Extract, false);
    m_banner.say({});

    const auto work
        = [flow = QPointer(this), &activity = m_activity, plan = m_extraction->plan()](const std::stop_token& stop) {
              const auto deliver = [&](int planIndex, const Reply& reply) {
                  activity.job().post([flow, planIndex, reply] { flow ? flow->store(planIndex, reply) : void(); });
                  return Done{};
              };
              return extract(plan, stop, deliver, [&](ExtractionProgress now) {
                  activity.job().post([&activity, now] { activity.setProgress(now.done, now.total); });
              });
          };
    m_activity.start(tr("Asking %1").arg(setup.run.left(40)), work,
                     [this](const Result<>& outcome) { finish(outcome); });
    return Done{};
}

void ExtractionFlow::store(int planIndex, const Reply& reply)
{
    if (m_storageError) {
        return;
    }
    if (const auto stored = m_session.record(m_extraction->record(m_session.view(), planIndex, reply)); !stored) {
        m_storageError = stored.error();
        m_activity.job().requestStop();
    }
}

void ExtractionFlow::finish(const Result<>& outcome)
{
    m_actions.setApplicable(Command::Extract, true);
    const RunCounts& counts = m_extraction->counts();
    if (outcome && !m_storageError) {
        m_banner.say(counts.replies == 0 ? tr("This run already has every reply. Give it another name to ask again.")
                                         : tr("Extraction finished: %1.").arg(counts.summary()),
                     &Theme::good, counts.unmatched.isEmpty() ? nullptr : m_actions[Command::Replies]);
        return;
    }
    const Error error = m_storageError ? *m_storageError : outcome.error();
    const bool stopped = error.code == ErrorCode::Cancelled;
    const QString kept = counts.replies == 0 ? QString() : tr("What had arrived is kept; extract again to continue.");
    m_banner.say(
        QString((stopped ? tr("Extraction stopped.") : tr("Extraction failed. %1").arg(error.message)) + u' ' + kept)
            .trimmed(),
        stopped ? &Theme::accent : &Theme::bad, m_actions[Command::Extract]);
}

} // namespace app
