#pragma once

#include "app/discover/looptab.h"

class QComboBox;
class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QTabWidget;

namespace app {

class ConceptExamples;

/// The Discover page's tab for a description-logic concept.
class ConceptTab : public LoopTab {
    Q_OBJECT

public:
    explicit ConceptTab(const Shared& shared);

protected:
    core::Result<TaskMaker> prepare() override;
    void showRound(const TaskPointer& task, const core::discovery::Round* round) override;

private:
    QWidget* makeList(const QString& title, const QKeySequence& key, QPlainTextEdit* list);
    QWidget* makePicture();
    void load(QPlainTextEdit* list, const QString& path);

    QLineEdit* m_path;
    QPlainTextEdit* m_positives;
    QPlainTextEdit* m_negatives;
    QComboBox* m_separation;
    QLabel* m_caveat;
    QTabWidget* m_views;
    ConceptExamples* m_examples;
    QPlainTextEdit* m_names;
    QPlainTextEdit* m_omitted;
};

} // namespace app
