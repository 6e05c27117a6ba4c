#include "core/documents/rsttables.h"

#include "core/base/text.h"
#include "core/documents/splitter.h"

#include <QRegularExpression>

#include <map>

namespace core::rst {
namespace {

bool consistsOf(QStringView text, QStringView characters)
{
    return !text.isEmpty() && std::ranges::all_of(text, [&](QChar c) { return characters.contains(c); });
}

/// The offset in `text` of the character in each of the editor's columns.
std::vector<qsizetype> offsetsByColumn(QStringView text)
{
    std::vector<qsizetype> offsets;
    for (qsizetype at = 0; at < text.size(); ++at) {
        offsets.insert(offsets.end(), size_t(columnsOf(text[at])), at);
    }
    return offsets;
}

/// Which columns have a corner on some rule, and so may be the edge of a cell.
std::vector<bool> gridEdges(Lines lines)
{
    std::vector<bool> edges;
    for (const Line& line : lines) {
        const auto offsets = offsetsByColumn(line.text);
        edges.resize(std::max(edges.size(), offsets.size()));
        for (size_t column = 0; column < offsets.size(); ++column) {
            const QStringView around = line.text.mid(offsets[column] - 1, 3);
            if (line.text[offsets[column]] == u'+' && (around.contains(u'-') || around.contains(u'='))) {
                edges[column] = true;
            }
        }
    }
    return edges;
}

/// A cell that spans rows stands in the first of them.
Table gridTable(Lines lines)
{
    const std::vector<bool> edges = gridEdges(lines);
    Table table;
    std::map<size_t, std::pair<size_t, size_t>> open; // From a cell's left edge to its row and place.
    bool ruled = true;
    for (const Line& line : lines) {
        const auto offsets = offsetsByColumn(line.text);
        for (size_t left = 0, right = 1, place = 0; right < offsets.size(); ++right) {
            if (right + 1 < offsets.size()
                && !(edges[right] && consistsOf(line.text.sliced(offsets[right], 1), u"+|"))) {
                continue;
            }
            const QStringView part = line.text.first(offsets[right]).mid(offsets[left] + 1);
            if (line.text[offsets[left]] == u'+' && consistsOf(part, u"-=")) {
                open.erase(open.lower_bound(left), open.lower_bound(right));
                table.headerRows = part.front() == u'=' ? table.rows.size() : table.headerRows;
                ruled = true;
            } else {
                if (!open.contains(left)) {
                    table.rows.resize(table.rows.size() + (std::exchange(ruled, false) ? 1 : 0));
                    table.rows.back().resize(std::max(table.rows.back().size(), place + 1));
                    open[left] = {table.rows.size() - 1, place};
                }
                table.rows[open[left].first][open[left].second].push_back(Line::from(part, line.number));
            }
            left = right;
            ++place;
        }
    }
    return table;
}

/// Cuts a line where the columns of a simple table start, though never through a word.
std::vector<QStringView> simpleCells(const Line& line, const Line& border)
{
    const auto offsets = offsetsByColumn(line.text);
    std::vector<QStringView> cells;
    qsizetype begin = 0;
    for (qsizetype start = border.text.indexOf(u" ="); start >= 0; start = border.text.indexOf(u" =", start + 1)) {
        const qsizetype column = std::max<qsizetype>(start + 1 + border.indent - line.indent, 0);
        const qsizetype end = column < std::ssize(offsets) ? offsets[size_t(column)] : line.text.size();
        const bool spans = end > 0 && end < line.text.size() && line.text[end - 1] != u' ';
        cells.push_back(spans ? QStringView() : line.text.sliced(begin, end - begin));
        begin = spans ? begin : end;
        if (begin == line.text.size()) {
            return cells;
        }
    }
    cells.push_back(line.text.sliced(begin));
    return cells;
}

Table takeSimpleTable(Lines& lines)
{
    const Line border = take(lines, 1).front();
    Table table;
    while (!lines.empty()) {
        const Line line = take(lines, 1).front();
        if (consistsOf(line.text, u"= ")) {
            if (lines.empty() || lines.front().isBlank()) {
                break;
            }
            table.headerRows = table.rows.size();
        } else if (!line.isBlank() && !consistsOf(line.text, u"- ")) {
            const auto cells = simpleCells(line, border);
            // A line whose first column is blank continues the row above.
            if (table.rows.empty() || line.indent < border.indent + border.text.indexOf(u' ')) {
                table.rows.emplace_back();
            }
            auto& row = table.rows.back();
            row.resize(std::max(row.size(), cells.size()));
            for (size_t place = 0; place < cells.size(); ++place) {
                row[place].push_back({cells[place].trimmed(), 0, line.number});
            }
        }
    }
    return table;
}

/// The items of a bullet list, without their bullets.
std::vector<Lines> itemsOf(Lines list)
{
    std::vector<Lines> items;
    for (takeWhile(list, &Line::isBlank); !list.empty();) {
        items.push_back(takeItem(list));
        if (Line& first = items.back().front(); consistsOf(first.text.first(1), u"*-+")) {
            first.skip(1);
        }
    }
    return items;
}

} // namespace

Table takeDrawnTable(Lines& lines)
{
    static const QRegularExpression simpleBorder(uR"(^=++ ++=[= ]*+$)"_s);
    const QStringView first = lines.front().text;
    if (first.startsWith(u"+-") && consistsOf(first, u"+-") && lines.size() > 1 && lines[1].text.startsWith(u'|')) {
        return gridTable(takeWhile(lines, [](const Line& line) { return consistsOf(line.text.left(1), u"+|"); }));
    }
    return first.startsWith(u'=') && simpleBorder.match(first).hasMatch() ? takeSimpleTable(lines) : Table();
}

Table listTable(Lines body)
{
    Table table;
    for (const Lines row : itemsOf(body)) {
        table.rows.emplace_back();
        for (const Lines cell : itemsOf(row)) {
            table.rows.back().emplace_back(cell.begin(), cell.end());
        }
    }
    return table;
}

Table csvTable(Lines body)
{
    Table table;
    bool quoted = false;
    for (const Line& line : body) {
        if (!quoted && !line.isBlank()) {
            table.rows.emplace_back(1);
        }
        for (qsizetype begin = 0, at = 0; !line.isBlank() && at <= line.text.size(); ++at) {
            if (at < line.text.size() && (quoted || line.text[at] != u',')) {
                quoted = quoted != (line.text[at] == u'"');
                continue;
            }
            Cell& cell = table.rows.back().back();
            QStringView text = line.text.sliced(begin, at - begin).trimmed();
            const bool opens = cell.empty() && text.startsWith(u'"');
            text = text.sliced(opens ? 1 : 0);
            text.chop((opens || !cell.empty()) && !quoted && text.endsWith(u'"') ? 1 : 0);
            cell.push_back({text.trimmed(), 0, line.number});
            if (at < line.text.size()) {
                table.rows.back().emplace_back();
            }
            begin = at + 1;
        }
    }
    return table;
}

} // namespace core::rst
