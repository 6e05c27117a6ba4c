#include "core/tables/sheet.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/tables/csv.h"
#include "core/tables/formats.h"
#include "core/tables/zip.h"

#include <QFileInfo>

#include <algorithm>

namespace core {
namespace {

bool isFilled(const QString& cell)
{
    return !QStringView(cell).trimmed().isEmpty();
}

qsizetype filledCells(const SheetRow& row)
{
    return std::ranges::count_if(row.cells, isFilled);
}

bool isWorkbook(const QString& ending)
{
    return ending == "xlsx"_L1 || ending == "xlsm"_L1 || ending == "ods"_L1;
}

/// In a single column, only an empty row tells a title from the header.
size_t findHeaderOfList(std::span<const SheetRow> rows)
{
    constexpr size_t mostTitleRows = 3;
    const auto isGapAfter = [&](size_t row) { return rows[row + 1].number > rows[row].number + 1; };
    for (size_t row = 0; row < mostTitleRows && row + 2 < rows.size(); ++row) {
        if (isGapAfter(row) && !isGapAfter(row + 1) && rows[row + 1].cell(0).size() < rows[row + 2].cell(0).size()
            && rows[row + 1].cell(0).count(u' ') < 2) {
            return row + 1;
        }
    }
    return 0;
}

} // namespace

void Sheet::add(SheetRow row)
{
    while (!row.cells.isEmpty() && !isFilled(row.cells.constLast())) {
        row.cells.removeLast();
    }
    if (!row.cells.isEmpty()) {
        rows.push_back(std::move(row));
    }
}

Error tooManyCells(const QString& fileName)
{
    return {ErrorCode::TooLarge,
            tr("%1 has more than the limit of %2 cells.").arg(fileName, QString::number(maxCells))};
}

Error tooMuchText(const QString& fileName)
{
    return {
        ErrorCode::TooLarge,
        tr("The cells of %1 hold more than the limit of %2 characters.").arg(fileName, QString::number(maxCellText))};
}

Error noSheets(const QString& fileName)
{
    return {ErrorCode::BadInput, tr("%1 is not a workbook: it has no sheets.").arg(fileName)};
}

bool isTableFile(const QString& path)
{
    const QString ending = QFileInfo(path).suffix().toLower();
    return isWorkbook(ending) || ending == "csv"_L1 || ending == "tsv"_L1;
}

Result<std::vector<Sheet>> readSheets(const QString& path)
{
    const auto bytes = readFile(path);
    return bytes ? readSheets(*bytes, path) : bytes.error();
}

Result<std::vector<Sheet>> readSheets(const QByteArray& bytes, const QString& path)
{
    if (isWorkbook(QFileInfo(path).suffix().toLower())) {
        auto archive = ZipArchive::open(bytes, path);
        if (!archive) {
            return archive.error();
        }
        return archive->contains(u"content.xml"_s) ? readOds(*archive) : readXlsx(*archive);
    }
    const auto text = decodeText(bytes, path);
    if (!text) {
        return text.error();
    }
    const QByteArray utf8 = text->toUtf8();
    auto sheet = parseSeparated(utf8, findSeparator(utf8), path);
    if (!sheet) {
        return sheet.error();
    }
    std::vector<Sheet> sheets;
    sheets.push_back(std::move(*sheet));
    return sheets;
}

size_t findHeader(std::span<const SheetRow> rows)
{
    constexpr size_t sampleRows = 100;
    rows = rows.first(std::min(rows.size(), sampleRows));
    std::vector<qsizetype> widths;
    for (const SheetRow& row : rows) {
        if (const qsizetype filled = filledCells(row); filled > 1) {
            widths.push_back(filled);
        }
    }
    if (widths.size() * 20 <= rows.size()) {
        return findHeaderOfList(rows);
    }
    std::ranges::sort(widths);
    const qsizetype usual = widths[widths.size() / 2];
    // A header may leave a few columns unnamed. A note such as "Exported, 2 May" is far narrower than the table.
    const auto header = std::ranges::find_if(rows, [&](const SheetRow& row) {
        const qsizetype filled = filledCells(row);
        return filled >= usual || (filled > 1 && row.cells.size() >= usual) || (filled > 2 && filled * 3 >= usual * 2);
    });
    return size_t(header - rows.begin());
}

QString columnLetters(qsizetype column)
{
    QString letters;
    for (; column >= 0; column = column / 26 - 1) {
        letters.prepend(QChar(char16_t(u'A' + column % 26)));
    }
    return letters;
}

} // namespace core
