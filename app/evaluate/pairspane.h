#pragma once

#include "app/context.h"
#include "core/evaluation/subset.h"

class QLabel;
class QTreeView;

namespace widgets {
class PairView;
}

namespace app {

class ItemModel;

/// The pairs or sentences behind a figure, one at a time, with the keys that judge a pair.
class PairsPane : public QWidget {
    Q_OBJECT

public:
    using SharedScores = std::shared_ptr<const core::evaluation::Scorecard>;

    explicit PairsPane(const Context& context);

    void open(const SharedScores& scores, const core::evaluation::Subset& subset);
    /// A pair that a judgement settles stays in the list, so that its judge can look at it again.
    void follow(const SharedScores& scores);

signals:
    void closed();

private:
    QWidget* makeKeys();
    int currentRow() const;
    void goTo(int row);
    /// The first from this row on, round the end, that the viewer has yet to judge. Or -1.
    int nextToJudge(int from) const;
    void showCurrent();
    /// `row` is that of an entry in sight, or nothing for "wrong".
    void judgeCurrent(std::optional<int> row);

    const Context& m_context;
    ItemModel* m_model;
    QTreeView* m_list;
    widgets::PairView* m_view;
    QLabel* m_title;
    QLabel* m_status;
    QList<QAction*> m_verdicts;
    QAction* m_more = nullptr;
    QAction* m_card = nullptr;
    SharedScores m_scores;
    core::evaluation::Subset m_subset;
    int m_firstEntry = 0;
};

} // namespace app
