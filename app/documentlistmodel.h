#pragma once

#include "app/session.h"

#include <QAbstractListModel>

namespace app {

/// The project's documents with the reviewer's progress, for widgets::DocumentDelegate.
class DocumentListModel : public QAbstractListModel {
    Q_OBJECT

public:
    explicit DocumentListModel(const Session& session);

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    void refresh();
    QString statusOf(int document) const;

    const Session& m_session;
    int m_rows;
};

} // namespace app
