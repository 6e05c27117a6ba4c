#include "core/base/text.h"
#include "core/documents/builder.h"
#include "core/documents/formats.h"

#include <QRegularExpression>

#include <numeric>
#include <span>

namespace core {
namespace {

struct Line {
    QStringView text; ///< Trimmed.
    int number = 0;
    qsizetype indent = 0;
    qsizetype width = 0; ///< In columns, with the indentation.
    bool underlined = false;
};

using Paragraph = std::vector<Line>;

std::vector<Paragraph> paragraphsOf(const QString& text)
{
    static const QRegularExpression rule(uR"(^[-=_*~#]{3,}$)"_s);
    std::vector<Paragraph> paragraphs(1);
    int number = 0;
    for (const QStringView line : QStringView(text).split(u'\n')) {
        ++number;
        const QStringView trimmed = line.trimmed();
        if (!trimmed.isEmpty() && (trimmed.front().isLetter() || !rule.match(trimmed).hasMatch())) {
            Line next{trimmed, number, trimmed.data() - line.data()};
            next.width = std::transform_reduce(trimmed.begin(), trimmed.end(), next.indent, std::plus(), columnsOf);
            paragraphs.back().push_back(next);
        } else if (!paragraphs.back().empty()) {
            paragraphs.back().back().underlined = !trimmed.isEmpty();
            paragraphs.emplace_back();
        }
    }
    std::erase_if(paragraphs, [](const Paragraph& paragraph) { return paragraph.empty(); });
    return paragraphs;
}

bool hasFullStop(const Paragraph& paragraph)
{
    return std::ranges::any_of(paragraph, endsSentence, &Line::text);
}

/// Captures the number, if there is one.
QRegularExpressionMatch listMarker(const Line& line)
{
    static const QRegularExpression marker(uR"(^(?:[-*+•◦▪–]|\(?(\d{1,4})[.)])\s+)"_s);
    return marker.match(line.text);
}

/// Tells a line that an editor wrapped from one that its author ended.
class Wrapping {
public:
    explicit Wrapping(const Paragraph& paragraph)
        : m_width(std::ranges::max(paragraph, {}, &Line::width).width)
        , m_punctuated(hasFullStop(paragraph))
        , m_capitalised(!paragraph.front().text.front().isLower())
        , m_numbered(std::ranges::count_if(paragraph, [](const Line& line) { return listMarker(line).hasCaptured(1); })
                     > 1)
    {
        const auto wraps = [this](const Line& line, const Line& next) { return breaksMidSentence(line, next); };
        m_wrapped = std::ranges::adjacent_find(paragraph, wraps) != paragraph.end();
    }

    bool continues(const Line& line, const Line& next) const
    {
        return breaksMidSentence(line, next)
            || (m_wrapped && endsSentence(line.text) && isFull(line, next) && !startsStatement(next));
    }

private:
    /// A list's marker, "(b)", or a requirement's id such as "REQ-12".
    static bool startsStatement(const Line& line)
    {
        static const QRegularExpression label(uR"(^(?:\(?[a-z]\)\s|\[?[A-Z][A-Z_.-]*\d[\d.]*\]?:?\s+\p{Lu}))"_s);
        return listMarker(line).hasMatch() || label.match(line.text).hasMatch();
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
            return !m_numbered && listMarker(next).hasCaptured(1) && line.text.back().isLetter() && isFull(line, next);
        }
        return line.text.endsWith(u',') || (next.text.front().isLower() && (m_capitalised || m_punctuated))
            || (m_punctuated && isFull(line, next));
    }

    qsizetype m_width;
    bool m_punctuated;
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
    constexpr int mostWords = 5;
    const qsizetype longest = isUnspaced(text.back()) ? 12 : 60;
    return text.size() <= longest && text.count(u' ') < mostWords && !endsSentence(text) && !text.front().isLower()
        && !statement.match(text).hasMatch();
}

class PlainTextReader {
public:
    Document read(const QString& text)
    {
        const std::vector<Paragraph> paragraphs = paragraphsOf(text);
        for (auto paragraph = paragraphs.begin(); paragraph != paragraphs.end(); ++paragraph) {
            const auto ahead = std::span(paragraph + 1, std::min<size_t>(paragraphs.end() - paragraph - 1, 2));
            const Line& first = paragraph->front();
            if (paragraph->size() == 1
                && ((first.underlined && !endsSentence(first.text))
                    || (looksLikeHeading(first.text) && std::ranges::any_of(ahead, hasFullStop)))) {
                addHeading(first);
            } else {
                addParagraph(*paragraph);
            }
        }
        return m_builder.finish();
    }

private:
    void addHeading(const Line& line)
    {
        static const QRegularExpression numbering(uR"(^\d+(?:\.\d+)*)"_s);
        leaveListsBeyond(-1);
        m_builder.setNote({});
        const int depth = int(numbering.match(line.text).capturedView().count(u'.'));
        m_builder.startHeading(std::exchange(m_hasTitle, true) ? std::min(2 + depth, 6) : 1);
        m_builder.append(line.text, line.number);
        m_builder.endBlock();
    }

    void addParagraph(const Paragraph& paragraph)
    {
        const Wrapping wrapping(paragraph);
        const Line* previous = nullptr;
        for (const Line& line : paragraph) {
            const bool continues = previous && wrapping.continues(*previous, line);
            m_builder.append(continues ? line.text : startBlock(line), line.number);
            m_builder.append(u"\n", line.number);
            previous = &line;
        }
    }

    /// Gives the text after any marker.
    QStringView startBlock(const Line& line)
    {
        static const QRegularExpression label(uR"(^(\w+):\s+)"_s);
        m_builder.endBlock();
        m_builder.setNote(noteKind(label.match(line.text).capturedView(1)));
        const auto marker = listMarker(line);
        leaveListsBeyond(marker.hasMatch() ? line.indent : line.indent - 1);
        if (!marker.hasMatch()) {
            return line.text;
        }
        if (m_listIndents.empty() || m_listIndents.back() < line.indent) {
            m_listIndents.push_back(line.indent);
            m_builder.enterList();
        }
        m_builder.startItem(marker.capturedView(1).toInt());
        return line.text.sliced(marker.capturedLength());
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
    bool m_hasTitle = false;
};

} // namespace

Document parsePlainText(const QString& text)
{
    return PlainTextReader().read(text);
}

} // namespace core
