#pragma once

#include "app/discover/looptab.h"

class QComboBox;
class QLineEdit;

namespace widgets {
class TextField;
}

namespace app {

class StrategyPicture;

/// Finds a controller that brings about a formula.
class StrategyTab : public LoopTab {
    Q_OBJECT

public:
    explicit StrategyTab(const Shared& shared);

protected:
    void loadSample() override;
    bool hasTypedInputs() const override;
    core::Result<TaskMaker> prepare() override;
    void showRound(const TaskPointer& task, const core::discovery::Round* round) override;

private:
    QWidget* makeInputs();
    void askProblem();
    core::Result<> openProblem(const QStringList& paths);
    void askGoals();

    widgets::TextField* m_formula;
    QLineEdit* m_inputs;
    QLineEdit* m_outputs;
    QComboBox* m_order;
    widgets::TextField* m_admissible;
    widgets::TextField* m_failing;
    StrategyPicture* m_picture;
    std::vector<core::Id> m_documents; ///< Those whose specifications were put into the formula.
};

} // namespace app
