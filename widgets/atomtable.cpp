#include "widgets/atomtable.h"

#include "widgets/controls.h"
#include "widgets/theme.h"

#include <QEvent>
#include <QGridLayout>
#include <QLineEdit>
#include <QToolButton>

namespace widgets {
namespace {

constexpr size_t maxRows = 60;
constexpr int maxNameLetters = 25;

/// By letters, since names are set in a fixed-width font.
QString shortened(const QString& name)
{
    return name.size() <= maxNameLetters ? name : name.first(maxNameLetters / 2) + u'…' + name.last(maxNameLetters / 2);
}

} // namespace

AtomTable::AtomTable(QWidget* parent)
    : QWidget(parent)
    , m_grid(new QGridLayout(this))
{
    m_grid->setContentsMargins({});
    m_grid->setVerticalSpacing(2);
    m_grid->setColumnStretch(1, 1);
}

void AtomTable::addRow()
{
    const size_t index = m_rows.size();
    const Row& row = m_rows.emplace_back(Row{{}, label(), new QLineEdit, new QToolButton});
    row.label->setWordWrap(false);
    row.label->setFont(scaled(formulaFont(), 0.95));
    row.meaning->setPlaceholderText(tr("What does it stand for?"));
    row.link->setAutoRaise(true);
    row.link->setFont(scaled(font(), 0.9));
    row.link->setFocusPolicy(Qt::NoFocus);
    fitHeight(row);
    m_grid->addWidget(row.label, int(index), 0);
    m_grid->addWidget(row.meaning, int(index), 1);
    m_grid->addWidget(row.link, int(index), 2);

    connect(row.meaning, &QLineEdit::textEdited, this,
            [this, index](const QString& text) { emit meaningEdited(QString(m_rows[index].name), text.simplified()); });
    connect(row.meaning, &QLineEdit::returnPressed, this, &AtomTable::submitted);
    connect(row.link, &QToolButton::clicked, this, [this, index] {
        const QToolButton* link = m_rows[index].link;
        emit linkRequested(QString(m_rows[index].name), link->mapToGlobal(link->rect().bottomLeft()));
    });
}

void AtomTable::fitHeight(const Row& row) const
{
    row.meaning->setFixedHeight(fontMetrics().height() + 8);
    row.link->setFixedHeight(fontMetrics().height() + 8);
}

void AtomTable::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::FontChange) {
        for (const Row& row : m_rows) {
            fitHeight(row);
        }
    }
    QWidget::changeEvent(event);
}

void AtomTable::setItems(const std::vector<Item>& items)
{
    while (m_rows.size() < std::min(items.size(), maxRows)) {
        addRow();
    }
    for (size_t index = 0; index < m_rows.size(); ++index) {
        Row& row = m_rows[index];
        for (QWidget* field : std::initializer_list<QWidget*>{row.label, row.meaning, row.link}) {
            field->setVisible(index < items.size());
        }
        if (index >= items.size()) {
            continue;
        }
        const Item& item = items[index];
        const bool linked = !item.glossary.isEmpty();
        row.name = item.name;
        row.label->setText(shortened(item.name));
        row.label->setToolTip(plainToolTip(item.name));
        if (row.meaning->text().simplified() != item.meaning) {
            row.meaning->setText(item.meaning);
            row.meaning->setCursorPosition(0);
        }
        row.meaning->setReadOnly(m_readOnly || linked);
        row.meaning->setAccessibleName(tr("Meaning of %1").arg(item.name));
        row.meaning->setToolTip(plainToolTip(item.meaning));
        row.link->setText(linked ? tr("Linked") : tr("Link…"));
        row.link->setAccessibleName(tr("Link %1 to the glossary").arg(item.name));
        row.link->setForegroundRole(linked ? QPalette::Link : QPalette::PlaceholderText);
        row.link->setToolTip(
            plainToolTip(linked ? tr("In the glossary: %1").arg(item.glossary) : tr("Only this card knows this name")));
        row.link->setEnabled(!m_readOnly);
    }
    setVisible(!items.empty());
}

} // namespace widgets
