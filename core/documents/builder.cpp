#include "core/documents/builder.h"

#include "core/base/text.h"

namespace core {
namespace {

bool isInvisible(QChar character)
{
    constexpr QStringView invisible = u"\u00AD\u200B\u2060\uFEFF";
    return character.category() == QChar::Other_Control || (character > u'~' && invisible.contains(character));
}

} // namespace

void DocumentBuilder::append(QStringView text, int line, Text kind)
{
    const int begin = int(m_text.size());
    for (const QChar character : text) {
        if (character == u'\n') {
            m_gap = Gap::LineBreak;
            ++line;
        } else if (character.isSpace()) {
            m_gap = std::max(m_gap, Gap::Space);
        } else if (!isInvisible(character)) {
            put(character, line);
        }
    }
    if (kind == Text::Code && m_text.size() > begin) {
        m_code.push_back({begin + (m_text.at(begin) == u' ' ? 1 : 0), int(m_text.size())});
    }
}

void DocumentBuilder::put(QChar character, int line)
{
    if (m_gap != Gap::None && !m_text.isEmpty() && m_text.back() != u' ') {
        if (character == u'|' && inRow()) {
            m_text += QChar::Nbsp; // A bar in a cell must not pass for the edge of the cell.
        } else if (m_gap == Gap::Space || !isUnspaced(character) || !isUnspaced(m_text.back())) {
            m_text += u' ';
        }
    }
    m_gap = Gap::None;
    if (m_lines.empty()) {
        m_next.note = m_note;
    }
    if (m_lines.empty() || m_lines.back().line != line) {
        m_lines.push_back({int(m_text.size()), line});
    }
    m_text += character;
}

void DocumentBuilder::endBlock()
{
    if (inRow()) {
        m_gap = Gap::Space;
    } else if (!m_text.isEmpty() || m_next.kind == BlockKind::Heading) {
        flush();
    }
}

void DocumentBuilder::startHeading(int rank)
{
    endBlock();
    if (!inRow()) {
        m_next = {.kind = BlockKind::Heading, .level = rank};
    }
}

void DocumentBuilder::enterList()
{
    endBlock();
    ++m_listDepth;
}

void DocumentBuilder::leaveList()
{
    endBlock();
    --m_listDepth;
    if (!inRow()) {
        m_next = {};
    }
}

void DocumentBuilder::startItem(int number)
{
    endBlock();
    if (!inRow()) {
        m_next = {.kind = BlockKind::ListItem, .number = number};
    }
}

void DocumentBuilder::startRow(BlockKind kind)
{
    flush();
    m_next.kind = kind;
}

void DocumentBuilder::startCell()
{
    if (m_cells++ > 0) {
        m_text += cellSeparator;
    }
}

void DocumentBuilder::endRow()
{
    flush();
}

void DocumentBuilder::flush()
{
    if (!m_lines.empty()) {
        if (!m_document.blocks.empty()) {
            m_document.text += u'\n';
        }
        const int begin = int(m_document.text.size());
        m_document.text += m_text;
        m_next.span = {begin, int(m_document.text.size())};
        if (m_next.kind == BlockKind::Heading) {
            m_sectionTitle = m_next.span.in(m_document.text).toString();
            m_sectionSentences = 0;
            if (m_document.title.isEmpty() && !hasSentences()) {
                m_document.title = m_sectionTitle;
            }
        } else {
            m_next.level = m_listDepth;
            if (m_next.kind != BlockKind::TableHeader) {
                addSentences(begin);
            }
        }
        m_document.blocks.push_back(m_next);
    }
    m_next = {};
    m_text.resize(0);
    m_lines.clear();
    m_code.clear();
    m_cells = 0;
}

void DocumentBuilder::addSentences(int blockBegin)
{
    // Empty cells at either end of a row belong to no sentence.
    const int first = m_lines.front().offset;
    QStringView prose = m_text;
    while (prose.endsWith(cellSeparator)) {
        prose.chop(cellSeparator.size());
    }
    auto line = m_lines.begin();
    for (Span span : m_splitter.split(prose, m_code)) {
        span.begin = std::max(span.begin, first);
        while (line + 1 != m_lines.end() && (line + 1)->offset <= span.begin) {
            ++line;
        }
        if (m_sectionSentences == 0) {
            m_document.sections.push_back({int(m_document.sections.size()), m_sectionTitle});
        }
        m_document.sentences.push_back({.span = {blockBegin + span.begin, blockBegin + span.end},
                                        .section = m_document.sections.back().id,
                                        .id = m_sectionSentences++,
                                        .line = line->line});
    }
}

Document DocumentBuilder::finish()
{
    flush();
    return std::move(m_document);
}

QString noteKind(QStringView word)
{
    static const QStringList kinds
        = {u"Attention"_s, u"Caution"_s, u"Danger"_s, u"Error"_s, u"Example"_s, u"Hint"_s,   u"Important"_s,
           u"Info"_s,      u"Note"_s,    u"Notice"_s, u"Tip"_s,   u"Todo"_s,    u"Warning"_s};
    const auto found = std::ranges::find_if(
        kinds, [word](const QString& kind) { return word.compare(kind, Qt::CaseInsensitive) == 0; });
    return found == kinds.end() ? QString() : *found;
}

} // namespace core
