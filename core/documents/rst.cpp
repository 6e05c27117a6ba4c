#include "core/base/text.h"
#include "core/documents/formats.h"
#include "core/documents/rstinline.h"
#include "core/documents/rsttables.h"

#include <QRegularExpression>

namespace core::rst {
namespace {

QString withoutTabs(const QString& text)
{
    constexpr qsizetype tabWidth = 8;
    QString expanded;
    expanded.reserve(text.size());
    qsizetype lineStart = 0;
    for (const QChar character : text) {
        if (character == u'\t') {
            expanded.resize(expanded.size() + tabWidth - (expanded.size() - lineStart) % tabWidth, u' ');
        } else {
            expanded += character;
            lineStart = character == u'\n' ? expanded.size() : lineStart;
        }
    }
    return expanded;
}

/// A line of one punctuation mark, repeated.
bool isAdornment(const Line& line, qsizetype shortest)
{
    return line.text.size() >= shortest && !line.text.front().isLetterOrNumber() && line.text.front() <= u'~'
        && line.text.count(line.text.front()) == line.text.size();
}

/// Captures a bullet, or else an enumerator.
QRegularExpressionMatch listMarker(const Line& line)
{
    static const QRegularExpression marker(uR"(^(?:([-*+•‣⁃])|\(?(\d{1,9}|#|[a-zA-Z]|[ivx]+|[IVX]+)[.)])(?= |$))"_s);
    return marker.match(line.text);
}

/// Captures the name of a field or option.
QRegularExpressionMatch fieldMarker(const Line& line)
{
    static const QRegularExpression marker(uR"(^:([^:`\s][^:`]*+):(?= |$))"_s);
    return marker.match(line.text);
}

/// Directives that hold no prose. Those that name another file are among them, and that file is never opened.
bool holdsNoProse(const QString& directive)
{
    static const QStringList names
        = u"image include literalinclude raw code code-block sourcecode parsed-literal highlight math toctree contents "
          "sectnum meta index role default-role title header footer youtube vimeo video graphviz digraph uml mermaid "
          "plot doctest testcode testsetup testoutput tabularcolumns autosummary sectionauthor"_s.split(u' ');
    return names.contains(directive);
}

class Reader {
public:
    explicit Reader(const QString& text)
        : m_text(withoutTabs(text))
        , m_inline(m_text, m_builder)
    {
    }

    Result<Document> read()
    {
        std::vector<Line> lines;
        for (const QStringView line : QStringView(m_text).split(u'\n')) {
            lines.push_back(Line::from(line, int(lines.size()) + 1));
        }
        readBody(lines);
        if (m_inline.overflowed()) {
            return Error{ErrorCode::TooLarge, tr("Its substitutions expand to many times the size of the document.")};
        }
        if (m_error) {
            return *m_error;
        }
        return m_builder.finish();
    }

private:
    void readBody(Lines lines)
    {
        if (m_depth > maxBlockNesting && !lines.empty()) {
            m_error = Error{
                ErrorCode::TooLarge,
                tr("Line %1 is nested more than %2 levels deep.").arg(lines.front().number).arg(maxBlockNesting)};
        }
        ++m_depth;
        const qsizetype margin = marginOf(lines);
        for (takeWhile(lines, &Line::isBlank); !lines.empty() && !m_error; takeWhile(lines, &Line::isBlank)) {
            if (lines.front().indent > margin) {
                readBody(takeIndented(lines, margin));
            } else if (!readHeading(lines) && !readExplicit(lines) && !readList(lines) && !readField(lines)
                       && !readLineBlock(lines) && !readDrawnTable(lines)) {
                readParagraph(lines);
            }
        }
        --m_depth;
    }

    static Lines takeIndented(Lines& lines, qsizetype margin)
    {
        return takeWhile(lines, [margin](const Line& line) { return line.isBlank() || line.indent > margin; });
    }

    /// Reads text that starts after a marker and goes on at any indentation.
    void readHanging(Lines item, qsizetype markerLength)
    {
        item.front().skip(markerLength);
        if (!std::ranges::all_of(item.subspan(1), &Line::isBlank)) {
            item.front().indent = marginOf(item.subspan(1));
        }
        readBody(item);
    }

    bool readHeading(Lines& lines)
    {
        const bool overlined
            = lines.size() > 2 && isAdornment(lines[0], 2) && lines[2].text == lines[0].text && !lines[1].isBlank();
        const bool underlined = lines.size() > 1 && lines[1].indent == lines[0].indent
            && isAdornment(lines[1], std::clamp<qsizetype>(lines[0].text.size(), 2, 4));
        if (!overlined && !underlined) {
            return isAdornment(lines[0], 4) && !take(lines, 1).empty(); // A transition.
        }
        const Lines heading = take(lines, overlined ? 3 : 2);
        const QString style(overlined ? 2 : 1, heading.back().text.front());
        if (!m_headingStyles.contains(style)) {
            m_headingStyles << style;
        }
        m_builder.startHeading(std::min(int(m_headingStyles.indexOf(style)) + 1, 6));
        addText(heading.subspan(overlined ? 1 : 0, 1));
        return true;
    }

    /// Directives and footnotes. Comments, targets and substitutions leave nothing.
    bool readExplicit(Lines& lines)
    {
        static const QRegularExpression directive(uR"(^\.\. +([\w.+-]+(?::[\w.+-]+)*) ?::(?= |$))"_s);
        static const QRegularExpression footnote(uR"(^\.\. +\[[^\]\s]+\](?= |$))"_s);
        const QStringView text = lines.front().text;
        if (text != u".." && !text.startsWith(u".. ") && !text.startsWith(u"__ ")) {
            return false;
        }
        // An empty comment ends what came before, and hides nothing.
        const bool isEmpty = text == u".." && lines.size() > 1 && lines[1].isBlank();
        const Lines item = isEmpty ? take(lines, 1) : takeItem(lines);
        if (const auto name = directive.match(text); name.hasMatch()) {
            item.front().skip(name.capturedLength());
            readDirective(name.captured(1).toLower(), item);
        } else if (const auto label = footnote.match(text); label.hasMatch()) {
            readHanging(item, label.capturedLength());
        }
        return true;
    }

    void readDirective(const QString& name, Lines body)
    {
        if (holdsNoProse(name)) {
            return;
        }
        const QString note = name == "admonition"_L1 || name == "seealso"_L1 ? u"Note"_s : noteKind(name);
        const QString outerNote = m_builder.note();
        m_builder.setNote(note.isEmpty() ? outerNote : note);
        const QHash<QString, Line> options = takeOptions(body);
        // A note's text may start on its first line. Other arguments are prose only if they have several words.
        if (note.isEmpty() && (name == "figure"_L1 || !body.front().text.contains(u' '))) {
            body.front().text = {};
        }
        if (name == "list-table"_L1 || name == "csv-table"_L1) {
            addText(take(body, 1));
            readTableDirective(name == "csv-table"_L1 ? csvTable(body) : listTable(body), options);
        } else {
            readHanging(body, 0);
        }
        m_builder.setNote(outerNote);
    }

    /// Blanks the options in the head of a directive, and gives their values.
    static QHash<QString, Line> takeOptions(Lines directive)
    {
        QHash<QString, Line> options;
        Lines rest = directive.subspan(1);
        for (Line& line : takeWhile(rest, std::not_fn(&Line::isBlank))) {
            if (const auto option = fieldMarker(line); option.hasMatch()) {
                line.skip(option.capturedLength());
                options.insert(option.captured(1), line);
            }
            line.text = options.isEmpty() ? line.text : QStringView();
        }
        return options;
    }

    void readTableDirective(Table table, const QHash<QString, Line>& options)
    {
        Line header = options.value(u"header"_s);
        readTable({csvTable({&header, 1}).rows, 1});
        table.headerRows = options.value(u"header-rows"_s).text.toUInt();
        readTable(std::move(table));
    }

    /// A table may be all rules, and have no rows.
    bool readDrawnTable(Lines& lines)
    {
        const size_t before = lines.size();
        readTable(takeDrawnTable(lines));
        return lines.size() < before;
    }

    void readTable(Table table)
    {
        const bool nested = m_builder.inRow();
        for (size_t row = 0; row < table.rows.size(); ++row) {
            if (!nested) {
                m_builder.startRow(row < table.headerRows ? BlockKind::TableHeader : BlockKind::TableRow);
            }
            for (Cell& cell : table.rows[row]) {
                m_builder.startCell();
                readCell(cell);
            }
            if (!nested) {
                m_builder.endRow();
            }
        }
    }

    /// A cell of one line is a value, even if it looks like a marker: "-", "1." or "+ 5 V".
    void readCell(Cell& cell)
    {
        if (std::ranges::count_if(cell, std::not_fn(&Line::isBlank)) == 1 && !cell.front().text.startsWith(u".. ")) {
            addText(cell);
        } else {
            readBody(cell);
        }
    }

    /// "A. Smith wrote" starts no list if the sentence goes on below it.
    static bool startsItem(Lines lines)
    {
        const auto marker = listMarker(lines.front());
        return marker.hasMatch()
            && (marker.hasCaptured(1) || lines.size() == 1 || lines[1].isBlank() || lines[1].indent > lines[0].indent
                || listMarker(lines[1]).hasMatch());
    }

    bool readList(Lines& lines)
    {
        if (!startsItem(lines)) {
            return false;
        }
        m_builder.enterList();
        for (int number = 0; !lines.empty() && startsItem(lines);) {
            const auto marker = listMarker(lines.front());
            const int written = marker.capturedView(2).toInt();
            number = marker.hasCaptured(1) ? 0 : (written > 0 ? written : number + 1);
            const Lines item = takeItem(lines);
            item.front().skip(marker.capturedLength());
            item.front().indent = marginOf(item.subspan(1), item.front().indent);
            m_builder.startItem(number);
            readBody(item);
        }
        m_builder.leaveList();
        return true;
    }

    /// Fields above all prose are the page's own data, like front matter. Others read as "name: value".
    bool readField(Lines& lines)
    {
        static const QRegularExpression metadata(
            uR"(^(?:authors?|version|date|status|revision|copyright|contact|organization|orphan|tocdepth|nosearch)$)"_s,
            QRegularExpression::CaseInsensitiveOption);
        const auto marker = fieldMarker(lines.front());
        if (!marker.hasMatch()) {
            return false;
        }
        const Lines field = takeItem(lines);
        if (m_builder.hasSentences() || !marker.captured(1).contains(metadata)) {
            m_builder.enterList();
            m_builder.startItem(0);
            m_inline.read(QString(marker.captured(1) + ": "_L1), field.front().number);
            readHanging(field, marker.capturedLength());
            m_builder.leaveList();
        }
        return true;
    }

    bool readLineBlock(Lines& lines)
    {
        if (lines.front().text != u"|" && !lines.front().text.startsWith(u"| ")) {
            return false;
        }
        const Lines item = takeItem(lines);
        item.front().skip(1);
        const bool goesOn = !lines.empty() && !item.back().isBlank() && lines.front().text.startsWith(u"| ")
            && lines.front().text.sliced(1).trimmed().front().isLower();
        m_inline.read(joined(item), item.front().number);
        if (!goesOn) {
            m_builder.endBlock();
        }
        return true;
    }

    /// Also a definition's term: the indented definition follows as a block of its own.
    void readParagraph(Lines& lines)
    {
        const Line* first = lines.data();
        const Lines paragraph = takeWhile(lines, [first](const Line& line) {
            if (line.isBlank() || line.indent == first->indent) {
                return !line.isBlank();
            }
            // People also indent the rest of a sentence.
            const Line& above = *(&line - 1);
            return line.indent == above.indent
                || (line.text.front().isLower() && !endsSentence(above.text) && !above.text.endsWith(u':'));
        });
        QStringView& last = paragraph.back().text;
        if (last.endsWith(u"::")) {
            last.chop(last.size() == 2 || last.endsWith(u" ::") ? 2 : 1);
            skipLiteralBlock(lines, first->indent);
        }
        if (!first->text.startsWith(u">>> ")) {
            addText(paragraph);
        }
    }

    static void skipLiteralBlock(Lines& lines, qsizetype margin)
    {
        const Lines indented = takeIndented(lines, margin);
        if (std::ranges::all_of(indented, &Line::isBlank) && !lines.empty()) {
            takeWhile(lines, [](const Line& line) { return line.text.startsWith(u'>') || line.text.startsWith(u'$'); });
        }
    }

    static QString joined(Lines lines)
    {
        QString text;
        for (const Line& line : lines) {
            text.append(line.text).append(u'\n');
        }
        return text;
    }

    void addText(Lines lines)
    {
        m_inline.read(joined(lines), lines.front().number);
        m_builder.endBlock();
    }

    QString m_text;
    DocumentBuilder m_builder;
    InlineReader m_inline;
    QStringList m_headingStyles; ///< In order of first use, which gives their rank.
    int m_depth = 0;
    std::optional<Error> m_error;
};

} // namespace
} // namespace core::rst

core::Result<core::Document> core::parseReStructuredText(const QString& text)
{
    return rst::Reader(text).read();
}
