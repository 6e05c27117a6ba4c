#include "core/tables/writing.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/tables/csv.h"
#include "core/tables/sheet.h"
#include "core/tables/zip.h"

#include <QDir>
#include <QFile>
#include <QLocale>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QXmlStreamReader>

#include <xlsxwriter.h>

#include <algorithm>
#include <cmath>

namespace core {
namespace {

QByteArray csvCell(const TableCell& cell)
{
    if (const double* number = std::get_if<double>(&cell)) {
        return std::isfinite(*number) ? QByteArray::number(*number, 'f', QLocale::FloatingPointShortest) : QByteArray();
    }
    const auto& text = std::get<QString>(cell);
    QByteArray bytes = (looksLikeFormula(text) ? u'\'' + text : text).toUtf8();
    // Other separators are quoted too, for a spreadsheet that expects one of them.
    const bool plain = !bytes.startsWith(' ') && !bytes.endsWith(' ')
        && std::string_view(bytes.constData(), size_t(bytes.size())).find_first_of(",;|\t\"\r\n")
            == std::string_view::npos;
    return plain ? bytes : '"' + bytes.replace('"', "\"\"") + '"';
}

void appendCsvRow(QByteArray& bytes, const std::vector<TableCell>& row)
{
    for (const TableCell& cell : row) {
        bytes += (&cell == row.data() ? "" : ",") + csvCell(cell);
    }
    bytes += "\r\n";
}

/// libxlsxwriter escapes control characters as _x0001_, but not text that already looks like such an escape.
QByteArray xlsxText(QString text)
{
    static const QRegularExpression lookalike(u"_(?=x[0-9A-Fa-f]{4}_)"_s);
    text.replace(lookalike, u"_x005F_"_s);
    for (const char16_t forbidden : {u'\0', u'\xFFFE', u'\xFFFF'}) {
        text.replace(QChar(forbidden), u"_x%1_"_s.arg(int(forbidden), 4, 16, QChar(u'0')));
    }
    return text.toUtf8();
}

Result<> addSheet(lxw_workbook* workbook, const Table& table, lxw_format* headerFormat, lxw_format* bodyFormat)
{
    lxw_worksheet* sheet = workbook_add_worksheet(workbook, table.name.toUtf8().constData());
    if (!sheet) {
        return Error{ErrorCode::BadInput, tr("A sheet cannot be named “%1”.").arg(table.name)};
    }
    const std::vector<TableCell> header(table.header.begin(), table.header.end());
    std::vector<qsizetype> widths;
    for (lxw_row_t row = 0; row <= table.rows.size(); ++row) {
        const std::vector<TableCell>& cells = row == 0 ? header : table.rows[row - 1];
        widths.resize(std::max(widths.size(), cells.size()));
        lxw_format* format = row == 0 ? headerFormat : bodyFormat;
        for (size_t column = 0; column < cells.size(); ++column) {
            lxw_error error = LXW_NO_ERROR;
            if (const QString* text = std::get_if<QString>(&cells[column])) {
                error = worksheet_write_string(sheet, row, lxw_col_t(column), xlsxText(*text).constData(), format);
                widths[column] = std::max(widths[column], text->size());
            } else if (const double number = std::get<double>(cells[column]); std::isfinite(number)) {
                error = worksheet_write_number(sheet, row, lxw_col_t(column), number, format);
            }
            if (error != LXW_NO_ERROR) {
                return Error{ErrorCode::TooLarge,
                             tr("Cell %1%2 of sheet “%3” does not fit a workbook: %4")
                                 .arg(columnLetters(qsizetype(column)), QString::number(row + 1), table.name,
                                      QString::fromUtf8(lxw_strerror(error)))};
            }
        }
    }
    for (size_t column = 0; column < widths.size(); ++column) {
        const double characters = std::clamp(double(widths[column]) + 2, 9.0, 70.0);
        worksheet_set_column(sheet, lxw_col_t(column), lxw_col_t(column), characters, nullptr);
    }
    worksheet_freeze_panes(sheet, 1, 0);
    return Done{};
}

/// libxlsxwriter packs its temporary files without noticing that one was cut off by a full disk.
bool isWhole(const QByteArray& workbook)
{
    auto zip = ZipArchive::open(workbook, {}, std::numeric_limits<qint64>::max() / 2);
    return zip && std::ranges::all_of(zip->names(), [&](const QString& name) {
               const auto part = zip->read(name);
               QXmlStreamReader xml(part ? part->left(4096) : QByteArray());
               return xml.readNextStartElement()
                   && part->right(200).trimmed().endsWith(QByteArray("</" + xml.qualifiedName().toUtf8() + '>'));
           });
}

} // namespace

QByteArray writeCsv(const Table& table)
{
    QByteArray bytes = "\xEF\xBB\xBF";
    appendCsvRow(bytes, {table.header.begin(), table.header.end()});
    for (const std::vector<TableCell>& row : table.rows) {
        appendCsvRow(bytes, row);
    }
    return bytes;
}

Result<QByteArray> writeXlsx(std::span<const Table> tables)
{
    // This version of libxlsxwriter writes only to a named file.
    const QTemporaryDir folder;
    if (!folder.isValid()) {
        return Error{ErrorCode::Storage, tr("Cannot write the workbook: %1.").arg(folder.errorString())};
    }
    const QString path = folder.filePath(u"workbook.xlsx"_s);
    lxw_workbook* workbook = workbook_new(QFile::encodeName(path).constData());
    Q_CHECK_PTR(workbook);
    lxw_format* header = workbook_add_format(workbook);
    format_set_bold(header);
    lxw_format* body = workbook_add_format(workbook);
    format_set_text_wrap(body);
    format_set_align(body, LXW_ALIGN_VERTICAL_TOP);
    for (const Table& table : tables) {
        if (const auto added = addSheet(workbook, table, header, body); !added) {
            lxw_workbook_free(workbook);
            return added.error();
        }
    }
    if (const lxw_error error = workbook_close(workbook); error != LXW_NO_ERROR) {
        return Error{ErrorCode::Storage,
                     tr("Cannot write the workbook: %1").arg(QString::fromUtf8(lxw_strerror(error)))};
    }
    auto bytes = readFile(path);
    if (bytes && !isWhole(*bytes)) {
        return Error{ErrorCode::DiskFull,
                     tr("Cannot write the workbook. Is the disk that holds %1 full?").arg(QDir::tempPath())};
    }
    return bytes;
}

} // namespace core
