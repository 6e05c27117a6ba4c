#include "widgets/documentview.h"

#include "core/base/text.h"
#include "widgets/speech.h"
#include "widgets/theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>

namespace widgets {
namespace {

using core::BlockKind;
using core::CardState;

constexpr int rightMargin = 30;
constexpr int topMargin = 18;
constexpr int overhang = 4;
constexpr int lettersInLine = 78;

} // namespace

DocumentView::DocumentView(std::function<Look(int)> lookOf, QWidget* parent)
    : QAbstractScrollArea(parent)
    , m_lookOf(std::move(lookOf))
{
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn); // Its coming and going would change the heights it depends on.
    setAccessibleRole(this, QAccessible::Document);
    setAccessibleName(tr("Document"));
    setMinimumWidth(320);
}

void DocumentView::setDocument(std::shared_ptr<const core::Document> document)
{
    if (document.get() != m_page.document()) {
        // Another split of the same text stays where it is.
        const bool same = document && m_page.document() && document->text == m_page.document()->text;
        const int first = same ? m_page.paragraphAt(verticalScrollBar()->value()) : 0;
        const int y = same ? originOf(first).y() : topMargin;
        m_current.clear();
        m_page.setDocument(std::move(document));
        place(std::min(first, std::max(m_page.count() - 1, 0)), y);
        viewport()->update();
    }
}

void DocumentView::setCurrent(std::vector<int> sentences)
{
    const bool moved = !sentences.empty() && (m_current.empty() || m_current.front() != sentences.front());
    m_current = std::move(sentences);
    if (moved) {
        reveal(m_current.front());
    }
    refresh();
}

void DocumentView::refresh()
{
    // Halfway through a change, the looks may be those of another document. This call still comes before the paint.
    if (!std::exchange(m_refreshIsDue, true)) {
        QMetaObject::invokeMethod(this, &DocumentView::updateChanged, Qt::QueuedConnection);
    }
}

void DocumentView::updateChanged()
{
    m_refreshIsDue = false;
    QHash<int, size_t> signatures;
    const core::Span inSight = paragraphsIn(viewport()->rect());
    const bool moved = std::exchange(m_drawnScroll, verticalScrollBar()->value()) != verticalScrollBar()->value();
    for (int index = inSight.begin; index < inSight.end; ++index) {
        signatures[index] = signatureOf(index);
        if (signatures[index] != m_signatures.value(index)) {
            // An outline reaches a little beyond its paragraph.
            viewport()->update(0, originOf(index).y() - overhang, viewport()->width(),
                               m_page.top(index + 1) - m_page.top(index) + 2 * overhang);
        }
    }
    m_signatures = std::move(signatures);
    if (moved) {
        viewport()->update();
    }
}

core::Span DocumentView::paragraphsIn(const QRect& area) const
{
    if (m_page.count() == 0) {
        return {};
    }
    // With one more on each side, whose panel or outline may reach in.
    const int top = verticalScrollBar()->value() - topMargin;
    return {std::max(m_page.paragraphAt(top + area.top()) - 1, 0),
            std::min(m_page.paragraphAt(top + area.bottom()) + 2, m_page.count())};
}

size_t DocumentView::signatureOf(int paragraph) const
{
    size_t signature = qHashMulti(0, m_page.top(paragraph), m_page.top(paragraph + 1));
    for (int sentence = m_page.at(paragraph).firstSentence; sentence < m_page.at(paragraph).endSentence; ++sentence) {
        const Look look = m_lookOf(sentence);
        signature = qHashMulti(signature, int(look.state), int(look.found), int(look.filteredOut), int(look.isNew),
                               std::ranges::count(m_current, sentence));
    }
    return signature;
}

QRect DocumentView::firstBoxOf(int sentence)
{
    return m_page.boxesOf(sentence).value(0).toRect().translated(originOf(m_page.paragraphOf(sentence)));
}

int DocumentView::markSize() const
{
    return fontMetrics().height() * 7 / 8;
}

int DocumentView::gutter() const
{
    return 3 * markSize() + 16; // Room for the marks of three cards that start on one line.
}

QPoint DocumentView::originOf(int paragraph) const
{
    return {gutter() + std::max(viewport()->width() - gutter() - rightMargin - m_page.width(), 0) / 2,
            topMargin + m_page.top(paragraph) - verticalScrollBar()->value()};
}

void DocumentView::place(int paragraph, int y)
{
    const QScopedValueRollback placing(m_placing, true);
    const int high = viewport()->height();
    if (m_page.count() > 0) {
        for (int above = paragraph; above > 0 && m_page.top(paragraph) - m_page.top(above) < high; --above) {
            m_page.text(above - 1);
        }
        for (int below = paragraph; below < m_page.count() && y + m_page.top(below) - m_page.top(paragraph) < high;
             ++below) {
            m_page.text(below);
        }
    }
    QScrollBar* bar = verticalScrollBar();
    bar->setRange(0, std::max(m_page.top(m_page.count()) + 4 * topMargin - high, 0));
    bar->setPageStep(high * 9 / 10);
    bar->setSingleStep(m_page.lineHeight());
    bar->setValue(topMargin + m_page.top(paragraph) - y);
    refresh();
}

void DocumentView::reveal(int sentence)
{
    const int paragraph = m_page.paragraphOf(sentence);
    const QList<QRectF> boxes = m_page.boxesOf(sentence);
    const int top = int(boxes.value(0).top());
    const int bottom = int(boxes.value(boxes.size() - 1).bottom());
    const int y = originOf(paragraph).y();
    // A sentence needs its surroundings, so it is never left at the very edge.
    const int margin = viewport()->height() / 7;
    const bool inSight = y + top >= margin && y + bottom <= viewport()->height() - margin;
    place(paragraph, inSight ? y : viewport()->height() / 3 - top);
}

void DocumentView::scrollContentsBy(int /*dx*/, int dy)
{
    if (m_placing || m_page.count() == 0) {
        return;
    }
    // Hold on to what was already laid out, so that text which comes into sight does not push it about.
    const QScrollBar* bar = verticalScrollBar();
    const bool atEnd = bar->value() == bar->maximum();
    const int anchor = bar->value() == 0 ? 0 : m_page.paragraphAt(bar->value() + (dy > 0 ? viewport()->height() : 0));
    place(anchor, originOf(anchor).y());
    if (atEnd) {
        verticalScrollBar()->setValue(bar->maximum());
    }
}

void DocumentView::resizeEvent(QResizeEvent* /*event*/)
{
    setAgain();
}

void DocumentView::changeEvent(QEvent* event)
{
    QAbstractScrollArea::changeEvent(event);
    if (event->type() == QEvent::FontChange) {
        setAgain();
    }
}

void DocumentView::setAgain()
{
    const int first = m_page.paragraphAt(verticalScrollBar()->value());
    const int y = originOf(first).y();
    const QFont body = scaled(font(), 1.16);
    const int widest = QFontMetrics(body).horizontalAdvance(u'n') * lettersInLine;
    m_page.setMeasure(std::min(viewport()->width() - gutter() - rightMargin, widest), body);
    place(first, y);
    viewport()->update();
    if (!m_current.empty()) {
        reveal(m_current.front());
    }
}

int DocumentView::sentenceAt(const QPoint& point)
{
    if (m_page.count() == 0) {
        return -1;
    }
    const int paragraph = m_page.paragraphAt(point.y() + verticalScrollBar()->value() - topMargin);
    const QPointF local = point - originOf(paragraph);
    int onLine = -1;
    for (int sentence = m_page.at(paragraph).firstSentence; sentence < m_page.at(paragraph).endSentence; ++sentence) {
        for (const QRectF& box : m_page.boxesOf(sentence)) {
            // A click in the margin means the sentence that starts on that line, whose mark is there.
            if (local.y() >= box.top() - 2 && local.y() <= box.bottom() + 2
                && (local.x() < 0 || box.left() <= local.x())) {
                onLine = sentence;
            }
        }
    }
    return onLine;
}

void DocumentView::mousePressEvent(QMouseEvent* event)
{
    if (const int sentence = sentenceAt(event->pos()); sentence >= 0) {
        // The page must not move under the pointer, or the second click of two would land elsewhere.
        const int paragraph = m_page.paragraphOf(sentence);
        const int y = originOf(paragraph).y();
        emit sentenceClicked(sentence, event->modifiers());
        place(paragraph, y);
    }
}

void DocumentView::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (const int sentence = sentenceAt(event->pos()); sentence >= 0 && event->modifiers() == Qt::NoModifier) {
        emit sentenceDoubleClicked(sentence);
    }
}

void DocumentView::paintEvent(QPaintEvent* event)
{
    QPainter painter(viewport());
    m_page.setMuted(Theme::of(this).muted);
    const core::Span wanted = paragraphsIn(event->rect());
    for (int index = wanted.begin; index < wanted.end; ++index) {
        painter.setTransform(QTransform::fromTranslate(originOf(index).x(), originOf(index).y()));
        drawFurniture(painter, index);
        drawSentences(painter, index);
        painter.setPen(Theme::of(this).text);
        m_page.text(index).draw(&painter, {}, {}, event->rect().translated(-originOf(index)));
    }
}

void DocumentView::drawFurniture(QPainter& painter, int index)
{
    const Theme& theme = Theme::of(this);
    const QTextLayout& text = m_page.text(index);
    const PageLayout::Paragraph& paragraph = m_page.at(index);
    const core::Block& block = *paragraph.block;
    const int line = m_page.lineHeight();
    const int bottom = paragraph.spaceAbove + paragraph.textHeight;

    if (!block.note.isEmpty()) {
        const int top = paragraph.opensNote ? paragraph.spaceAbove - line * 6 / 5 : 0;
        const QRect panel(0, top, m_page.width(), bottom - top + (paragraph.closesNote ? line / 3 : 0));
        painter.fillRect(panel, theme.window);
        painter.fillRect(QRect(0, top, 3, panel.height()), theme.muted);
        if (paragraph.opensNote) {
            painter.setFont(scaled(font(), 0.95, QFont::DemiBold));
            painter.setPen(theme.muted);
            painter.drawText(QRect(line * 2 / 3, top + line / 5, m_page.width() - line, line), Qt::AlignVCenter,
                             block.note);
        }
    }
    if (block.kind == BlockKind::TableHeader || (block.kind == BlockKind::TableRow && block.label.length() == 0)) {
        painter.fillRect(QRect(paragraph.indent, bottom + 2, m_page.width() - paragraph.indent, 1), theme.line);
    } else if (block.kind == BlockKind::ListItem && paragraph.span.begin == block.span.begin) {
        painter.setFont(text.font());
        painter.setPen(theme.muted);
        painter.drawText(QRect(paragraph.indent - 3 * line, paragraph.spaceAbove, 3 * line - 8, line),
                         Qt::AlignRight | Qt::AlignVCenter,
                         block.number > 0 ? QString::number(block.number) + u'.' : u"•"_s);
    }
}

void DocumentView::drawSentences(QPainter& painter, int index)
{
    const Theme& theme = Theme::of(this);
    QMap<qreal, QList<CardState>> marks; // By the middle of the line on which each card starts.
    for (int sentence = m_page.at(index).firstSentence; sentence < m_page.at(index).endSentence; ++sentence) {
        const Look look = m_lookOf(sentence);
        const bool current = std::ranges::count(m_current, sentence) > 0;
        const bool carded = look.state != CardState::None;
        if (!carded && !current && !look.found && !look.isNew) {
            continue;
        }
        const QList<QRectF> boxes = m_page.boxesOf(sentence);
        for (const QRectF& box : boxes) {
            const bool washed = carded && (!look.filteredOut || current);
            drawRounded(painter, box, washed ? theme.tone(look.state).wash : QColor(),
                        current ? theme.accent.ink : QColor(), 4, current ? 1.6 : 1);
            if (look.found) {
                painter.fillRect(QRectF(box.left() + 2, box.bottom() - 2, box.width() - 4, 2), theme.accent.ink);
            } else if (look.isNew) {
                painter.setPen(QPen(theme.good.ink, 2, Qt::DotLine));
                painter.drawLine(box.bottomLeft() + QPointF(2, -1), box.bottomRight() - QPointF(2, 1));
            }
        }
        if ((carded || look.isNew) && !boxes.isEmpty()) {
            marks[boxes.front().center().y()] << look.state;
        }
    }
    const qreal mark = markSize();
    for (const auto [middle, states] : marks.asKeyValueRange()) {
        const qreal pitch = std::min<qreal>(mark + 2, qreal(gutter() - 10) / states.size());
        for (qsizetype i = 0; i < states.size(); ++i) {
            const qreal left = -10 - mark - (states.size() - 1 - i) * pitch;
            drawStateMark(painter, {left, middle - mark / 2.0, mark, mark}, states[i], theme);
        }
    }
}

} // namespace widgets
