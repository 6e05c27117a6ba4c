#include "core/interchange/sheetrecords.h"

#include "core/base/text.h"
#include "core/documents/words.h"
#include "core/interchange/recordfields.h"

#include <QRegularExpression>

namespace core {
namespace {

/// The name of the verdict that a cell stands for, or else the cell.
QString verdictInSheet(const QString& cell)
{
    static const QRegularExpression yes(u"^(accept|approved?|yes|y|true|x|1)$"_s);
    static const QRegularExpression no(u"^(reject|no|n|false|0)$"_s);
    const QString word = cell.toLower();
    if (word.contains(yes) || word.contains(no)) {
        return verdictName(word.contains(yes) ? RecordVerdict::Accepted : RecordVerdict::Rejected);
    }
    return cell;
}

RecordFields fieldsOf(const SheetRow& row, const SheetColumns& columns)
{
    static const QRegularExpression firstNumber(uR"(\d+)"_s);
    RecordFields fields;
    for (auto column = columns.byField.begin(); column != columns.byField.end(); ++column) {
        const QString cell = row.cell(*column).trimmed();
        if (isBlankCell(cell)) {
            continue;
        }
        if (column.key() == "line"_L1) { // People write 5, "7,8" and "7-8".
            fields.insert(column.key(), firstNumber.match(cell).captured());
        } else {
            fields.insert(column.key(), column.key() == "verdict"_L1 ? verdictInSheet(cell) : cell);
        }
    }
    return fields;
}

} // namespace

bool isBlankCell(const QString& cell)
{
    return cell.isEmpty() || (cell.size() == 1 && QStringView(u"-–—/?").contains(cell.front()))
        || cell.compare("n/a"_L1, Qt::CaseInsensitive) == 0;
}

std::optional<Category> categoryInSheet(const QString& cell)
{
    if (const auto category = parseCategory(cell)) {
        return category;
    }
    std::optional<Category> found;
    for (QString word : words::split(cell)) {
        word.chop(word.endsWith(u's') ? 1 : 0);
        for (const Category category : allCategories) {
            // Only the last word of a name tells it from the others.
            const QString own = categoryName(category).section(u' ', -1);
            if (word == own || words::differByTypo(word, own)) {
                if (found.value_or(category) != category) {
                    return std::nullopt;
                }
                found = category;
            }
        }
    }
    return found;
}

Result<std::vector<Record>> readSheetRecords(const Sheet& sheet, const SheetColumns& columns, QStringList& warnings)
{
    const auto body = std::span(sheet.rows).subspan(columns.firstRow);
    if (columns.of(u"sentence"_s) < 0 && !body.empty()) {
        return Error{ErrorCode::BadInput, tr("no column seems to hold the sentences; choose it, or call it \"text\"")};
    }
    std::vector<Record> records;
    QSet<QString> unknownCategories;
    for (const SheetRow& row : body) {
        RecordFields fields = fieldsOf(row, columns);
        if (row.cells == columns.header) { // Repeated, as at the top of each printed page.
            continue;
        }
        if (!fields.contains(u"sentence"_s) && !fields.contains(u"suggested"_s)) {
            if (fields.contains(u"formula"_s)) {
                warnings << tr("Row %1 has a formula but no sentence, and is left out.").arg(row.number);
            }
            continue;
        }
        const QString given = fields.value(u"category"_s);
        const auto category = categoryInSheet(given);
        if (!category && !unknownCategories.contains(given)) {
            unknownCategories << given;
            warnings << tr("\"%1\", first in row %2, is none of the four categories. Such rows get no category.")
                            .arg(given.simplified(), QString::number(row.number));
        }
        fields.insert(u"category"_s, categoryName(category.value_or(Category::None)));
        auto record = recordFromFields(fields, row.number);
        if (!record) {
            return Error{ErrorCode::BadInput,
                         tr("row %1: %2").arg(QString::number(row.number), record.error().message)};
        }
        records.push_back(std::move(*record));
    }
    return records;
}

} // namespace core
