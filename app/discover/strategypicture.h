#pragma once

#include "app/job.h"
#include "core/discovery/synthesis/stepper.h"
#include "core/discovery/synthesis/strategytask.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QListWidget;

namespace widgets {
class TransducerView;
}

namespace app {

/// A round's transducer: drawn, to step through and to export.
class StrategyPicture : public QWidget {
    Q_OBJECT

public:
    using TaskPointer = std::shared_ptr<const core::synthesis::StrategyTask>;

    StrategyPicture();

    /// Null empties it.
    void showRound(const TaskPointer& task, const core::discovery::Round* round);

private:
    /// Inputs that are ticked by themselves, step by step.
    struct Script {
        QString title;
        core::synthesis::Play play;
    };
    struct Shown {
        TaskPointer task;
        core::synthesis::Transducer transducer;
        std::vector<Script> scripts;
    };
    using ShownPointer = std::shared_ptr<const Shown>;

    static ShownPointer load(const TaskPointer& task, const core::discovery::Round& round, const std::stop_token& stop);
    void take(ShownPointer shown);
    void restart();
    void step();
    void draw();
    void showPlace();
    void tickScript();
    QString status() const;
    void askExport();

    widgets::TransducerView* m_view;
    QComboBox* m_scripts;
    QListWidget* m_inputs;
    QLabel* m_status;
    QLabel* m_play;
    QAction* m_step;
    QAction* m_back;
    QAction* m_restart;
    QAction* m_export;
    ShownPointer m_shown;
    std::optional<core::synthesis::Stepper> m_stepper;
    Job m_job;
};

} // namespace app
