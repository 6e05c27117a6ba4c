#include "app/documentlistmodel.h"

#include "core/base/text.h"
#include "widgets/controls.h"
#include "widgets/documentdelegate.h"

namespace app {

using widgets::DocumentDelegate;

DocumentListModel::DocumentListModel(const Session& session)
    : m_session(session)
    , m_rows(int(session.view().documents().size()))
{
    connect(&session, &Session::changed, this, &DocumentListModel::refresh);
    connect(&session, &Session::agreementChanged, this, &DocumentListModel::refresh);
}

int DocumentListModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : m_rows;
}

QVariant DocumentListModel::data(const QModelIndex& index, int role) const
{
    const auto& documents = m_session.view().documents();
    if (!index.isValid() || index.row() >= documents.size()) {
        return {};
    }
    const core::DocumentRecord& document = documents[index.row()];
    const core::Progress progress = m_session.queue(index.row()).progress();
    const bool over = document.roster().isOverFor(m_session.view().viewer());
    const int waiting = over ? progress.disputed : progress.open;
    const int all = over ? progress.agreed + progress.disputed : progress.cards;
    switch (role) {
    case Qt::DisplayRole: return document.name();
    case Qt::ToolTipRole:
        return widgets::plainToolTip(QStringList{document.name(), document.content().title,
                                                 document.roster().summary(m_session.view().reviewers())}
                                         .join(u'\n'));
    case Qt::AccessibleDescriptionRole:
    case DocumentDelegate::StatusRole: return statusOf(index.row());
    case DocumentDelegate::ProgressRole: return all == 0 ? qreal(over) : 1 - qreal(waiting) / all;
    default: return {};
    }
}

void DocumentListModel::refresh()
{
    if (const int rows = int(m_session.view().documents().size()); rows != m_rows) {
        beginResetModel();
        m_rows = rows;
        endResetModel();
    } else if (rows > 0) {
        emit dataChanged(index(0), index(rows - 1));
    }
}

QString DocumentListModel::statusOf(int document) const
{
    const core::Roster& roster = m_session.view().documents()[document].roster();
    const core::Progress progress = m_session.queue(document).progress();
    const QString& viewer = m_session.view().viewer();
    if (roster.isOverFor(viewer)) {
        return tr("%1 agreed, %2 disputed").arg(progress.agreed).arg(progress.disputed);
    }
    if (roster.finished.contains(viewer)) {
        return tr("Finished, waiting");
    }
    const QString none = roster.hidesProposalsFrom(viewer) ? tr("Independent, not begun") : tr("No cards yet");
    return progress.cards == 0 ? none
                               : tr("%L1 of %L2 decided").arg(progress.cards - progress.open).arg(progress.cards);
}

} // namespace app
