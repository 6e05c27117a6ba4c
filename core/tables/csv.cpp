#include "core/tables/csv.h"

#include "core/base/text.h"
#include "core/tables/formats.h"

#include <csv.h>

#include <algorithm>
#include <map>
#include <optional>

namespace core {
namespace {

constexpr qsizetype sampleBytes = qsizetype(64) * 1024;

std::optional<char> declaredSeparator(QByteArrayView text)
{
    if (text.size() > 5 && text.startsWith("sep=") && (text[5] == '\n' || text[5] == '\r')) {
        return text[4];
    }
    return std::nullopt;
}

/// One pass of libcsv over a text.
class Parser {
public:
    enum class Outcome { Read, BadQuote, TooLarge };

    Parser(char separator, char quote)
    {
        csv_init(&m_parser, strict);
        csv_set_delim(&m_parser, static_cast<unsigned char>(separator));
        csv_set_quote(&m_parser, static_cast<unsigned char>(quote));
        csv_set_blk_size(&m_parser, sampleBytes);
    }
    ~Parser() { csv_free(&m_parser); }
    Q_DISABLE_COPY_MOVE(Parser)

    Outcome read(QByteArrayView text)
    {
        bool skip = declaredSeparator(text).has_value();
        while (!text.isEmpty()) {
            const qsizetype end = text.indexOf('\n');
            const QByteArrayView line = end < 0 ? text : text.first(end + 1);
            text = text.sliced(line.size());
            ++m_line;
            if (std::exchange(skip, false)) {
                m_row.line = m_line + 1;
            } else if (!feed(line.endsWith("\r\n") ? line.chopped(2) : line)
                       || (line.endsWith("\r\n") && !feed("\n"))) {
                return Outcome::BadQuote;
            }
            if (m_cells > maxCells) {
                return Outcome::TooLarge;
            }
        }
        return csv_fini(&m_parser, endCell, endRow, this) == 0 ? Outcome::Read : Outcome::BadQuote;
    }

    /// Where the row that is being read begins.
    int line() const { return m_row.line; }

    Sheet sheet;
    std::vector<qsizetype> widths; ///< Of each of the sheet's rows, with its empty cells.

private:
    static constexpr unsigned char strict = CSV_STRICT | CSV_STRICT_FINI | CSV_REPALL_NL;

    bool feed(QByteArrayView bytes)
    {
        const auto parse = [&](qsizetype size) {
            bytes = bytes.sliced(qsizetype(csv_parse(&m_parser, bytes.data(), size_t(size), endCell, endRow, this)));
        };
        for (parse(bytes.size()); !bytes.isEmpty(); parse(bytes.size())) {
            if (m_parser.quoted || csv_error(&m_parser) != CSV_EPARSE) {
                return false;
            }
            // Within a cell that is not quoted, a quotation mark is plain text: a 5" pipe.
            csv_set_opts(&m_parser, CSV_REPALL_NL);
            parse(1);
            csv_set_opts(&m_parser, strict);
        }
        return true;
    }

    static void endCell(void* bytes, size_t size, void* data)
    {
        auto& self = *static_cast<Parser*>(data);
        if (++self.m_cells <= maxCells) {
            const QString cell = QString::fromUtf8(static_cast<const char*>(bytes), qsizetype(size));
            self.m_row.cells.append(cell.startsWith(u'\'') && looksLikeFormula(cell) ? cell.sliced(1) : cell);
        }
    }

    static void endRow(int, void* data)
    {
        auto& self = *static_cast<Parser*>(data);
        const qsizetype width = self.m_row.cells.size();
        self.sheet.add(std::exchange(self.m_row, {.number = self.m_row.number + 1, .line = self.m_line + 1}));
        self.widths.resize(self.sheet.rows.size(), width);
    }

    csv_parser m_parser{};
    SheetRow m_row{.number = 1, .line = 1};
    int m_line = 0;
    qsizetype m_cells = 0;
};

struct Parsed {
    Parser::Outcome outcome;
    int line;
    Sheet sheet;
    std::vector<qsizetype> widths;
};

Parsed parse(QByteArrayView text, char separator)
{
    const auto quotedWith = [&](char quote) {
        Parser parser(separator, quote);
        const Parser::Outcome outcome = parser.read(text);
        return Parsed{outcome, parser.line(), std::move(parser.sheet), std::move(parser.widths)};
    };
    Parsed parsed = quotedWith('"');
    // Spreadsheets quote the cells of tab-separated text, but text/tab-separated-values itself has no quoting.
    return separator == '\t' && parsed.outcome == Parser::Outcome::BadQuote ? quotedWith('\0') : std::move(parsed);
}

/// Whole lines from the start.
QByteArrayView sampleOf(QByteArrayView text)
{
    if (text.size() <= sampleBytes) {
        return text;
    }
    const qsizetype end = text.first(sampleBytes).lastIndexOf('\n');
    return text.first(end < 0 ? sampleBytes : end + 1);
}

/// How much of a table the separator makes of the text: 0 for none.
double regularity(QByteArrayView sample, char separator)
{
    const Parsed parsed = parse(sample, separator);
    std::map<qsizetype, int> rowsOfWidth;
    qsizetype cut = 0;
    int alike = 0;
    for (const qsizetype width : parsed.widths) {
        if (width > 1) {
            ++cut;
            alike = std::max(alike, ++rowsOfWidth[width]);
        }
    }
    return cut * 3 > std::ssize(parsed.widths) ? double(cut + alike) / double(parsed.widths.size()) : 0;
}

} // namespace

char findSeparator(QByteArrayView text)
{
    if (const auto declared = declaredSeparator(text)) {
        return *declared;
    }
    char best = ',';
    double bestScore = 0;
    // A comma loses a tie with the first two, since it also occurs in prose and in numbers.
    for (const char separator : {'\t', ';', ',', '|'}) {
        if (const double score = regularity(sampleOf(text), separator); score > bestScore) {
            best = separator;
            bestScore = score;
        }
    }
    return best;
}

std::vector<SheetRow> firstRows(QByteArrayView text, char separator)
{
    return parse(sampleOf(text), separator).sheet.rows;
}

Result<Sheet> parseSeparated(QByteArrayView text, char separator, const QString& fileName)
{
    Parsed parsed = parse(text, separator);
    if (parsed.outcome == Parser::Outcome::TooLarge) {
        return tooManyCells(fileName);
    }
    if (parsed.outcome == Parser::Outcome::BadQuote) {
        return Error{ErrorCode::BadInput,
                     tr("%1, line %2: a quoted cell is not closed, or a quotation mark within it is not doubled.")
                         .arg(fileName, QString::number(parsed.line))};
    }
    return std::move(parsed.sheet);
}

bool looksLikeFormula(QStringView cell)
{
    const auto* first = std::ranges::find_if(cell, [](QChar letter) { return letter != u'\''; });
    return first != cell.end() && QStringView(u"=+-@\t\r").contains(*first);
}

} // namespace core
