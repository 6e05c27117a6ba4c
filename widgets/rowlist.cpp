#include "widgets/rowlist.h"

#include <QMouseEvent>
#include <QPainter>
#include <QTextLayout>

namespace widgets {
namespace {

constexpr int padding = 6;
constexpr int badgeSize = 18;
constexpr int textLeft = badgeSize + 2 * padding + 2;
constexpr int rowGap = 4;
constexpr int maxLetters = 1200;

/// Returns the height, and draws only if there is a painter.
int flow(const QString& text, const QFont& font, int width, QPainter* painter = nullptr, const QPoint& at = {})
{
    if (text.isEmpty()) {
        return 0;
    }
    QString shown = text.size() > maxLetters ? text.left(maxLetters) + u'…' : text;
    QTextLayout layout(shown.replace(u'\n', QChar::LineSeparator), font);
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(option);
    int height = 0;
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(width - textLeft - padding);
        line.setPosition({0, height + 1.0});
        height += qRound(line.height()) + 2;
    }
    layout.endLayout();
    if (painter) {
        layout.draw(painter, at);
    }
    return height;
}

} // namespace

RowList::RowList(const QString& accessibleName, QWidget* parent)
    : QWidget(parent)
{
    setAccessibleName(accessibleName);
    setMouseTracking(true);
    QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
    hide();
}

void RowList::setRows(std::vector<Row> rows)
{
    if (rows == m_rows) {
        return;
    }
    m_rows = std::move(rows);
    m_measured.clear();
    QStringList spoken;
    for (const Row& row : m_rows) {
        spoken << QStringList{row.badge, row.text, row.formula, row.note}.join(u' ');
    }
    setAccessibleDescription(spoken.join(u'\n'));
    setVisible(!m_rows.empty());
    updateGeometry();
    update();
}

const std::vector<RowList::Parts>& RowList::measured(int width) const
{
    std::vector<Parts>& all = m_measured[width];
    for (size_t index = all.size(); index < m_rows.size(); ++index) {
        const Row& row = m_rows[index];
        Parts& parts = all.emplace_back(
            Parts{{{row.text, font()}, {row.formula, formulaFont()}, {row.note, scaled(font(), 0.92)}}});
        for (Part& part : parts) {
            part.height = flow(part.text, part.font, width);
        }
    }
    return all;
}

int RowList::heightForWidth(int width) const
{
    int height = -rowGap;
    for (const Parts& parts : measured(width)) {
        height += parts[0].height + parts[1].height + parts[2].height + 2 * padding + rowGap;
    }
    return std::max(height, 0);
}

QSize RowList::sizeHint() const
{
    return {badgeSize * 10, badgeSize};
}

QRect RowList::rowRect(int index) const
{
    QRect box(0, -rowGap, width(), 0);
    for (const Parts& parts : std::span(measured(width())).first(size_t(index) + 1)) {
        box = {0, box.bottom() + 1 + rowGap, width(),
               parts[0].height + parts[1].height + parts[2].height + 2 * padding};
    }
    return box;
}

int RowList::clickableAt(const QPoint& point) const
{
    for (int index = 0; index < std::ssize(m_rows); ++index) {
        if (m_rows[size_t(index)].clickable && rowRect(index).contains(point)) {
            return index;
        }
    }
    return -1;
}

void RowList::paintEvent(QPaintEvent* event)
{
    const Theme& theme = Theme::of(this);
    QPainter painter(this);
    for (int index = 0; index < std::ssize(m_rows); ++index) {
        const Row& row = m_rows[size_t(index)];
        const QRect box = rowRect(index);
        if (!box.intersects(event->rect())) {
            continue;
        }
        const Tone tone = theme.*row.tone;
        drawRounded(painter, box, theme.paper, row.chosen ? theme.accent.ink : theme.line);
        drawBadge(painter, QRect(padding, box.top() + padding, badgeSize, badgeSize), row.badge,
                  row.chosen ? Tone{theme.paper, theme.accent.ink} : tone);
        QPoint at(textLeft, box.top() + padding);
        const Parts& parts = measured(width())[size_t(index)];
        for (const Part& part : parts) {
            painter.setPen(&part == &parts.back() ? theme.muted : theme.text);
            at.ry() += flow(part.text, part.font, width(), &painter, at);
        }
    }
}

void RowList::mousePressEvent(QMouseEvent* event)
{
    if (const int index = clickableAt(event->pos()); index >= 0 && event->button() == Qt::LeftButton) {
        emit clicked(index);
    }
}

void RowList::mouseMoveEvent(QMouseEvent* event)
{
    setCursor(clickableAt(event->pos()) >= 0 ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

} // namespace widgets
