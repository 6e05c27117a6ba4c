#pragma once

#include "core/evaluation/figuretable.h"

#include <QTableView>

namespace widgets {

class FigureModel;

/// A table whose underlined cells open what they count, on a click or Enter.
class FigureTableView : public QTableView {
    Q_OBJECT

public:
    enum class Height { OfItsRows, Scrolling };
    explicit FigureTableView(Height height);

    void setTable(core::evaluation::FigureTable table);

signals:
    void opened(const core::evaluation::Subset& subset);

protected:
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void open(const QModelIndex& index);
    void fitColumns();
    void fitSize();

    FigureModel* m_model;
    Height m_height;
};

} // namespace widgets
