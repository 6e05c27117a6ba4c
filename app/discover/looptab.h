#pragma once

#include "app/context.h"
#include "core/discovery/discovery.h"

#include <QDialog>
#include <QPointer>

class QStackedWidget;

namespace app {

class ProposerBar;
class RoundsView;
class ProposerChoice;

/// A tab of the Discover page: its own inputs on the left, and on the right the proposer, the rounds and the result.
class LoopTab : public QWidget {
    Q_OBJECT

public:
    struct Shared {
        const Context& context;
        ProposerChoice& choice;
    };
    using TaskPointer = std::shared_ptr<const core::discovery::Task>;
    /// Runs on a worker, so it holds copies. It reads the files and does whatever else is slow.
    using TaskMaker = std::function<core::Result<TaskPointer>(const std::stop_token&)>;

    /// Starts the chosen proposer, on the inputs as they are now.
    void start();
    bool isRunning() const { return m_job.isRunning(); }
    const core::discovery::Report& report() const { return m_report; }

protected:
    explicit LoopTab(const Shared& shared);

    struct Parts {
        QWidget* inputs = nullptr;
        QWidget* picture = nullptr; ///< It stands under the chosen round.
        QString title; ///< With `introduction`, what stands in place of the rounds while there are none.
        QString introduction;
        QString candidate; ///< An example, for the empty field in which the user types one.
        bool findsFormulas = false;
    };
    /// Call it once, from the constructor.
    void arrange(const Parts& parts);
    /// Call it whenever an input changes. It stops the loop and clears the rounds.
    void inputsChanged();

    /// Replaces the inputs with a small problem that has an answer.
    virtual void loadSample() = 0;
    /// Whether loadSample() would replace what the user may have typed.
    virtual bool hasTypedInputs() const { return false; }
    /// From the inputs as they are. An error says what is missing.
    virtual core::Result<TaskMaker> prepare() = 0;
    /// Fills the picture. `task` is the one that prepare() made. Both are null when no round is chosen.
    virtual void showRound(const TaskPointer& task, const core::discovery::Round* round) = 0;
    /// What to offer for a found result in place of saving it, if anything.
    virtual QAction* nextStep() const { return nullptr; }

    const Context& context() const { return m_context; }

private:
    void run(const std::optional<QString>& typed);
    void finish(core::discovery::Report report);
    void trySample();
    void askSave();
    void offerActions();

    const Context& m_context;
    ProposerChoice& m_choice;
    ProposerBar* m_bar = nullptr;
    RoundsView* m_rounds = nullptr;
    QStackedWidget* m_stack;
    widgets::Banner* m_verdict;
    QAction* m_start;
    QAction* m_stop;
    QAction* m_save;
    QPointer<QDialog> m_tray;
    TaskPointer m_task;
    core::discovery::Report m_report;
    int m_attempt = 0; ///< Tells a worker's late rounds from those of the present loop.
    Job m_job;
};

} // namespace app
