#pragma once

#include "core/base/specification.h"

#include <QWidget>

class QGridLayout;
class QLabel;
class QLineEdit;
class QToolButton;

namespace widgets {

/// A card's names, each with its meaning to edit and its link to the glossary.
class AtomTable : public QWidget {
    Q_OBJECT

public:
    struct Item {
        QString name;
        QString meaning;
        QString glossary; ///< What the entry declares, such as "number in m". Empty for a local atom.
    };

    explicit AtomTable(QWidget* parent = nullptr);

    void setItems(const std::vector<Item>& items);
    void setReadOnly(bool readOnly) { m_readOnly = readOnly; }

signals:
    void meaningEdited(const QString& name, const QString& meaning);
    /// The user wants the glossary's choices for a name, shown at a place on the screen.
    void linkRequested(const QString& name, const QPoint& at);
    void submitted();

protected:
    void changeEvent(QEvent* event) override;

private:
    struct Row {
        QString name;
        QLabel* label;
        QLineEdit* meaning;
        QToolButton* link;
    };
    void addRow();
    void fitHeight(const Row& row) const;

    QGridLayout* m_grid;
    std::vector<Row> m_rows; ///< Kept from card to card, and hidden when not needed.
    bool m_readOnly = false;
};

} // namespace widgets
