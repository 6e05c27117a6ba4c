#include "widgets/pagelayout.h"

#include "widgets/theme.h"

#include <QFontMetrics>

#include <ranges>

namespace widgets {
namespace {

using core::BlockKind;

constexpr int maxSentencesInParagraph = 30;
constexpr size_t maxKeptTexts = 400;
constexpr qreal leading = 1.32;

bool isTable(const core::Block& block)
{
    return block.kind == BlockKind::TableHeader || block.kind == BlockKind::TableRow;
}

/// In lines.
qreal spaceBetween(const core::Block* above, const core::Block& block)
{
    if (!above || block.kind == BlockKind::Heading) {
        return above ? 1.0 : 0.2;
    }
    if (above == &block) {
        return 0;
    }
    const bool close = (block.label.length() > 0 && block.label == above->label) || above->kind == BlockKind::Heading
        || (block.level > 0 && above->level > 0)
        || (isTable(*above) && block.kind == BlockKind::TableRow && block.label.length() == 0);
    return close ? 0.3 : 0.55;
}

} // namespace

void PageLayout::setDocument(std::shared_ptr<const core::Document> document)
{
    m_document = std::move(document);
    m_paragraphs.clear();
    int sentence = 0;
    for (size_t i = 0; m_document && i < m_document->blocks.size(); ++i) {
        const auto& blocks = m_document->blocks;
        const core::Block& block = blocks[i];
        int blockEnd = block.span.end; // A sentence that a person joined may reach into the blocks below.
        const auto inBlock = [&] {
            return sentence < m_document->sentenceCount() && m_document->sentences[sentence].span.begin < blockEnd;
        };
        const bool noted = !block.note.isEmpty();
        const bool opensNote = noted && (i == 0 || blocks[i - 1].note != block.note);
        for (int begin = block.span.begin; begin < blockEnd;) {
            const int first = sentence;
            for (; inBlock() && sentence - first < maxSentencesInParagraph; ++sentence) {
                while (blockEnd < m_document->sentences[sentence].span.end && i + 1 < blocks.size()) {
                    blockEnd = blocks[++i].span.end;
                }
            }
            const int end = inBlock() ? m_document->sentences[sentence].span.begin : blockEnd;
            m_paragraphs.push_back(
                {&block,
                 {begin, end},
                 first,
                 sentence,
                 opensNote && begin == block.span.begin,
                 noted && !inBlock() && (i + 1 == blocks.size() || blocks[i + 1].note != block.note)});
            begin = end;
        }
    }
    estimate();
}

void PageLayout::setMeasure(int width, const QFont& font)
{
    if (width != m_width || font != m_font) {
        m_width = width;
        m_font = font;
        estimate();
    }
}

void PageLayout::estimate()
{
    const QFontMetricsF metrics(m_font);
    const qreal letter = metrics.averageCharWidth() * 0.85;
    m_lineHeight = qRound(metrics.height() * leading);
    m_texts.clear();
    m_sums.assign(m_paragraphs.size() + 1, 0);
    for (int index = 0; index < count(); ++index) {
        Paragraph& paragraph = m_paragraphs[size_t(index)];
        const core::Block& block = *paragraph.block;
        const Paragraph* above = index > 0 ? &at(index - 1) : nullptr;
        const qreal lines = spaceBetween(above ? above->block : nullptr, block) + (paragraph.opensNote ? 1.2 : 0)
            + (above && above->closesNote ? 0.4 : 0);
        const int depth = block.kind == BlockKind::Heading ? 0 : std::clamp(block.level, 0, 6);
        paragraph.spaceAbove = qRound(lines * m_lineHeight);
        paragraph.indent = depth * m_lineHeight + (block.note.isEmpty() ? 0 : m_lineHeight * 2 / 3);
        const int room = std::max(m_width - paragraph.indent, 50);
        paragraph.textHeight = m_lineHeight * (1 + int(paragraph.span.length() * letter / room));
        addHeight(index, paragraph.spaceAbove + paragraph.textHeight);
    }
}

QFont PageLayout::fontOf(const core::Block& block) const
{
    if (block.kind == BlockKind::Heading) {
        return scaled(m_font, block.level <= 1 ? 1.55 : (block.level == 2 ? 1.22 : 1.05), QFont::DemiBold);
    }
    return isTable(block) && block.label.length() == 0
        ? scaled(m_font, 0.93, block.kind == BlockKind::TableHeader ? QFont::DemiBold : QFont::Normal)
        : m_font;
}

QList<QTextLayout::FormatRange> PageLayout::formatsOf(const Paragraph& paragraph) const
{
    QList<QTextLayout::FormatRange> formats;
    const auto add = [&](core::Span span) -> QTextCharFormat& {
        const int begin = std::max(span.begin, paragraph.span.begin);
        formats.append({begin - paragraph.span.begin, std::min(span.end, paragraph.span.end) - begin, {}});
        return formats.back().format;
    };
    if (const core::Span label = paragraph.block->label; label.length() > 0 && paragraph.span.contains(label.begin)) {
        QTextCharFormat& format = add(label);
        format.setFontWeight(QFont::Bold);
        format.setFontPointSize(m_font.pointSizeF() * 0.86);
        format.setForeground(m_muted);
        if (label.end < paragraph.span.end && m_document->text[label.end] == u' ') {
            add({label.end, label.end + 1}).setFontWordSpacing(m_lineHeight / 4.0);
        }
    }
    const auto& excluded = m_document->excluded;
    for (auto each
         = std::ranges::upper_bound(excluded, paragraph.span.begin, {}, [](const auto& s) { return s.span.end; });
         each != excluded.end() && each->span.begin < paragraph.span.end; ++each) {
        QTextCharFormat& format = add(each->span);
        format.setFontStrikeOut(true);
        format.setForeground(m_muted);
    }
    return formats;
}

void PageLayout::setMuted(const QColor& colour)
{
    if (std::exchange(m_muted, colour) != colour) {
        m_texts.clear();
    }
}

const QTextLayout& PageLayout::text(int index)
{
    if (const auto known = m_texts.find(index); known != m_texts.end()) {
        return *known->second;
    }
    if (m_texts.size() >= maxKeptTexts) {
        m_texts.clear();
    }
    Paragraph& paragraph = m_paragraphs[size_t(index)];
    auto text = std::make_unique<QTextLayout>(
        paragraph.span.in(m_document->text).toString().replace(u'\n', QChar::LineSeparator), fontOf(*paragraph.block));
    text->setFormats(formatsOf(paragraph));
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    text->setTextOption(option);
    text->setCacheEnabled(true);

    const QFontMetricsF metrics(text->font());
    const int pitch = qRound(metrics.height() * leading);
    const int right = paragraph.block->note.isEmpty() ? 0 : m_lineHeight / 2;
    int height = 0;
    text->beginLayout();
    for (QTextLine line = text->createLine(); line.isValid(); line = text->createLine(), height += pitch) {
        line.setLineWidth(std::max(m_width - paragraph.indent - right, 50));
        line.setPosition(
            {qreal(paragraph.indent), paragraph.spaceAbove + height + std::round((pitch - line.height()) / 2)});
    }
    text->endLayout();
    addHeight(index, height - std::exchange(paragraph.textHeight, height));
    return *(m_texts[index] = std::move(text));
}

void PageLayout::addHeight(int index, int pixels)
{
    for (int node = index + 1; node <= count(); node += node & -node) {
        m_sums[size_t(node)] += pixels;
    }
}

int PageLayout::top(int index) const
{
    int sum = 0;
    for (int node = index; node > 0; node -= node & -node) {
        sum += m_sums[size_t(node)];
    }
    return sum;
}

int PageLayout::paragraphAt(int y) const
{
    const auto indexes = std::views::iota(0, std::max(count() - 1, 0));
    return int(std::ranges::partition_point(indexes, [&](int index) { return top(index + 1) <= y; }) - indexes.begin());
}

int PageLayout::paragraphOf(int sentence) const
{
    const auto found = std::ranges::upper_bound(m_paragraphs, sentence, {}, &Paragraph::endSentence);
    return std::min(int(found - m_paragraphs.begin()), count() - 1);
}

QList<QRectF> PageLayout::boxesOf(int sentence)
{
    const int index = paragraphOf(sentence);
    const QTextLayout& laidOut = text(index);
    const core::Span span = m_document->sentences[size_t(sentence)].span;
    QList<QRectF> boxes;
    for (int number = 0; number < laidOut.lineCount(); ++number) {
        const QTextLine line = laidOut.lineAt(number);
        const int begin = std::max(span.begin - at(index).span.begin, line.textStart());
        const int end = std::min(span.end - at(index).span.begin, line.textStart() + line.textLength());
        if (begin < end) {
            const auto [left, right] = std::minmax({line.cursorToX(begin), line.cursorToX(end)});
            const qreal last = std::min(right, line.naturalTextRect().right());
            boxes << QRectF(QPointF(std::round(left) - 2, line.y() - 2),
                            QPointF(std::round(last) + 2, line.y() + line.height() + 2));
        }
    }
    return boxes;
}

} // namespace widgets
