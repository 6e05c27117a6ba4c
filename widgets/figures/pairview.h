#pragma once

#include "core/evaluation/subset.h"

#include <QScrollArea>

class QLabel;

namespace widgets {

class RowList;

/// A pair above the entries of the ground truth that it may match. It also shows a lone entry or sentence.
class PairView : public QScrollArea {
    Q_OBJECT

public:
    static constexpr int entriesAtOnce = 9;

    PairView();

    /// Shows the entries from the one at `first` on, in their ranking.
    void showItem(const core::evaluation::Comparison& comparison, const core::evaluation::Item& item, int first);
    /// The entries in sight, as indexes into the document's.
    const std::vector<int>& entries() const { return m_shown; }
    int entryCount() const { return m_entryCount; }

signals:
    void entryClicked(int row);

private:
    QLabel* m_place;
    QLabel* m_before;
    RowList* m_pair;
    QLabel* m_ruling;
    QLabel* m_heading;
    RowList* m_entries;
    std::vector<int> m_shown;
    int m_entryCount = 0;
};

} // namespace widgets
