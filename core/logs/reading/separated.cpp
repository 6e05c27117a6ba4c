#include "core/base/text.h"
#include "core/logic/units.h"
#include "core/logs/reading/table.h"
#include "core/tables/csv.h"

#include <deque>

namespace core::logs {
namespace {

/// Cuts text into rows of cells as in RFC 4180, without copying it. libcsv, which reads our other tables, calls back
/// for every cell and copies it first.
class Rows {
public:
    Rows(Input& input, char separator)
        : m_input(input)
        , m_separator(separator)
    {
        for (const char end : {separator, '\n', '\r'}) {
            m_endsCell[quint8(end)] = true;
        }
    }

    /// False at the end. The cells stay valid until the next call, and end one beyond maxColumns.
    bool next()
    {
        m_line += m_linesInRow;
        while (!cut()) {
            if (m_atEnd) {
                return false;
            }
            m_atEnd = !m_input.more();
        }
        return true;
    }

    const std::vector<std::string_view>& cells() const { return m_cells; }
    /// Where the row begins, from 1.
    size_t line() const { return m_line; }
    /// Whether the row has an empty cell in quotation marks, which is how a lone column writes a missing value.
    bool hasQuotes() const { return m_hasQuotes; }

private:
    /// False if the text that has been read holds no whole row.
    bool cut()
    {
        const std::string_view text = m_input.rest();
        const char* at = text.data();
        const char* const end = at + text.size();
        m_cells.clear();
        m_linesInRow = 1;
        if (std::exchange(m_hasQuotes, false)) {
            m_unescaped.clear();
        }
        for (;; ++at) {
            const char* start = at;
            while (at != end && !m_endsCell[quint8(*at)]) {
                ++at;
            }
            std::string_view cell = trimmed({start, at});
            if (cell.starts_with('"') && !takeQuoted(cell, at, end)) {
                return false;
            }
            if (m_cells.size() <= maxColumns) {
                m_cells.push_back(cell);
            }
            if (at == end || *at != m_separator) {
                break;
            }
        }
        if (text.empty() || (!m_atEnd && end - at < 2)) {
            return false;
        }
        const bool isPair = end - at >= 2 && at[0] == '\r' && at[1] == '\n';
        m_input.consume(size_t(at - text.data()) + size_t(at != end) + size_t(isPair));
        return true;
    }

    /// Reads anew a cell that opens with a quotation mark, and moves `at` to its end.
    bool takeQuoted(std::string_view& cell, const char*& at, const char* end)
    {
        const char* const start = cell.data() + 1;
        const char* close = std::find(start, end, '"');
        bool escapes = false;
        for (; end - close >= 2 && close[1] == '"'; close = std::find(close + 2, end, '"')) {
            escapes = true;
        }
        if (close == end) {
            return false;
        }
        m_hasQuotes = true;
        m_linesInRow += size_t(std::count(start, close, '\n'));
        cell = trimmed({start, close});
        if (escapes) {
            const QByteArray plain = QByteArray(cell.data(), qsizetype(cell.size())).replace("\"\"", "\"");
            cell = m_unescaped.emplace_back(plain.toStdString());
        }
        at = std::find_if(close + 1, end, [this](char c) { return m_endsCell[quint8(c)]; });
        return true;
    }

    Input& m_input;
    char m_separator;
    std::array<bool, 256> m_endsCell{};
    std::vector<std::string_view> m_cells;
    std::deque<std::string> m_unescaped;
    size_t m_line = 1;
    size_t m_linesInRow = 0;
    bool m_hasQuotes = false;
    bool m_atEnd = false;
};

bool isBlank(std::span<const std::string_view> cells)
{
    return std::ranges::all_of(cells, &std::string_view::empty);
}

/// The units of a row that has no number and a unit or dash for its time, as loggers put below the header.
/// Otherwise empty.
QStringList unitsIn(const std::vector<std::string_view>& cells, int time)
{
    QStringList units;
    for (const std::string_view cell : cells) {
        QString unit = textFrom(cell);
        unit.removeIf([](QChar c) { return u"[]()"_s.contains(c); });
        if (Decimal::read(cell)) {
            return {};
        }
        units << unit;
    }
    const bool hasDash = size_t(time) < cells.size() && cells[size_t(time)] == "-";
    return hasDash || ticksIn(logic::unitInHeading(units.value(time))) > 0 ? units : QStringList();
}

/// The separator, and the line of the header.
std::pair<char, size_t> findTable(std::string_view start)
{
    constexpr size_t mostLines = 100;
    size_t length = 0;
    for (size_t line = 0; line < mostLines && length < start.size(); ++line) {
        length = std::min(start.find_first_of("\r\n", length), start.size() - 1) + 1;
    }
    const QByteArray sample
        = QByteArray::fromStdString(std::string(start.substr(0, length))).replace("\r\n", "\n").replace('\r', '\n');
    const char separator = findSeparator(sample);
    std::vector<SheetRow> rows = firstRows(sample, separator);
    const auto isComment = [](const SheetRow& row) { return row.cell(0).startsWith(u'#'); };
    // A header may be written as a comment, and then numbers follow it directly.
    const auto body = std::ranges::find_if_not(rows, isComment);
    if (body != rows.begin() && body != rows.end()) {
        rows.erase(rows.begin(), Decimal::read(body->cell(0).trimmed().toStdString()) ? body - 1 : body);
    }
    return {separator, rows.empty() ? 1 : size_t(rows[findHeader(rows)].line)};
}

} // namespace

Result<Log> readSeparated(Input& input, const Settings& settings)
{
    const auto [separator, headerLine] = findTable(input.rest());
    const size_t rowBytes = input.rest().size() / (size_t(std::ranges::count(input.rest(), '\n')) + 1) + 1;
    Rows rows(input, separator);
    while (rows.next() && rows.line() < headerLine) { }
    if (rows.cells().size() > maxColumns) {
        return input.badLine(rows.line(), tooManyColumns());
    }
    const std::vector<std::string> header(rows.cells().begin(), rows.cells().end());
    if (std::ranges::all_of(header, [](const std::string& cell) { return cell.empty() || Decimal::read(cell); })) {
        return input.badLine(rows.line(), tr("A log needs a header that names its columns."));
    }
    TableBuilder table(input, settings, TableBuilder::Format::Separated);
    for (const std::string& heading : header) {
        table.addField(textFrom(heading.starts_with('#') ? heading.substr(1) : heading));
    }
    bool hasRow = rows.next();
    if (const QStringList units = hasRow ? unitsIn(rows.cells(), table.timeField()) : QStringList(); !units.isEmpty()) {
        for (size_t field = 0; field < header.size(); ++field) {
            table.setUnit(field, units.value(qsizetype(field)));
        }
        hasRow = rows.next();
    }
    if (const auto begun = table.begin(); !begun) {
        return begun.error();
    }
    table.expect(input.expectedSize() / rowBytes * 3 / 2);
    if (separator == ';') {
        table.expectDecimalCommas();
    }
    for (; hasRow; hasRow = rows.next()) {
        const auto& cells = rows.cells();
        if (cells.size() > maxColumns) {
            return input.badLine(rows.line(), tooManyColumns());
        }
        const bool isComment = cells.size() < header.size() && cells.front().starts_with('#');
        if (isComment || (isBlank(cells) && (header.size() > 1 || !rows.hasQuotes()))
            || std::ranges::equal(cells, header)) {
            continue;
        }
        if (cells.size() > header.size() && !isBlank(std::span(cells).subspan(header.size()))) {
            return input.badLine(
                rows.line(), tr("The row has %1 cells, and the header only %2.").arg(cells.size()).arg(header.size()));
        }
        for (size_t field = 0; field < std::min(cells.size(), header.size()); ++field) {
            if (!cells[field].empty()) {
                table.put(field, cells[field]);
            }
        }
        if (!table.endRow()) {
            return input.badLine(rows.line(), table.problem());
        }
    }
    if (!input.rest().empty()) {
        return input.badLine(rows.line(), tr("A quoted cell is not closed."));
    }
    return table.finish(separator == '\t' ? u"TSV"_s : u"CSV"_s);
}

} // namespace core::logs
