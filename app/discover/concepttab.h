#pragma once

#include "app/discover/looptab.h"

class QComboBox;
class QLabel;
class QLineEdit;
class QPlainTextEdit;

namespace widgets {
class ViewTabs;
}

namespace app {

class ConceptExamples;

/// The Discover page's tab for a description-logic concept.
class ConceptTab : public LoopTab {
    Q_OBJECT

public:
    explicit ConceptTab(const Shared& shared);

protected:
    void loadSample() override;
    bool hasTypedInputs() const override;
    core::Result<TaskMaker> prepare() override;
    void showRound(const TaskPointer& task, const core::discovery::Round* round) override;

private:
    QWidget* makePicture();

    QLineEdit* m_path;
    QPlainTextEdit* m_positives;
    QPlainTextEdit* m_negatives;
    QComboBox* m_separation;
    QLabel* m_caveat;
    widgets::ViewTabs* m_views;
    ConceptExamples* m_examples;
    QPlainTextEdit* m_names;
    QPlainTextEdit* m_omitted;
    QAction* m_showOmitted = nullptr;
};

} // namespace app
