#include "app/discover/looptab.h"

#include "app/dialogs/formdialog.h"
#include "app/discover/proposerbar.h"
#include "app/discover/roundsview.h"
#include "app/extraction/traydialog.h"
#include "core/discovery/proposers.h"
#include "core/discovery/saving.h"
#include "widgets/banner.h"
#include "widgets/controls.h"
#include "widgets/pages/parts.h"

#include <QAction>
#include <QBoxLayout>
#include <QLineEdit>
#include <QScrollArea>
#include <QSplitter>
#include <QStackedWidget>

namespace app {

using namespace core;
using namespace core::discovery;
using namespace widgets;

LoopTab::LoopTab(const Shared& shared)
    : m_context(shared.context)
    , m_choice(shared.choice)
    , m_stack(new QStackedWidget)
    , m_verdict(new Banner(Banner::Closing::Never))
    , m_start(addAction(tr("Start discovering"), Qt::Key_F5, this, &LoopTab::start))
    , m_stop(addAction(tr("Stop discovering"), Qt::Key_Escape, this, [this] { m_job.requestStop(); }))
    , m_save(addAction(tr("Save for review…"), QKeySequence(Qt::CTRL | Qt::Key_S), this, &LoopTab::askSave))
{
}

void LoopTab::arrange(const Parts& parts)
{
    m_bar = new ProposerBar(m_choice, m_start, m_stop, parts.candidate, parts.findsFormulas);
    m_rounds = new RoundsView;
    m_rounds->addAction(tr("Go to the rounds"), Qt::Key_F6, m_rounds, qOverload<>(&QWidget::setFocus));
    auto* results = new QSplitter(Qt::Vertical);
    results->addWidget(boxed(column({m_rounds}), {0, 0, 0, 10}));
    results->addWidget(boxed(column({parts.picture}), {0, 10, 0, 0}));
    results->setChildrenCollapsible(false);
    results->setSizes({3500, 6500});
    m_stack->addWidget(emptyView(parts.title, parts.introduction,
                                 {addAction(tr("Try a sample"), Qt::Key_F12, this, &LoopTab::trySample)}));
    m_stack->addWidget(results);
    QBoxLayout* loop = column({m_bar, m_verdict}, 10);
    loop->addWidget(m_stack, 1);

    QWidget* inputs = boxed(column({parts.inputs}), pageMargins);
    inputs->setFocusProxy(parts.inputs);
    auto* halves = new QSplitter;
    halves->addWidget(scrolled(inputs));
    halves->addWidget(boxed(loop, pageMargins));
    halves->setChildrenCollapsible(false);
    // A third for the inputs, or up to half if zoomed or translated text needs it.
    const int whole = m_context.window->width();
    const int left = std::clamp(inputs->minimumSizeHint().width() + pageMargins.right(), whole * 34 / 100, whole / 2);
    halves->setSizes({left, whole - left});
    setLayout(column({halves}));
    setFocusProxy(inputs);

    connect(m_bar, &ProposerBar::typed, this, &LoopTab::run);
    connect(m_rounds, &RoundsView::chosen, this,
            [this](const Round* round) { showRound(round ? m_task : nullptr, round); });
    offerActions();
}

void LoopTab::trySample()
{
    const auto load = [this] {
        loadSample();
        if (m_choice.isModel()) {
            m_verdict->say(tr("The sample is on the left. Nothing goes to the model until you start."),
                           &Theme::neutral);
        } else {
            start();
        }
    };
    if (hasTypedInputs()) {
        confirm(this, tr("Try the sample?"), tr("It replaces the inputs on this tab."), tr("Replace them"), load);
    } else {
        load();
    }
}

void LoopTab::inputsChanged()
{
    if (m_rounds) {
        m_job.cancel();
        ++m_attempt;
        m_task.reset();
        m_report = {};
        m_rounds->clear();
        m_verdict->say({});
        offerActions();
    }
}

void LoopTab::start()
{
    inputsChanged(); // Files may have changed since they were read.
    run(std::nullopt);
}

void LoopTab::run(const std::optional<QString>& typed)
{
    if (isRunning()) {
        return;
    }
    const auto maker = m_task ? TaskMaker([task = m_task](const std::stop_token&) { return task; }) : prepare();
    if (!maker) {
        finish({.ending = Ending::Failed, .error = maker.error()});
        return;
    }
    // A result that is verified ends its loop. A further candidate is judged on its own, and replaces it only if
    // verified.
    const Report before = std::exchange(m_report, {});
    const auto tell = [this, attempt = m_attempt](const auto& call) {
        m_job.post([this, attempt, call] {
            if (attempt == m_attempt) {
                call();
            }
        });
    };
    const auto work
        = [this, tell, typed, make = *maker, earlier = before.isFound() ? std::vector<Round>() : m_rounds->rounds(),
           endpoint = m_choice.endpoint(),
           limits = typed ? noLimits : m_choice.limits()](const std::stop_token& stop) -> Report {
        const auto task = make(stop);
        if (!task) {
            return {.ending = Ending::Failed, .error = task.error()};
        }
        tell([this, task = *task] { m_task = task; });
        const auto proposer = typed ? typingProposer(QStringList(*typed)) : modelProposer(**task, endpoint);
        const auto show = [this, tell](const Round& round) { tell([this, round] { m_rounds->add(round); }); };
        return discover(**task, *proposer, limits, {stop, show}, earlier);
    };
    m_job.start(work, [this, typed, before](Report report) {
        if (before.isFound() && !report.isFound()) {
            finish(before);
            m_verdict->say(tr("That one is not verified. The result that was found stands: %1")
                               .arg(before.best()->candidate.simplified().left(200)),
                           &Theme::warning, nextStep() ? nextStep() : m_save);
            return;
        }
        finish(std::move(report));
        if (const Round* best = m_report.best(); best && !typed) {
            m_rounds->choose(int(best - m_report.rounds.data()));
        }
    });
    m_tray = typed ? nullptr : showTray(this, m_choice.endpoint());
    if (m_tray) {
        connect(m_tray, &QDialog::rejected, m_stop, &QAction::trigger);
    }
    m_verdict->say(typed ? tr("Verifying…") : m_choice.activity());
    offerActions();
}

void LoopTab::finish(Report report)
{
    m_report = std::move(report);
    const Round* best = m_report.best();
    if (m_report.error) {
        m_verdict->say(m_report.error->message, &Theme::bad);
    } else if (m_report.isFound()) {
        m_verdict->say(verdictOf(m_report), &Theme::good, nextStep() ? nextStep() : m_save);
    } else if (best) {
        m_verdict->say(
            tr("%1 The best candidate is that of round %2, with %3.")
                .arg(verdictOf(m_report), QString::number(best - m_report.rounds.data() + 1), outcomeOf(*best)),
            &Theme::warning);
    } else {
        m_verdict->say(verdictOf(m_report), &Theme::warning);
    }
    offerActions();
}

void LoopTab::offerActions()
{
    if (m_tray && !isRunning()) {
        m_tray->accept();
    }
    m_stack->setCurrentIndex(isRunning() || !m_rounds->rounds().empty() ? 1 : 0);
    m_start->setEnabled(!isRunning());
    m_stop->setEnabled(isRunning());
    m_save->setEnabled(m_report.isFound() && m_context.session.isWritable());
}

void LoopTab::askSave()
{
    auto* dialog = new FormDialog(this, tr("Save for review"),
                                  tr("The result becomes a small document of its own, which every reviewer sees, "
                                     "decides on and countersigns."),
                                  tr("Save"));
    QLineEdit* name = dialog->addField(tr("&Name"), {}, m_task->account(m_report.best()->candidate).name);
    dialog->ask([this, name, task = m_task, report = m_report]() -> Result<> {
        Session& session = m_context.session;
        const auto saving = save(session.workspace(), *task, report, name->text());
        auto saved = saving
            ? session.apply({.title = tr("saving the result"), .onFailure = Session::OnFailure::OnlyReturn},
                            saving->change)
            : saving.error();
        if (saved) {
            m_verdict->say(tr("Saved for review as “%1”.").arg(saving->name), &Theme::good);
            m_context.showCard(documentId(saving->name), 0);
        }
        return saved;
    });
}

} // namespace app
