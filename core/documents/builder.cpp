#include "core/documents/builder.h"

#include "core/base/text.h"
#include "core/documents/cues.h"
#include "core/documents/furniture.h"
#include "core/documents/requirementids.h"

namespace core {
namespace {

bool isInvisible(QChar character)
{
    constexpr QStringView invisible = u"\u00AD\u200B\u2060\uFEFF";
    return character.category() == QChar::Other_Control || (character > u'~' && invisible.contains(character));
}

/// Half of a surrogate pair, which an escape or UTF-16 can spell, would be lost in UTF-8 and shift all that follows.
void replaceLoneSurrogates(QString& text)
{
    for (qsizetype at = 0; at < text.size(); ++at) {
        if (text.at(at).isHighSurrogate() && at + 1 < text.size() && text.at(at + 1).isLowSurrogate()) {
            ++at;
        } else if (text.at(at).isSurrogate()) {
            text[at] = QChar::ReplacementCharacter;
        }
    }
}

bool hasWords(QStringView text, int count)
{
    const auto isWordEnd = [](QChar a, QChar b) { return isUnspaced(a) || (a.isLetter() && b == u' '); };
    for (qsizetype at = 1; at < text.size() && count > 1; ++at) {
        count -= isWordEnd(text[at - 1], text[at]) ? 1 : 0;
    }
    return count <= 1;
}

Span withoutEmptyCells(Span span, QStringView text)
{
    while (span.in(text).startsWith(cellSeparator)) {
        span.begin += int(cellSeparator.size());
    }
    while (span.in(text).endsWith(cellSeparator)) {
        span.end -= int(cellSeparator.size());
    }
    return span;
}

} // namespace

void DocumentBuilder::append(QStringView text, int line, Text kind)
{
    const int begin = int(m_text.size());
    for (const QChar character : text) {
        if (character > u' ' && character <= u'~' && m_gap == Gap::None && !m_lines.empty()
            && m_lines.back().line == line) {
            m_text += character;
        } else if (character == u'\n') {
            m_gap = std::max(m_gap, Gap::LineBreak);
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
        } else if (m_gap != Gap::LineBreak || !isUnspaced(character) || !isUnspaced(m_text.back())) {
            m_text += u' ';
        }
        if (m_gap == Gap::Paragraph && !character.isLower()) {
            m_paragraphs.push_back(int(m_text.size()));
        }
    }
    m_gap = Gap::None;
    if (m_lines.empty()) {
        openBlock();
    }
    if (m_lines.empty() || m_lines.back().line != line) {
        m_lines.push_back({int(m_text.size()), line});
    }
    m_text += character;
}

void DocumentBuilder::openBlock()
{
    if (!m_unwrittenId.isEmpty()) {
        const int begin = int(m_document.text.size()) + (m_document.blocks.empty() ? 0 : 1);
        m_label = {begin, begin + int(m_unwrittenId.size())};
        m_text.prepend(std::exchange(m_unwrittenId, {}) + u' ');
        for (int& cell : m_cells) {
            cell += m_label.length() + 1;
        }
        m_contentsTitle.clear();
    }
    m_next.note = m_note;
    m_next.label = m_label;
    m_next.place = m_place;
}

void DocumentBuilder::setRequirement(const QString& id)
{
    m_unwrittenId = id.simplified();
    m_label = {};
}

void DocumentBuilder::endBlock()
{
    if (inRow()) {
        m_gap = Gap::Paragraph;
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
    if (!m_cells.empty()) {
        m_text += cellSeparator;
    }
    m_cells.push_back(int(m_text.size()));
}

void DocumentBuilder::endRow()
{
    flush();
}

void DocumentBuilder::flush()
{
    if (!m_lines.empty() && !skipsAsContents()) {
        if (!m_document.blocks.empty()) {
            m_document.text += u'\n';
        }
        const int begin = int(m_document.text.size());
        replaceLoneSurrogates(m_text);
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
    m_cells.clear();
    m_paragraphs.clear();
}

/// Takes back the title of a list of contents, once it is plain that it heads nothing else.
bool DocumentBuilder::skipsAsContents()
{
    const bool isHeading = m_next.kind == BlockKind::Heading;
    const bool isEntry = !isHeading && !m_contentsTitle.isEmpty() && furniture::isEntryUnder(m_contentsTitle, m_text);
    if (std::exchange(m_followsContentsTitle, false) && !m_contentsTitle.isEmpty() && (isEntry || isHeading)) {
        m_document.text.truncate(std::max(m_document.blocks.back().span.begin - 1, 0));
        m_document.blocks.pop_back();
        m_document.title = m_document.title == m_contentsTitle ? QString() : m_document.title;
    }
    if (!isEntry) {
        m_followsContentsTitle = isHeading && m_next.label.length() == 0 && furniture::isContentsTitle(m_text);
        m_contentsTitle = m_followsContentsTitle ? m_text : QString();
    }
    return isEntry;
}

/// The stretches of the block that no sentence crosses. A row is read as one, but a cell that states a requirement
/// stands alone, and the odd words beside it are no sentence.
std::vector<Span> DocumentBuilder::passages() const
{
    std::vector<Span> passages;
    int begin = m_lines.front().offset;
    const auto endAt = [&](int end, int fewestWords) {
        const Span span = withoutEmptyCells({begin, std::max(begin, end)}, m_text);
        if (span.length() > 0 && hasWords(span.in(m_text), fewestWords)) {
            passages.push_back(span);
        }
        begin = std::max(begin, end);
    };
    constexpr int wordsOfProse = 4;
    int fewestWords = 1;
    auto paragraph = m_paragraphs.begin();
    for (size_t index = 0; index < m_cells.size(); ++index) {
        const int end
            = index + 1 < m_cells.size() ? m_cells[index + 1] - int(cellSeparator.size()) : int(m_text.size());
        const QStringView cell = Span{m_cells[index], end}.in(m_text);
        const bool alone = hasWords(cell, 3)
            && (cues::demands(cell) || (m_next.label.length() > 0 && endsSentence(cell)))
            && !cues::demands(cell.left(cell.indexOf(u' ') + 1).left(7));
        if (alone) {
            endAt(m_cells[index], wordsOfProse);
        }
        for (; paragraph != m_paragraphs.end() && *paragraph < end; ++paragraph) {
            if (*paragraph > begin
                && hasWords(Span{std::max(begin, m_cells[index]), *paragraph}.in(m_text), wordsOfProse)) {
                endAt(*paragraph, 1);
            }
        }
        if (alone) {
            endAt(end, 1);
            fewestWords = wordsOfProse;
        }
    }
    endAt(int(m_text.size()), fewestWords);
    return passages;
}

void DocumentBuilder::addSentences(int blockBegin)
{
    auto line = m_lines.begin();
    for (const Span span : m_splitter.split(m_text, m_code, passages())) {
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
        for (auto inner = line + 1; inner != m_lines.end() && inner->offset < span.end; ++inner) {
            m_document.lineStarts.push_back({blockBegin + inner->offset, inner->line});
        }
    }
}

Document DocumentBuilder::finish(SourceKind source)
{
    flush();
    m_document.sourceKind = source;
    findRequirementIds(m_document);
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
