#include "app/crosscheck/disputemodel.h"

#include "core/base/text.h"
#include "widgets/theme.h"

#include <QApplication>
#include <QFontMetrics>
#include <QPalette>
#include <QStyledItemDelegate>

namespace app {
namespace {

using namespace core;

constexpr int toCountersign = -1;
constexpr int waiting = int(allGrounds.size());
constexpr int maxLetters = 120;

/// Sets a row's text in from the edge of the window.
class Indenting : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        option->features |= QStyleOptionViewItem::HasDecoration;
        option->decorationSize = {1, 1};
    }
};

} // namespace

QAbstractItemDelegate* newDisputeDelegate(QObject* parent)
{
    return new Indenting(parent);
}

DisputeModel::DisputeModel(const Session& session)
    : m_session(session)
{
}

void DisputeModel::refresh()
{
    beginResetModel();
    m_view = m_session.view();
    std::map<int, std::vector<Row>> groups;
    for (int document = 0; document < m_view.documents().size(); ++document) {
        for (const auto& dispute : m_session.disputes(document)) {
            int group = isAwaitingOthers(*dispute, m_view.viewer()) ? waiting : int(dispute->ground);
            group = proposerOf(*dispute, m_view.viewer()).isEmpty() ? group : toCountersign;
            groups[group].push_back({.dispute = dispute, .due = group != waiting, .opensGroup = groups[group].empty()});
        }
    }
    m_rows.clear();
    for (const auto& [group, rows] : groups) {
        QString title = group == waiting ? tr("Waiting for a countersignature") : tr("For you to countersign");
        title = group == waiting || group == toCountersign ? title : groundLabel(Dispute::Ground(group));
        m_rows.push_back({.heading = u"%1 (%L2)"_s.arg(title).arg(rows.size())});
        m_rows.insert(m_rows.end(), rows.begin(), rows.end());
    }
    endResetModel();
}

int DisputeModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : int(m_rows.size());
}

QVariant DisputeModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid()) {
        return {};
    }
    const Row& row = m_rows[size_t(index.row())];
    if (role == Qt::DisplayRole && row.dispute) {
        const Document& content = m_view.documents()[m_view.indexOf(row.dispute->document)].content();
        return content.sentenceText(row.dispute->sentences.front()).left(maxLetters).toString().simplified();
    }
    switch (role) {
    case Qt::DisplayRole: return row.heading;
    case Qt::FontRole: return widgets::scaled(QApplication::font(), 1, row.dispute ? QFont::Normal : QFont::DemiBold);
    case Qt::SizeHintRole: return QSize(0, QFontMetrics(QApplication::font()).height() + 12);
    case Qt::BackgroundRole: return row.dispute ? QVariant() : QApplication::palette().window();
    default: return {};
    }
}

Qt::ItemFlags DisputeModel::flags(const QModelIndex& index) const
{
    if (!index.isValid()) {
        return {};
    }
    return at(index.row()) ? Qt::ItemIsEnabled | Qt::ItemIsSelectable : Qt::ItemIsEnabled;
}

int DisputeModel::dueCount() const
{
    return int(std::ranges::count_if(m_rows, &Row::due));
}

int DisputeModel::waitingCount() const
{
    return int(std::ranges::count_if(m_rows, [](const Row& row) { return row.dispute && !row.due; }));
}

std::shared_ptr<const Dispute> DisputeModel::at(int row) const
{
    return size_t(row) < m_rows.size() ? m_rows[size_t(row)].dispute : nullptr;
}

template <typename Wanted>
int DisputeModel::find(int row, int step, const Wanted& wanted) const
{
    const int count = rowCount();
    for (int distance = 1; distance <= count; ++distance) {
        const int at = ((row + distance * step) % count + count) % count;
        if (m_rows[size_t(at)].dispute && wanted(m_rows[size_t(at)])) {
            return at;
        }
    }
    return -1;
}

int DisputeModel::rowOf(const Id& document, int sentence) const
{
    return find(-1, 1, [&](const Row& row) {
        return row.dispute->document == document && std::ranges::binary_search(row.dispute->sentences, sentence);
    });
}

int DisputeModel::neighbour(int row, int step) const
{
    return find(row, step, [](const Row&) { return true; });
}

int DisputeModel::neighbouringGroup(int row, int step) const
{
    return find(row, step, [](const Row& each) { return each.opensGroup; });
}

int DisputeModel::nextDue(int row) const
{
    return find(row, 1, [](const Row& each) { return each.due; });
}

} // namespace app
