#pragma once

#include <QStyledItemDelegate>

namespace widgets {

/// Draws a document's name over its progress.
class DocumentDelegate : public QStyledItemDelegate {
    Q_OBJECT

public:
    enum Role {
        StatusRole = Qt::UserRole, ///< A few words.
        ProgressRole, ///< From 0 to 1.
    };

    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
};

} // namespace widgets
