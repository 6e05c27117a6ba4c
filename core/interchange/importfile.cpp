#include "core/interchange/importfile.h"

#include "core/base/files.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "core/interchange/fret.h"
#include "core/interchange/labelstudio.h"
#include "core/interchange/pairs.h"
#include "core/interchange/reqifrecords.h"
#include "core/interchange/sheetcolumns.h"
#include "core/tables/csv.h"

#include <QFileInfo>

namespace core {
namespace {

struct Name {
    QLatin1String name;
    ImportFormat format;
};

constexpr std::array names = {
    Name{"jsonl"_L1, ImportFormat::Records},
    Name{"study"_L1, ImportFormat::Records},
    Name{"csv"_L1, ImportFormat::Table},
    Name{"xlsx"_L1, ImportFormat::Table},
    Name{"reqif"_L1, ImportFormat::Reqif},
    Name{"fret"_L1, ImportFormat::Fret},
    Name{"label-studio"_L1, ImportFormat::LabelStudio},
    Name{"nl2spec"_L1, ImportFormat::Nl2spec},
    Name{"chat"_L1, ImportFormat::Chat},
    Name{"reply"_L1, ImportFormat::Reply},
};

std::optional<ImportFormat> formatByEnding(const QString& path)
{
    if (QFileInfo(path).suffix().startsWith("reqif"_L1, Qt::CaseInsensitive)) {
        return ImportFormat::Reqif;
    }
    return isTableFile(path) ? std::optional(ImportFormat::Table) : std::nullopt;
}

/// Such as what a spreadsheet saves as text, or CSV on standard input.
bool looksLikeTable(QStringView text)
{
    const QByteArray start = text.toUtf8();
    const std::vector<SheetRow> rows = firstRows(start, findSeparator(start));
    const QStringList header = rows.empty() ? QStringList() : rows[findHeader(rows)].cells;
    return header.size() > 1 && std::ranges::any_of(header, namesSentences);
}

/// Goes by the names of the fields, so that a damaged file is still refused as what it is.
ImportFormat formatByContent(const QString& text)
{
    QStringView start = QStringView(text).trimmed();
    while (isAside(start) && start.contains(u'\n')) {
        start = start.sliced(start.indexOf(u'\n')).trimmed();
    }
    const auto has = [&](QLatin1String key) {
        const qsizetype at = start.indexOf(key);
        return at > 0 && start[at - 1] != u'\\';
    };
    if (looksLikeRecords(text)) {
        return ImportFormat::Records;
    }
    if (!start.startsWith(u'{') && !start.startsWith(u'[')) {
        if (looksLikeNl2spec(text)) {
            return ImportFormat::Nl2spec;
        }
        return !start.contains(u"```") && looksLikeTable(start.left(1 << 20)) ? ImportFormat::Table
                                                                              : ImportFormat::Reply;
    }
    if (has("\"reqid\""_L1) && has("\"fulltext\""_L1)) {
        return ImportFormat::Fret;
    }
    if (has("\"from_name\""_L1) || (has("\"data\""_L1) && (has("\"annotations\""_L1) || has("\"predictions\""_L1)))) {
        return ImportFormat::LabelStudio;
    }
    return has("\"messages\""_L1) && has("\"role\""_L1) ? ImportFormat::Chat : ImportFormat::Reply;
}

Result<std::vector<ImportPart>> onePart(Result<std::vector<Record>> records)
{
    if (records && records->empty()) {
        return Error{ErrorCode::BadInput, tr("it holds no records")};
    }
    if (!records) {
        return records.error();
    }
    std::vector<ImportPart> parts(1);
    parts.front().records = std::move(*records);
    return parts;
}

Result<std::vector<ImportPart>> partsOfText(const QString& text, ImportFormat format)
{
    if (format == ImportFormat::Fret || format == ImportFormat::LabelStudio) {
        const auto json = parseJson(text.toUtf8());
        if (!json) {
            return json.error();
        }
        return format == ImportFormat::Fret ? onePart(readFret(*json)) : readLabelStudio(*json);
    }
    if (format == ImportFormat::Nl2spec || format == ImportFormat::Chat) {
        return onePart(format == ImportFormat::Chat ? readChat(text) : readNl2spec(text));
    }
    return onePart(readRecords(text));
}

Result<ImportFile> loadTables(const QString& path, const QByteArray& bytes, ImportFormat format)
{
    ImportFile file{path, format};
    if (format == ImportFormat::Reqif) {
        auto sheet = reqifSheet(bytes, path);
        if (!sheet) {
            return importError(path, sheet.error().message);
        }
        file.parts.push_back({.sheet = std::move(*sheet)});
        return file;
    }
    auto sheets = readSheets(bytes, path);
    if (!sheets) {
        return sheets.error();
    }
    for (Sheet& sheet : *sheets) {
        file.parts.push_back({sheet.name, std::move(sheet)});
    }
    return file;
}

} // namespace

QStringList importFormatNames()
{
    QStringList all;
    std::ranges::transform(names, std::back_inserter(all), &Name::name);
    return all;
}

std::optional<ImportFormat> findImportFormat(const QString& name)
{
    const auto* found = std::ranges::find_if(names, [&](const Name& each) { return each.name == name; });
    return found == names.end() ? std::nullopt : std::optional(found->format);
}

QString importFormatLabel(ImportFormat format)
{
    const std::array labels = {tr("Records"),      tr("A spreadsheet"),   tr("ReqIF"),         tr("FRET"),
                               tr("Label Studio"), tr("nl2spec's lines"), tr("Chat examples"), tr("A model's reply")};
    return labels.at(size_t(format));
}

QStringList ImportFile::partNames() const
{
    QStringList all;
    std::ranges::transform(parts, std::back_inserter(all), &ImportPart::name);
    return all;
}

Error importError(const QString& path, const QString& cause)
{
    return {ErrorCode::BadInput,
            tr("Cannot import %1: %2.").arg(path, cause.endsWith(u'.') ? cause.chopped(1) : cause)};
}

Result<ImportFile> loadImportFile(const QString& path, std::optional<ImportFormat> format)
{
    const auto bytes = readFile(path);
    if (!bytes) {
        return bytes.error();
    }
    format = format ? format : formatByEnding(path);
    if (format == ImportFormat::Table || format == ImportFormat::Reqif) {
        return loadTables(path, *bytes, *format);
    }
    const auto text = decodeText(*bytes, path);
    if (!text) {
        return text.error();
    }
    ImportFile file{path, format ? *format : formatByContent(*text)};
    if (file.format == ImportFormat::Table) {
        return loadTables(path, *bytes, file.format);
    }
    auto parts = partsOfText(*text, file.format);
    if (!parts && file.format != ImportFormat::Reply) {
        return importError(path, parts.error().message);
    }
    if (parts) {
        file.parts = std::move(*parts);
    } else {
        file.notRecords = importError(path, parts.error().message);
    }
    file.text = file.format == ImportFormat::Reply ? *text : QString();
    return file;
}

} // namespace core
