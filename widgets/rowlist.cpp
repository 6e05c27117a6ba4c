#include "widgets/rowlist.h"

#include <QMouseEvent>
#include <QPainter>

namespace widgets {
namespace {

constexpr int padding = 6;
constexpr int rowGap = 4;
constexpr int maxLetters = 1200;
constexpr size_t maxKeptWidths = 8;

std::unique_ptr<QTextLayout> laidOut(const QString& text, const QFont& font, int width)
{
    QString shown = text.size() > maxLetters ? text.left(maxLetters) + u'…' : text;
    auto layout = std::make_unique<QTextLayout>(shown.replace(u'\n', QChar::LineSeparator), font);
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout->setTextOption(option);
    layout->setCacheEnabled(true);
    qreal top = 1;
    layout->beginLayout();
    for (QTextLine line = layout->createLine(); line.isValid(); line = layout->createLine()) {
        line.setLineWidth(width);
        line.setPosition({0, top});
        top += std::round(line.height()) + 2;
    }
    layout->endLayout();
    return layout;
}

QRectF lastLineOf(const QTextLayout& layout)
{
    return layout.lineAt(layout.lineCount() - 1).naturalTextRect().translated(layout.position());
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
    m_tiles.clear();
    QStringList spoken;
    for (const Row& row : m_rows) {
        spoken << QStringList{row.badge, row.text, row.formula, row.note}.join(u' ');
    }
    setAccessibleDescription(spoken.join(u'\n'));
    setVisible(!m_rows.empty());
    updateGeometry();
    update();
}

QSize RowList::badgeSize() const
{
    QSize size(fontMetrics().height() + 2, fontMetrics().height() + 2);
    for (const Row& row : m_rows) {
        if (row.badge.size() > 1) {
            size.setWidth(std::max(size.width(), fontMetrics().horizontalAdvance(row.badge) + padding));
        }
    }
    return size;
}

void RowList::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::FontChange) {
        m_tiles.clear();
        updateGeometry();
    }
}

const std::vector<RowList::Tile>& RowList::tiles(int width) const
{
    if (m_tiles.size() > maxKeptWidths) {
        m_tiles.clear();
    }
    std::vector<Tile>& all = m_tiles[width];
    if (all.size() == m_rows.size()) {
        return all;
    }
    const int textLeft = badgeSize().width() + 2 * padding + 2;
    for (size_t index = all.size(); index < m_rows.size(); ++index) {
        const Row& row = m_rows[index];
        Tile tile{.box = {0, all.empty() ? 0 : all.back().box.bottom() + 1 + rowGap, width, 0}};
        QRectF last(textLeft, tile.box.top() + padding - 1, width, 0);
        for (const auto& [text, face] :
             {std::pair(&row.text, font()), {&row.formula, formulaFont()}, {&row.note, scaled(font(), 0.92)}}) {
            if (text->isEmpty()) {
                continue;
            }
            QTextLayout& part = *tile.parts.emplace_back(laidOut(*text, face, width - textLeft - padding));
            const QRectF own = lastLineOf(part);
            // A note that fits at the end of the line before saves a line.
            const qreal left = width - padding - 2 - own.width();
            const bool fits = text == &row.note && part.lineCount() == 1 && left > last.right() + 3 * padding;
            part.setPosition(fits ? QPointF(left, std::round(last.center().y() - own.center().y()))
                                  : QPointF(textLeft, std::round(last.bottom()) + 1));
            last = fits ? last : lastLineOf(part);
        }
        tile.box.setBottom(qRound(last.bottom()) + padding);
        all.push_back(std::move(tile));
    }
    return all;
}

int RowList::heightForWidth(int width) const
{
    return m_rows.empty() ? 0 : tiles(width).back().box.bottom() + 1;
}

QSize RowList::sizeHint() const
{
    return {fontMetrics().height() * 11, fontMetrics().height()};
}

QRect RowList::rowRect(int index) const
{
    return tiles(width()).at(size_t(index)).box;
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
    const QSize badge = badgeSize();
    QPainter painter(this);
    for (int index = 0; index < std::ssize(m_rows); ++index) {
        const Row& row = m_rows[size_t(index)];
        const QRect box = rowRect(index);
        if (!box.intersects(event->rect())) {
            continue;
        }
        const Tone tone = theme.*row.tone;
        drawRounded(painter, box, theme.paper, row.chosen ? theme.accent.ink : theme.line);
        drawBadge(painter, QRect(QPoint(padding, box.top() + padding), badge), row.badge,
                  row.chosen ? Tone{theme.paper, theme.accent.ink} : tone);
        const auto& parts = tiles(width())[size_t(index)].parts;
        for (const auto& part : parts) {
            painter.setPen(part == parts.back() && !row.note.isEmpty() ? theme.muted : theme.text);
            part->draw(&painter, {});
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
