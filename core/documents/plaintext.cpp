#include "core/base/text.h"
#include "core/documents/builder.h"
#include "core/documents/cues.h"
#include "core/documents/formats.h"
#include "core/documents/textlines.h"

#include <QRegularExpression>

#include <span>

namespace core {
namespace {

using namespace plaintext;

bool hasFullStop(const Paragraph& paragraph)
{
    return std::ranges::any_of(paragraph, [](const Line& line) {
        // The mark of a footnote may follow it, as in "end.^[1]".
        const qsizetype mark = line.text.endsWith(u']') ? line.text.lastIndexOf(u"^[") : -1;
        return endsSentence(mark < 0 ? line.text : line.text.first(mark));
    });
}

bool isNumbered(const Line& line)
{
    return cues::listMarker(line.text).number > 0;
}

/// The width of a text that is set as an RFC is, with indented paragraphs between headings at the margin. Otherwise 0.
qsizetype typesetWidth(const std::vector<Paragraph>& paragraphs)
{
    std::vector<qsizetype> widths;
    size_t lines = 0;
    for (const Paragraph& paragraph : paragraphs) {
        lines += paragraph.size();
        for (const Line& line : paragraph) {
            if (line.indent >= 2 && paragraph.front().indent >= 2) {
                widths.push_back(line.width);
            }
        }
    }
    constexpr size_t fewest = 6;
    constexpr qsizetype widest = 80;
    if (widths.size() < fewest || 3 * widths.size() < 2 * lines || widths.size() == lines) {
        return 0;
    }
    std::ranges::sort(widths);
    const qsizetype width = widths[widths.size() * 9 / 10];
    return width <= widest ? width : 0;
}

/// Tells a line that an editor wrapped from one that its author ended.
class Wrapping {
public:
    Wrapping(const Paragraph& paragraph, qsizetype typeset)
        : m_width(typeset > 0 ? typeset : std::ranges::max(paragraph, {}, &Line::width).width)
        , m_punctuated(typeset > 0 || hasFullStop(paragraph))
        , m_typeset(typeset > 0 && !startsStatement(paragraph.front()))
        , m_capitalised(!paragraph.front().text.front().isLower())
        , m_numbered(std::ranges::count_if(paragraph, isNumbered) > 1)
    {
        const auto wraps = [this](const Line& line, const Line& next) { return breaksMidSentence(line, next); };
        m_wrapped = std::ranges::adjacent_find(paragraph, wraps) != paragraph.end();
    }

    bool continues(const Line& line, const Line& next) const
    {
        return breaksMidSentence(line, next)
            || ((m_wrapped || m_typeset) && endsSentence(line.text) && isFull(line, next) && !startsStatement(next));
    }

private:
    /// A list's marker, "(b)", or a requirement's id such as "REQ-12".
    static bool startsStatement(const Line& line)
    {
        static const QRegularExpression label(uR"(^(?:\(?[a-z]\)\s|\[?[A-Z][A-Z_.-]*\d[\d.]*\]?:?\s+\p{Lu}))"_s);
        return cues::listMarker(line.text).length > 0 || label.match(line.text).hasMatch();
    }

    /// Whether the first word of `next` would hardly have fitted on `line`.
    bool isFull(const Line& line, const Line& next) const
    {
        constexpr qsizetype narrowest = 30;
        const qsizetype word = std::ranges::find(next.text, u' ') - next.text.begin();
        return line.width >= narrowest && (line.width + 1 + std::min(word, narrowest)) * 10 > m_width * 9;
    }

    bool breaksMidSentence(const Line& line, const Line& next) const
    {
        if (endsSentence(line.text)) {
            return false;
        }
        if (startsStatement(next)) {
            // A wrapped sentence may end in a number: "… at most\n12. Then …".
            const bool mayWrap = isNumbered(next) ? !m_numbered
                                                  : (m_typeset && next.indent == line.indent)
                    || (next.indent > line.indent && cues::listMarker(next.text).length == 0
                        && next.text.front().isUpper());
            return mayWrap && (line.text.back().isLetter() || (m_typeset && line.text.endsWith(u',')))
                && isFull(line, next);
        }
        return line.text.endsWith(u',') || (next.text.front().isLower() && (m_capitalised || m_punctuated))
            || (m_punctuated && isFull(line, next)) || cues::breaksWord(line.text, next.text)
            || (m_typeset && line.text.back().isLetter() && 3 * line.width > 2 * m_width);
    }

    qsizetype m_width;
    bool m_punctuated;
    bool m_typeset;
    bool m_capitalised;
    bool m_numbered;
    bool m_wrapped = false;
};

/// A heading holds no sentence, so only what cannot be a statement is taken for one.
bool looksLikeHeading(QStringView text)
{
    static const QRegularExpression statement(
        uR"(\b(?:shall|must|should|will|may|can|is|are|not|never|always|if|when)\b|[=<>≤≥:;,]|^[-*+•◦▪–]|\s\d)"_s,
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression chapter(
        uR"(^(?:Chapter|Section|Part|Appendix|Kapitel|Anhang) [\dA-Z]{1,3}[.:] )"_s);
    constexpr int mostWords = 5;
    text = text.sliced(chapter.match(text).capturedLength());
    const qsizetype longest = isUnspaced(text.back()) ? 12 : 60;
    return text.size() <= longest && text.count(u' ') < mostWords && !endsSentence(text) && !text.front().isLower()
        && !statement.match(text).hasMatch();
}

class PlainTextReader {
public:
    Document read(const QString& text)
    {
        const std::vector<Paragraph> paragraphs = paragraphsOf(text);
        m_typeset = typesetWidth(paragraphs);
        for (auto paragraph = paragraphs.begin(); paragraph != paragraphs.end(); ++paragraph) {
            const auto ahead = std::span(paragraph + 1, std::min<size_t>(paragraphs.end() - paragraph - 1, 2));
            if (isHeading(*paragraph, ahead)) {
                addHeading(*paragraph);
            } else if (isTable(*paragraph)) {
                addTable(*paragraph);
            } else {
                addParagraph(*paragraph);
            }
        }
        Document document = m_builder.finish();
        document.title = m_title.isEmpty() ? document.title : m_title;
        return document;
    }

private:
    bool isHeading(const Paragraph& paragraph, std::span<const Paragraph> ahead) const
    {
        const Line& first = paragraph.front();
        if (m_typeset > 0 && paragraph.size() <= 2 && !cues::demands(first.text) && !hasFullStop(paragraph)) {
            // The title is centred.
            const bool isTitle
                = !m_hasTitle && first.indent > 3 && std::abs(first.indent + first.width - m_typeset) < 8;
            if (isTitle
                || (first.indent == 0
                    && (cues::depthOfNumber(first.text) > 0
                        || (paragraph.size() == 1 && !first.text.contains(u"   "))))) {
                return true;
            }
        }
        return paragraph.size() == 1
            && ((first.underlined && !endsSentence(first.text))
                || (m_typeset == 0 && looksLikeHeading(first.text) && std::ranges::any_of(ahead, hasFullStop)));
    }

    void addHeading(const Paragraph& paragraph)
    {
        leaveListsBeyond(-1);
        m_builder.setNote({});
        const int depth = std::max(cues::depthOfNumber(paragraph.front().text), 1);
        m_builder.startHeading(m_hasTitle ? std::min(1 + depth, 6) : 1);
        for (const Line& line : paragraph) {
            m_builder.append(line.text, line.number);
            m_builder.append(u"\n", line.number);
            if (!m_hasTitle && m_typeset > 0 && paragraph.front().indent > 0) {
                m_title = (m_title + u' ' + line.text.toString()).simplified();
            }
        }
        m_hasTitle = true;
        m_builder.endBlock();
    }

    static bool isBorder(const Line& line) { return line.text.startsWith(u"+-") || line.text.startsWith(u"+="); }

    static bool isTable(const Paragraph& paragraph)
    {
        return std::ranges::any_of(paragraph, isBorder) && std::ranges::all_of(paragraph, [](const Line& line) {
                   return isBorder(line)
                       || (line.text.size() > 1 && line.text.startsWith(u'|') && line.text.endsWith(u'|'));
               });
    }

    /// Borders part the rows or, in a table that has few, a filled first cell starts one.
    void addTable(const Paragraph& table)
    {
        const auto cellsOf = [](const Line& line) { return line.text.sliced(1).chopped(1).split(u'|'); };
        const auto borders = std::ranges::count_if(table, isBorder);
        leaveListsBeyond(-1);
        for (auto first = table.begin(); first != table.end();) {
            if (isBorder(*first)) {
                ++first;
                continue;
            }
            const bool isHeader = first - table.begin() == 1 && borders > 2;
            const auto end = std::find_if(first + 1, table.end(), [&](const Line& line) {
                return isBorder(line) || (borders <= 3 && !isHeader && !cellsOf(line).front().trimmed().isEmpty());
            });
            const bool demands = std::ranges::any_of(first, end, cues::demands, &Line::text);
            m_builder.startRow(isHeader && !demands ? BlockKind::TableHeader : BlockKind::TableRow);
            std::vector<std::vector<Line>> columns;
            for (const Line& line : std::span(first, end)) {
                const QList<QStringView> cells = cellsOf(line);
                columns.resize(std::max(columns.size(), size_t(cells.size())));
                for (qsizetype column = 0; column < cells.size(); ++column) {
                    columns[size_t(column)].push_back({cells[column], line.number});
                }
            }
            for (const std::vector<Line>& column : columns) {
                m_builder.startCell();
                for (const Line& part : column) {
                    m_builder.append(part.text, part.number);
                }
            }
            m_builder.endRow();
            first = end;
        }
    }

    void addParagraph(Paragraph paragraph)
    {
        // An RFC sets an aside behind bars.
        if (m_typeset > 0
            && std::ranges::all_of(paragraph, [](const Line& line) { return line.text.startsWith(u'|'); })) {
            for (Line& line : paragraph) {
                line.text = line.text.size() > 1 ? line.text.sliced(1).trimmed() : u" ";
            }
        }
        const Wrapping wrapping(paragraph, m_typeset);
        const Line* previous = nullptr;
        for (const Line& line : paragraph) {
            const bool continues = previous && wrapping.continues(*previous, line);
            const bool joined = continues
                && (cues::breaksWord(previous->text, line.text) || (m_typeset > 0 && previous->text.endsWith(u'/')));
            m_builder.append(joined ? u"" : u"\n", line.number);
            m_builder.append(continues ? line.text : startBlock(line), line.number);
            previous = &line;
        }
    }

    /// Gives the text after any marker.
    QStringView startBlock(const Line& line)
    {
        static const QRegularExpression label(uR"(^(\w+):\s+)"_s);
        m_builder.endBlock();
        m_builder.setNote(noteKind(label.match(line.text).capturedView(1)));
        const cues::ListMarker marker = cues::listMarker(line.text);
        leaveListsBeyond(marker.length > 0 ? line.indent : line.indent - 1);
        if (marker.length == 0) {
            return line.text;
        }
        if (m_listIndents.empty() || m_listIndents.back() < line.indent) {
            m_listIndents.push_back(line.indent);
            m_builder.enterList();
        }
        m_builder.startItem(marker.number);
        return line.text.sliced(marker.length);
    }

    void leaveListsBeyond(qsizetype indent)
    {
        while (!m_listIndents.empty() && m_listIndents.back() > indent) {
            m_listIndents.pop_back();
            m_builder.leaveList();
        }
    }

    DocumentBuilder m_builder;
    std::vector<qsizetype> m_listIndents;
    qsizetype m_typeset = 0;
    QString m_title;
    bool m_hasTitle = false;
};

} // namespace

Document parsePlainText(const QString& text)
{
    return PlainTextReader().read(text);
}

} // namespace core
