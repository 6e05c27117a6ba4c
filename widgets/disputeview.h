#pragma once

#include "core/review/card.h"
#include "core/review/inquiry.h"

#include <QWidget>

class QBoxLayout;
class QLabel;
class QLineEdit;
class QScrollArea;

namespace widgets {

class DifferenceLabel;
class RowList;
class TimelineView;

/// The viewer, and then the others by name. A version's key is its place here, from 1.
QStringList reviewersOf(const core::Dispute& dispute, const QString& viewer);

/// The reviewers' versions of some sentences, side by side.
class DisputeView : public QWidget {
    Q_OBJECT

public:
    /// The actions are for the hints that name their keys.
    DisputeView(QAction* comment, QAction* matchNames, QWidget* parent = nullptr);

    QLineEdit* commentField() const { return m_commentField; }

    /// All that needs no solver. It clears what did.
    void showDispute(const core::Dispute& dispute, const core::DocumentRecord& document, const QString& viewer,
                     const core::logic::TimeSettings& time);
    void showInquiry(const core::Inquiry& inquiry, const QString& viewer);
    void showComments(const std::vector<core::Comment>& comments);
    void showGuidelines(const QString& text);
    /// The dispute in a few sentences, for a screen reader.
    QString spoken() const;

    void scrollToTop();
    void scrollOn();
    void revealComments();

signals:
    /// An index into reviewersOf().
    void sideClicked(int side);

private:
    struct Column {
        QWidget* box;
        RowList* version;
        QLabel* reading;
        QLabel* names;
        RowList* findings;
    };
    Column& columnAt(int index);
    void showRelation();

    QString m_relationText; ///< Without the hint that follows it.
    bool m_namesDiffer = false;
    QAction* m_matchNames;
    QScrollArea* m_scroll;
    QLabel* m_ground;
    QLabel* m_place;
    QLabel* m_before;
    QLabel* m_sentence;
    QLabel* m_after;
    QBoxLayout* m_sides;
    std::vector<Column> m_columns;
    QStringList m_reviewers;
    DifferenceLabel* m_change;
    QLabel* m_relation;
    TimelineView* m_timeline;
    RowList* m_comments;
    QLineEdit* m_commentField;
    QLabel* m_guidelines;
};

} // namespace widgets
