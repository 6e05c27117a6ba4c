#pragma once

#include "core/review/analysis.h"
#include "core/review/card.h"
#include "core/review/queue.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QScrollArea;

namespace widgets {

class DifferenceLabel;
class ActionButton;
class AtomTable;
class FormulaEditor;
class RowList;
class StateChip;
class TimelineView;

/// The actions that the card has buttons for.
struct CardActions {
    QAction *accept, *edit, *reject, *unsure, *mark, *comment, *fix, *askAgain;
    QAction *category, *sentences, *pattern, *scope, *descriptiveNames, *fixAll, *compareNext, *allow, *forbid;
};

/// A finding, with the index of the formula that it is on.
struct PlacedFinding {
    int formula = 0;
    core::insight::Finding finding;

    bool isFixable() const { return finding.fix || finding.entry || !finding.step.isEmpty(); }
};

/// The card of one sentence. It shows values, and its parts signal what the user does.
class CardView : public QWidget {
    Q_OBJECT

public:
    explicit CardView(const CardActions& actions, QWidget* parent = nullptr);

    FormulaEditor* editor() const { return m_editor; }
    AtomTable* atoms() const { return m_atoms; }
    RowList* options() const { return m_options; }
    RowList* findings() const { return m_findings; }
    TimelineView* examples() const { return m_examples; }
    QLineEdit* commentField() const { return m_commentField; }

    /// `blank` is a sentence with no card, for which the view offers only to mark it.
    void showState(core::CardState state, bool blank, const QString& place);
    /// All that follows from the card and the work on it without the solver. Leaves the editor's text alone.
    void showWork(const core::Card& card, const core::Decision& work, const core::Document& document,
                  const core::Glossary& glossary);
    void showGuidelines(const QString& text);
    /// Gives it a place under the reading.
    void addVerdictView(QWidget* view);
    /// Short facts about the card, each with a sign: why it was rejected, what the other reviewer decided.
    void showRemarks(const std::vector<std::pair<QString, QString>>& remarks);
    void showFindings(const std::vector<PlacedFinding>& findings, const QString& unknown, bool offersFixAll);
    void showExamples(const core::reasoning::Examples& examples);
    /// `other` names what the work is compared with, such as "proposal 2".
    void showContrast(const std::optional<core::Contrast>& contrast, const QString& other);
    /// Replaces the question about the timeline with what its answer means.
    void showAnswered(const QString& conclusion);
    /// Why the last action was refused. Empty clears it.
    void showRefusal(const QString& message);

    /// The card in a few sentences, for a screen reader.
    QString spoken() const;

    void scrollToTop();
    void scrollOn();
    void revealContrast();
    void reveal(QWidget* part);

private:
    QWidget* makeDetails();
    QWidget* makeFooter();
    /// The texts that name keys, and so differ with the keys and with the focus.
    void showHints();
    void listFindings();
    void showOptions(const core::Card& card, const core::Decision& work);

    CardActions m_actions;
    std::vector<PlacedFinding> m_found;
    QString m_unknown;
    bool m_editing = false;
    bool m_lacksFormula = false;
    QScrollArea* m_scroll;
    StateChip* m_state;
    QLabel* m_place;
    QLabel* m_sentence;
    DifferenceLabel* m_change;
    QLabel* m_guidelines;
    QWidget* m_blank;
    QWidget* m_details = nullptr;
    QWidget* m_footer = nullptr;
    QWidget* m_formulaPart = nullptr;
    RowList* m_remarks;
    RowList* m_options;
    FormulaEditor* m_editor;
    QLabel* m_hint;
    QLabel* m_reading;
    RowList* m_findings;
    ActionButton* m_fixAll;
    ActionButton* m_descriptiveNames;
    ActionButton* m_scope;
    AtomTable* m_atoms;
    TimelineView* m_examples;
    QWidget* m_contrast = nullptr;
    QLabel* m_relation;
    TimelineView* m_difference;
    QWidget* m_question = nullptr;
    QLabel* m_explanation;
    RowList* m_comments;
    QLineEdit* m_commentField;
    ActionButton* m_category;
    QLabel* m_refusal;
};

} // namespace widgets
