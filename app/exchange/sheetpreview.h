#pragma once

#include "core/interchange/sheetcolumns.h"

#include <QWidget>

class QComboBox;
class QTableWidget;

namespace app {

/// The first rows of a sheet, and a choice of the columns that hold sentences, categories, formulas and verdicts.
class SheetPreview : public QWidget {
    Q_OBJECT

public:
    SheetPreview();

    /// Starts again from the columns that core::findColumns() suggests.
    void setSheet(const core::Sheet& sheet);
    /// What the user chose otherwise, as core::findColumns() takes it.
    QStringList choices() const;

signals:
    void choicesChanged();

private:
    struct Role {
        QString field;
        QString label;
        QComboBox* choice = nullptr;
    };

    void choose(const Role& role);
    void labelColumns();

    std::vector<Role> m_roles;
    QTableWidget* m_table;
    core::SheetColumns m_suggested;
};

} // namespace app
