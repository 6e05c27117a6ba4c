#include "app/exchange/sheetpreview.h"

#include "core/base/text.h"
#include "widgets/controls.h"

#include "app/shell/commandlist.h"
#include <QComboBox>
#include <QGridLayout>
#include <QHeaderView>
#include <QTableWidget>

namespace app {
namespace {

constexpr size_t mostRows = 50;
constexpr qsizetype mostColumns = 100;

} // namespace

SheetPreview::SheetPreview()
    : m_roles{{u"sentence"_s, tr("Se&ntences")},
              {u"category"_s, tr("&Categories")},
              {u"formula"_s, tr("&Formulas")},
              {u"verdict"_s, tr("&Verdicts")}}
    , m_table(new QTableWidget)
{
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    int column = 0;
    for (Role& role : m_roles) {
        role.choice = new QComboBox(this);
        role.choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        role.choice->setAccessibleName(withoutMark(role.label));
        auto* name = new QLabel(role.label);
        name->setBuddy(role.choice);
        grid->addWidget(name, 0, column);
        grid->addWidget(role.choice, 1, column++);
        connect(role.choice, &QComboBox::activated, this, [this, &role] { choose(role); });
    }
    m_table->setAccessibleName(tr("The first rows"));
    m_table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_table->setSelectionMode(QAbstractItemView::NoSelection);
    m_table->setTabKeyNavigation(false);
    m_table->setWordWrap(false);
    m_table->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    m_table->horizontalHeader()->setStretchLastSection(true);
    m_table->horizontalHeader()->setMaximumSectionSize(fontMetrics().averageCharWidth() * 44);
    m_table->verticalHeader()->setDefaultSectionSize(fontMetrics().lineSpacing() + 8);
    grid->addWidget(m_table, 2, 0, 1, column);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Expanding);
}

void SheetPreview::setSheet(const core::Sheet& sheet)
{
    m_suggested = *core::findColumns(sheet);
    QStringList names = {tr("None")};
    for (qsizetype column = 0; column < m_suggested.width; ++column) {
        names << m_suggested.label(column);
    }
    for (const Role& role : m_roles) {
        role.choice->clear();
        role.choice->addItems(names);
        role.choice->setCurrentIndex(int(m_suggested.of(role.field)) + 1);
    }
    const auto body = std::span(sheet.rows).subspan(m_suggested.firstRow);
    m_table->clear();
    m_table->setRowCount(int(std::min(body.size(), mostRows)));
    m_table->setColumnCount(int(std::min(m_suggested.width, mostColumns)));
    for (int row = 0; row < m_table->rowCount(); ++row) {
        const core::SheetRow& cells = body[size_t(row)];
        m_table->setVerticalHeaderItem(row, new QTableWidgetItem(QString::number(cells.number)));
        for (int column = 0; column < m_table->columnCount(); ++column) {
            const QString text = cells.cell(column).left(500).simplified();
            auto* item = new QTableWidgetItem(text);
            item->setToolTip(text.isEmpty() ? text : widgets::plainToolTip(text));
            m_table->setItem(row, column, item);
        }
    }
    labelColumns();
    m_table->resizeColumnsToContents();
}

void SheetPreview::choose(const Role& role)
{
    labelColumns();
    m_table->scrollTo(m_table->model()->index(0, role.choice->currentIndex() - 1));
    emit choicesChanged();
}

void SheetPreview::labelColumns()
{
    QStringList labels;
    for (int column = 0; column < m_table->columnCount(); ++column) {
        const auto role
            = std::ranges::find(m_roles, column + 1, [](const Role& each) { return each.choice->currentIndex(); });
        labels << m_suggested.label(column) + u'\n'
                + (role == m_roles.end() ? QString() : u"→ "_s + withoutMark(role->label));
    }
    m_table->setHorizontalHeaderLabels(labels);
}

QStringList SheetPreview::choices() const
{
    const bool asSuggested = std::ranges::all_of(
        m_roles, [this](const Role& role) { return role.choice->currentIndex() - 1 == m_suggested.of(role.field); });
    QStringList chosen;
    for (const Role& role : asSuggested ? std::vector<Role>() : m_roles) {
        chosen << role.field + u'=' + core::columnLetters(role.choice->currentIndex() - 1);
    }
    return chosen;
}

} // namespace app
