#pragma once

#include "app/session.h"

#include <QAbstractListModel>

class QAbstractItemDelegate;

namespace app {

/// For a list of the model below.
QAbstractItemDelegate* newDisputeDelegate(QObject* parent);

/// The disputes of all documents under headings: first those to countersign, then by their ground, and last those
/// that wait for someone else.
class DisputeModel : public QAbstractListModel {
    Q_OBJECT

public:
    explicit DisputeModel(const Session& session);

    void refresh();
    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

    /// How many wait for the viewer, and how many for the others.
    int dueCount() const;
    int waitingCount() const;

    /// Null for a heading, or a row that there is not.
    std::shared_ptr<const core::Dispute> at(int row) const;
    /// -1 if no dispute is about that sentence.
    int rowOf(const core::Id& document, int sentence) const;
    /// The next dispute that way, round the end, or -1.
    int neighbour(int row, int step) const;
    /// The next dispute that way that is the first under its heading, round the end, or -1.
    int neighbouringGroup(int row, int step) const;
    /// The next one that waits for the viewer, round the end, or -1.
    int nextDue(int row) const;

private:
    struct Row {
        std::shared_ptr<const core::Dispute> dispute;
        QString heading;
        bool due = false;
        bool opensGroup = false;
    };
    template <typename Wanted>
    int find(int row, int step, const Wanted& wanted) const;

    const Session& m_session;
    core::View m_view; ///< That the rows belong to.
    std::vector<Row> m_rows;
};

} // namespace app
