#include "app/discover/timelinepad.h"

#include "app/extraction/modelchooser.h"
#include "core/base/text.h"
#include "core/logic/parser.h"
#include "widgets/controls.h"
#include "widgets/pages/parts.h"
#include "widgets/pages/toolrow.h"
#include "widgets/timelineview.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QGridLayout>
#include <QListWidget>
#include <QScrollArea>
#include <QSpinBox>

namespace app {
namespace {

using namespace core;
using namespace widgets;
using reasoning::Column;
using reasoning::Trace;

constexpr int mostColumns = 200;
constexpr int longestColumn = 100'000;

/// A short timeline gets a column for each step, so that each can be changed.
Trace spelledOut(Trace trace)
{
    constexpr qint64 mostSteps = 16;
    if (trace.firstStep(int(trace.columns.size())) <= mostSteps) {
        trace.loopStart = trace.loopStart ? std::optional(int(trace.firstStep(*trace.loopStart))) : std::nullopt;
        for (const Column& column : std::exchange(trace.columns, {})) {
            trace.columns.insert(trace.columns.end(), size_t(column.length), {column.cells});
        }
    }
    return trace;
}

QSpinBox* numberField(const QString& meaning, int least, int most)
{
    QSpinBox* box = spinBox(least, least, most);
    box->setAccessibleDescription(meaning);
    box->setToolTip(meaning);
    box->setKeyboardTracking(false);
    return box;
}

} // namespace

TimelinePad::TimelinePad()
    : m_list(new QListWidget)
    , m_view(new TimelineView(tr("The chosen timeline")))
    , m_hint(paragraph(LabelRole::Muted))
    , m_side(new QComboBox)
    , m_columns(numberField(tr("How many columns it has"), 1, mostColumns))
    , m_loop(numberField(tr("The column that follows the last, for ever"), 0, mostColumns))
    , m_column(numberField(tr("The column whose length is beside this"), 1, mostColumns))
    , m_length(numberField(tr("How many steps that column lasts"), 1, longestColumn))
{
    m_list->setAccessibleName(tr("Timelines"));
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    followFont(m_list, [this] { m_list->setFixedHeight(ems(m_list, 5.5)); });
    QBoxLayout* layout = column({m_list, makeCommands()});
    layout->addWidget(scrolled(boxed(column({m_view, m_hint, nullptr}))), 1);
    layout->addLayout(makeFields());
    setLayout(layout);
    setFocusProxy(m_view);
    connectEdits();
    setDrawings({});
}

QWidget* TimelinePad::makeCommands()
{
    const auto command = [this](const QString& text, Qt::Key key, const auto& handler) {
        QAction* action = addAction(text, key, this, handler);
        action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
        return action;
    };
    QAction* good = command(tr("Copy the timeline as a good one"), Qt::Key_Plus, [this] { addCopy(true); });
    QAction* bad = command(tr("Copy the timeline as a bad one"), Qt::Key_Minus, [this] { addCopy(false); });
    QAction* removing = command(tr("Remove the timeline"), Qt::Key_Delete, [this] { remove(); });
    return toolRow({quietButton(good, tr("Copy as good")), quietButton(bad, tr("Copy as bad")),
                    quietButton(removing, tr("Remove"))},
                   2);
}

QLayout* TimelinePad::makeFields()
{
    m_side->addItems({tr("✓ Good"), tr("× Bad")});
    m_loop->setSpecialValueText(tr("None: it ends"));
    auto* grid = new QGridLayout;
    grid->setSpacing(6);
    grid->addWidget(headed(tr("Example"), m_side), 0, 0);
    grid->addWidget(headed(tr("Columns"), m_columns), 0, 1);
    grid->addWidget(headed(tr("Loops to column"), m_loop), 0, 2);
    grid->addWidget(headed(tr("Stretch column"), m_column), 1, 0);
    grid->addWidget(headed(tr("Its steps"), m_length), 1, 1);
    return grid;
}

void TimelinePad::connectEdits()
{
    connect(m_list, &QListWidget::currentRowChanged, this, &TimelinePad::showCurrent);
    connect(m_column, &QSpinBox::valueChanged, this, &TimelinePad::showCurrent);
    connect(m_view, &TimelineView::flipRequested, this, [this](const TimelineView::Cell& cell) {
        m_column->setValue(cell.column + 1);
        edit([&](Drawing& each) { each.trace.columns[size_t(cell.column)].cells[size_t(cell.row)].flip(); });
    });
    connect(m_side, &QComboBox::currentIndexChanged, this,
            [this](int side) { edit([&](Drawing& each) { each.good = side == 0; }); });
    connect(m_length, &QSpinBox::valueChanged, this, [this](int length) {
        edit([&](Drawing& each) { each.trace.columns[size_t(m_column->value() - 1)].length = length; });
    });
    connect(m_loop, &QSpinBox::valueChanged, this, [this](int from) {
        edit([&](Drawing& each) { each.trace.loopStart = from > 0 ? std::optional(from - 1) : std::nullopt; });
    });
    connect(m_columns, &QSpinBox::valueChanged, this, [this](int count) {
        edit([&](Drawing& each) {
            Trace& trace = each.trace;
            // A last column that repeats stays the last.
            const bool lastRepeats = trace.loopStart >= std::min(count, int(trace.columns.size())) - 1;
            trace.columns.resize(size_t(count), {trace.columns.back().cells});
            trace.loopStart = lastRepeats ? count - 1 : trace.loopStart;
        });
    });
}

TimelinePad::Drawing& TimelinePad::current()
{
    return m_drawings[size_t(std::clamp(m_list->currentRow(), 0, int(m_drawings.size()) - 1))];
}

void TimelinePad::setDrawings(std::vector<Drawing> drawings)
{
    const Trace blank{.columns = std::vector<Column>(6), .loopStart = 5};
    m_drawings = drawings.empty() ? std::vector<Drawing>{{blank, true}, {blank, false}} : std::move(drawings);
    for (Drawing& each : m_drawings) {
        each.trace = spelledOut(std::move(each.trace));
    }
    show(0);
}

void TimelinePad::setRows(const std::vector<logic::Formula>& propositions)
{
    for (Drawing& each : m_drawings) {
        const Trace before = each.trace;
        each.trace.rows.clear();
        std::ranges::for_each(each.trace.columns, [](Column& column) { column.cells.clear(); });
        for (const logic::Formula& proposition : propositions) {
            const auto row = size_t(std::ranges::find(before.rows, proposition, &reasoning::Row::proposition)
                                    - before.rows.begin());
            each.trace.rows.push_back({logic::print(proposition), proposition});
            for (size_t column = 0; column < before.columns.size(); ++column) {
                each.trace.columns[column].cells.push_back(row < before.rows.size()
                                                           && before.columns[column].cells[row]);
            }
        }
    }
    show(m_list->currentRow());
}

traces::Sample TimelinePad::sample() const
{
    traces::Sample sample;
    sample.source = u"drawn timelines"_s;
    std::ranges::transform(m_drawings.front().trace.rows, std::back_inserter(sample.propositions),
                           &reasoning::Row::proposition);
    for (const Drawing& each : m_drawings) {
        sample.add(each.trace, each.good);
    }
    return sample;
}

void TimelinePad::edit(const std::function<void(Drawing&)>& change)
{
    if (!m_showing) {
        change(current());
        show(m_list->currentRow());
    }
}

void TimelinePad::addCopy(bool good)
{
    m_drawings.push_back({current().trace, good});
    show(int(m_drawings.size()) - 1);
    m_view->setFocus();
}

void TimelinePad::remove()
{
    if (m_drawings.size() > 1) {
        m_drawings.erase(m_drawings.begin() + m_list->currentRow());
        show(m_list->currentRow());
    }
}

void TimelinePad::show(int index)
{
    const QSignalBlocker quiet(m_list);
    m_list->clear();
    for (const Drawing& each : m_drawings) {
        m_list->addItem(u"%1  %2  %3"_s.arg(QString::number(m_list->count() + 1), m_side->itemText(each.good ? 0 : 1),
                                            toText(each.trace)));
    }
    m_list->setCurrentRow(std::clamp(index, 0, m_list->count() - 1));
    showCurrent();
    emit changed();
}

void TimelinePad::showCurrent()
{
    if (std::exchange(m_showing, true)) {
        return;
    }
    const auto& [trace, good] = current();
    const int count = int(trace.columns.size());
    m_side->setCurrentIndex(good ? 0 : 1);
    m_columns->setValue(count);
    m_loop->setMaximum(count);
    m_loop->setValue(trace.loopStart.value_or(-1) + 1);
    m_column->setMaximum(count);
    m_length->setValue(int(trace.columns[size_t(m_column->value() - 1)].length));
    std::vector<TimelineView::Panel> panels;
    if (!trace.rows.empty()) {
        panels.push_back({trace, good ? tr("It must allow this") : tr("It must forbid this"),
                          good ? reasoning::Truth::Holds : reasoning::Truth::Fails});
    }
    m_hint->setText(panels.empty() ? tr("Name the rows above, and the timeline appears here.")
                                   : tr("Click a cell to flip it, or use the arrow keys and Space."));
    m_view->setPanels(std::move(panels));
    m_showing = false;
}

} // namespace app
