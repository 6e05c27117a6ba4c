#include "app/extraction/extractionflow.h"

#include "app/extraction/promptsdialog.h"
#include "app/extraction/repliesdialog.h"
#include "app/extraction/ruledrafts.h"
#include "app/extraction/traydialog.h"
#include "core/base/text.h"
#include "core/extraction/estimate.h"
#include "core/extraction/extraction.h"
#include "core/review/card.h"
#include "widgets/banner.h"
#include "widgets/controls.h"

#include <QFormLayout>
#include <QLineEdit>
#include <QPointer>
#include <QSettings>

namespace app {

using namespace core;
using widgets::Theme;

/// Runs that were started together. Only the window's thread touches it.
struct ExtractionFlow::Task {
    Purpose purpose = Purpose::Extraction;
    std::vector<Extraction> extractions;
    std::stop_source stop;
    std::optional<Error> storageError;
    QPointer<QDialog> tray;
};

ExtractionFlow::ExtractionFlow(const Context& context, KeyRing& keys, Activity& activity)
    : m_context(context)
    , m_keys(keys)
    , m_activity(activity)
{
    Actions& actions = context.actions;
    actions.setApplicable(Command::Extract, true);
    actions.onLeaving(Command::Extract, this, &ExtractionFlow::ask);
    actions.onLeaving(Command::AskAgain, this, &ExtractionFlow::askAgain);
    actions.onLeaving(Command::Prompts, this, [this] { askPrompts(m_context.window, m_context.session); });
    actions.onLeaving(Command::Replies, this, [this] { showReplies(m_context); });
    connect(&context.navigator, &Navigator::moved, this, [this] {
        const int document = m_context.navigator.document();
        if (std::exchange(m_newsDocument, document) != document
            && m_context.banner.text() == std::exchange(m_news, {})) {
            m_context.banner.say({});
        }
    });
}

ExtractionFlow::~ExtractionFlow()
{
    m_activity.abandon();
}

void ExtractionFlow::ask()
{
    auto* dialog
        = new ExtractionDialog(m_context.window, m_keys, m_context.session.view(), m_context.navigator.document());
    dialog->ask([this, dialog]() -> Result<> {
        auto extractions = dialog->prepare(m_context.session.view());
        if (!extractions) {
            return extractions.error();
        }
        dialog->remember();
        start(Purpose::Extraction, std::move(*extractions));
        return Done{};
    });
}

void ExtractionFlow::askAgain()
{
    const Session& session = m_context.session;
    const DocumentRecord& record = m_context.navigator.record();
    if (const auto sighted = checkSight(session.view(), record); !sighted) {
        m_context.banner.say(sighted.error().message, &Theme::warning);
        return;
    }
    const int sentence = m_context.navigator.sentence();
    const Specification card{
        .sentences = {sentence},
        .formulas = readCard(session.view(), session.glossary(), record, sentence).work.specification.formulas};
    auto* dialog = new FormDialog(m_context.window, tr("Ask the model again"),
                                  u"“%1”"_s.arg(record.content().sentenceText(sentence).left(400)), tr("Ask"));
    auto* hint = new QLineEdit;
    auto* chooser = new ModelChooser(m_keys, ModelChooser::Offer::Models);
    QLabel* destination = widgets::label({}, widgets::LabelRole::Muted);
    hint->setPlaceholderText(tr("What should change? Such as: it holds only while the door is closed"));
    chooser->form()->insertRow(0, tr("&Hint"), hint);
    dialog->form()->addRow(chooser);
    dialog->form()->addRow(destination);
    dialog->setMinimumWidth(720);
    hint->setFocus();

    const auto prepare = [this, chooser, card, document = record.id()](const QString& text) {
        const View& view = m_context.session.view();
        return Extraction::askAgain(view, chooser->endpoint(), view.indexOf(document), card, text);
    };
    const auto showDestination = [chooser, destination] {
        destination->setText(
            forecastOf({.model = chooser->endpoint()}, {}) + u' '
            + tr("It is this sentence with those around it, your hint, and some of your names and accepted pairs. "
                 "Other reviewers see the answer only once the blind pass is over."));
    };
    connect(chooser, &ModelChooser::changed, dialog, showDestination);
    showDestination();
    dialog->ask([this, chooser, hint, prepare]() -> Result<> {
        const auto ready = chooser->checkReady();
        auto extraction = ready ? prepare(hint->text()) : ready.error();
        if (!extraction) {
            return extraction.error();
        }
        chooser->remember(m_context.window);
        start(Purpose::Hint, {std::move(*extraction)});
        return Done{};
    });
}

void ExtractionFlow::draftByRules(const QList<Id>& documents)
{
    const View& view = m_context.session.view();
    const auto indexes = documentsToDraft(view, documents, QSettings().value(rulesFirstSetting, true).toBool());
    if (auto extraction
        = Extraction::prepare(view, rulesRunName(), {.model = {.provider = Provider::Rules}}, indexes)) {
        start(Purpose::FirstDrafts, {std::move(*extraction)});
    }
}

void ExtractionFlow::start(Purpose purpose, std::vector<Extraction> extractions)
{
    const auto task = std::make_shared<Task>(Task{purpose, std::move(extractions)});
    std::vector<ExtractionPlan> plans;
    std::ranges::transform(task->extractions, std::back_inserter(plans), &Extraction::plan);
    const ExtractionOptions& options = plans.front().options;
    if (purpose == Purpose::Extraction) {
        m_context.actions.setApplicable(Command::Extract, false);
    }
    if (purpose != Purpose::FirstDrafts) {
        m_context.banner.say({});
    }
    task->tray = showTray(m_context.window, options.model.courier ? options.model : options.convertingModel());
    if (task->tray) {
        connect(task->tray, &QDialog::rejected, this, [stop = task->stop]() mutable { stop.request_stop(); });
    }

    // A hint does not wait for a long run to end.
    Activity& activity = purpose == Purpose::Hint && m_activity.isRunning() ? m_context.activity : m_activity;
    const auto work = [flow = QPointer(this), &activity, task, plans, own = task->stop](const std::stop_token& asked) {
        const std::stop_callback passOn(asked, [own = own]() mutable { own.request_stop(); });
        Result<> outcome = Done{};
        for (size_t run = 0; run < plans.size() && !own.stop_requested(); ++run) {
            const auto deliver = [&](int source, const Reply& reply) {
                activity.job().post(
                    [flow, task, run, source, reply] { flow ? flow->store(*task, run, source, reply) : void(); });
                return Done{};
            };
            const auto progress = [&](ExtractionProgress now) {
                activity.job().post([&activity, now] { activity.setProgress(now.done, now.total); });
            };
            if (auto done = extract(plans[run], own.get_token(), deliver, progress); !done) {
                outcome = std::move(done);
            }
        }
        return outcome;
    };
    const QString title = options.model.provider == Provider::Rules ? tr("Marking by the rules")
        : plans.size() > 1 || options.model.model.isEmpty()
        ? tr("Asking")
        : tr("Asking %1").arg(options.model.model.section(u'/', -1).left(24));
    activity.start(title, work, [flow = QPointer(this), task](const Result<>& outcome) {
        flow ? flow->finish(*task, outcome) : void();
    });
}

void ExtractionFlow::store(Task& task, size_t run, int source, const Reply& reply)
{
    if (task.storageError) {
        return;
    }
    Session& session = m_context.session;
    if (const auto stored = session.record(task.extractions[run].record(session.view(), source, reply)); !stored) {
        task.storageError = stored.error();
        task.stop.request_stop();
    }
}

void ExtractionFlow::finish(const Task& task, const Result<>& outcome)
{
    if (task.tray) {
        task.tray->accept();
    }
    if (task.purpose == Purpose::Extraction) {
        m_context.actions.setApplicable(Command::Extract, true);
    }
    if (outcome && !task.storageError) {
        tellSuccess(task);
        return;
    }
    const Error error = task.storageError ? *task.storageError : outcome.error();
    const bool stopped = error.code == ErrorCode::Cancelled;
    const bool hint = task.purpose == Purpose::Hint;
    QString text = hint ? tr("The model gave no answer. %1").arg(error.message.section(u'\n', -1))
                        : tr("Extraction failed. %1").arg(error.message);
    text = stopped ? tr("Extraction stopped.") : text;
    if (!hint && task.extractions.front().counts().replies > 0) {
        text += u' ' + tr("What had arrived is kept; extract again to continue.");
    }
    say(text, stopped ? &Theme::accent : &Theme::bad, m_context.actions[hint ? Command::AskAgain : Command::Extract]);
}

void ExtractionFlow::say(const QString& text, widgets::Tone Theme::* tone, QAction* action)
{
    m_news = text;
    m_newsDocument = m_context.navigator.document();
    m_context.banner.say(text, tone, action);
}

void ExtractionFlow::tellSuccess(const Task& task)
{
    const RunCounts& first = task.extractions.front().counts();
    if (task.purpose == Purpose::FirstDrafts) {
        if (first.marked > 0 && m_context.banner.text().isEmpty()) {
            say(tr("These highlights come from built-in rules, not from a model: %1. A model finds more.")
                    .arg(first.summary()),
                &Theme::good, m_context.actions[Command::Extract]);
        }
        return;
    }
    if (task.purpose == Purpose::Hint) {
        say(first.formulas > 0 ? tr("The answer is on the card, as “%1”. Press its number to take it.")
                                     .arg(task.extractions.front().run())
                               : tr("The model gave no formula. Its reply may say why."),
            first.formulas > 0 ? &Theme::good : &Theme::warning,
            first.formulas > 0 ? nullptr : m_context.actions[Command::Replies]);
        return;
    }
    QStringList summaries;
    bool hasLeftovers = false;
    for (const Extraction& each : task.extractions) {
        if (const RunCounts& counts = each.counts(); counts.replies > 0) {
            summaries << (task.extractions.size() > 1 ? each.run() + ", "_L1 : QString()) + counts.summary();
            hasLeftovers |= !counts.unmatched.isEmpty() || counts.unsupported > 0;
        }
    }
    QString text = summaries.isEmpty() ? tr("This run already has every reply. Give it another name to ask again.")
                                       : tr("Extraction finished: %1.").arg(summaries.join("; "_L1));
    const View& view = m_context.session.view();
    const ExtractionPlan& plan = task.extractions.front().plan();
    int unmarked = 0;
    for (const Source& source : plan.sources) {
        const int index = view.indexOf(Id::fromString(source.id));
        if (index >= 0 && plan.options.model.provider != Provider::Rules) {
            unmarked += marksOfRulesAlone(view, view.documents()[index]);
        }
    }
    if (unmarked > 0) {
        text += u' '
            + counted(unmarked, tr("%1 sentence that only the rules marked keeps its card."),
                      tr("%1 sentences that only the rules marked keep their cards."));
    }
    say(text, &Theme::good, hasLeftovers ? m_context.actions[Command::Replies] : nullptr);
}

} // namespace app
