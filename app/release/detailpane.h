#pragma once

#include "widgets/rowlist.h"

#include <QScrollArea>

namespace app {

/// The whole of the row that is current in a list beside it.
class DetailPane : public QScrollArea {
public:
    explicit DetailPane(const QString& accessibleName);

    void setRows(std::vector<widgets::RowList::Row> rows) { m_rows->setRows(std::move(rows)); }

private:
    widgets::RowList* m_rows;
};

} // namespace app
