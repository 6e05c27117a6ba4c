#include "core/interchange/record.h"

#include "core/base/files.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "core/review/glossary.h"

#include <QRegularExpression>

#include <ranges>

namespace core {
namespace {

constexpr std::array verdictNames = {"proposed"_L1, "accepted"_L1, "rejected"_L1, "unsure"_L1, "outdated"_L1};

Json orNull(const QString& text)
{
    return text.isEmpty() ? Json() : Json(text);
}

Json quoteJson(const Quote& quote)
{
    return {{"start", quote.place ? Json(quote.place->begin) : Json()},
            {"end", quote.place ? Json(quote.place->end) : Json()},
            {"text", quote.text}};
}

Json lineJson(const Record& record, const QString& formula)
{
    Json spans = Json::array();
    std::ranges::transform(record.quotes, std::back_inserter(spans), quoteJson);
    Json atoms = Json::object();
    Json declared = Json::object();
    for (const Atom& atom : atomsInUse({.formulas = {formula}, .atoms = record.specification.atoms}, {})) {
        atoms[atom.name.toStdString()] = atom.meaning;
        if (record.terms && record.terms->glossary.contains(atom.name)) {
            Json& entry = declared[atom.name.toStdString()] = toJson(record.terms->glossary[atom.name]);
            for (const char* field : {"id", "name", "meaning"}) {
                entry.erase(field);
            }
        }
    }
    const Quote& first = record.quotes.front();
    return {{"id", record.id},
            {"document", record.document},
            {"sentence", first.text},
            {"start", spans[0]["start"]},
            {"end", spans[0]["end"]},
            {"spans", spans},
            {"verdict", verdictNames.at(size_t(record.verdict.value_or(RecordVerdict::Proposed))).data()},
            {"category", orNull(categoryName(record.specification.category))},
            {"formula", orNull(formula)},
            {"atoms", atoms},
            {"glossary", declared},
            {"time", record.terms ? toJson(record.terms->time) : Json()},
            {"line", first.line > 0 ? Json(first.line) : Json()},
            {"reason", orNull(record.reason)},
            {"explanation", orNull(record.specification.explanation)},
            {"run", orNull(record.run)},
            {"votes", record.run.isEmpty() ? Json() : Json(record.votes)},
            {"reviewers", record.reviewers}};
}

/// Lists and maps become one line each within the cell.
QString cellText(const Json& value)
{
    if (!value.is_structured()) {
        return asText(value);
    }
    QStringList lines;
    for (const auto& [key, item] : value.items()) {
        if (value.is_object()) {
            const QString text = item.is_object() ? QString::fromUtf8(dumpJson(item)) : asText(item);
            lines << QString::fromStdString(key) + (text.isEmpty() ? QString() : ": "_L1 + text);
        } else if (item.is_object()) {
            lines << u"%1-%2: %3"_s.arg(textOf(item, "start"), textOf(item, "end"), textOf(item, "text"));
        } else {
            lines << asText(item);
        }
    }
    return lines.join(u'\n');
}

QByteArray csvRow(const QStringList& cells)
{
    static const QRegularExpression computed(uR"(\A(\s*[=+\-@]|[\t\r]))"_s);
    QStringList quoted;
    for (QString cell : cells) {
        // A spreadsheet would run such a cell as a formula of its own.
        if (cell.contains(computed)) {
            cell.prepend(u'\'');
        }
        quoted << u'"' + cell.replace(u'"', "\"\""_L1) + u'"';
    }
    return quoted.join(u',').toUtf8() + "\r\n";
}

Quote readQuote(const Json& json, const char* textKey)
{
    const bool isPair = json.is_array() && json.size() == 2;
    const auto start = asInt(isPair ? json[0] : member(json, "start"));
    const auto end = asInt(isPair ? json[1] : member(json, "end"));
    return {textOf(json, textKey), start && end ? std::optional(Span{*start, *end}) : std::nullopt};
}

/// People who write these files by hand or from a sheet capitalise and pad the field names.
Json withPlainKeys(const Json& object)
{
    Json plain = Json::object();
    for (const auto& [key, value] : object.items()) {
        plain[QString::fromStdString(key).trimmed().toLower().toStdString()] = value;
    }
    return plain;
}

Result<Record> readRecord(const Json& given, int line)
{
    const auto refuse = [](const QString& message) { return Error{ErrorCode::BadInput, message}; };
    const Json json = withPlainKeys(given);
    Record record{.id = textOf(json, "id").trimmed(),
                  .document = textOf(json, "document").trimmed(),
                  .quotes = {readQuote(json, "sentence")},
                  .reason = textOf(json, "reason"),
                  .sourceLine = line};
    if (record.quotes.front().text.trimmed().isEmpty()) {
        return refuse(tr("the record has no \"sentence\""));
    }
    for (const char* key : {"verdict", "category", "formula"}) {
        if (const Json& value = member(json, key); !value.is_null() && !value.is_string()) {
            return refuse(tr("\"%1\" must be text").arg(QLatin1String(key)));
        }
    }
    for (const Json& span : elements(member(json, "spans")) | std::views::drop(1)) {
        record.quotes.push_back(readQuote(span, "text"));
    }
    if (const QString verdict = textOf(json, "verdict").trimmed(); !verdict.isEmpty()) {
        const auto* known = std::ranges::find(verdictNames, verdict.toLower());
        if (known == verdictNames.end()) {
            return refuse(tr("\"%1\" is not a verdict; use proposed, accepted, rejected or unsure").arg(verdict));
        }
        record.verdict = RecordVerdict(known - verdictNames.begin());
    }
    const auto category = parseCategory(textOf(json, "category"));
    if (!category) {
        return refuse(tr("\"%1\" is none of the four categories").arg(textOf(json, "category")));
    }
    record.specification = {.category = *category,
                            .formulas = formulaLines(textOf(json, "formula").replace(u'\n', u' ')),
                            .atoms = atomsFromJson(member(json, "atoms")),
                            .explanation = textOf(json, "explanation")};
    return record;
}

} // namespace

RecordFormat formatOf(const QString& path)
{
    return path.endsWith(".csv"_L1, Qt::CaseInsensitive) ? RecordFormat::Csv : RecordFormat::JsonLines;
}

QByteArray writeRecords(const std::vector<Record>& records, RecordFormat format)
{
    QByteArray bytes;
    if (format == RecordFormat::Csv) {
        QStringList names;
        const Json blank = lineJson({.quotes = {{}}}, {});
        for (const auto& field : blank.items()) {
            names << QString::fromStdString(field.key());
        }
        bytes = csvRow(names);
    }
    for (const Record& record : records) {
        const QStringList& formulas = record.specification.formulas;
        for (const QString& formula : formulas.isEmpty() ? QStringList(QString()) : formulas) {
            const Json line = lineJson(record, formula);
            if (format == RecordFormat::Csv) {
                QStringList cells;
                std::ranges::transform(line, std::back_inserter(cells), cellText);
                bytes += csvRow(cells);
            } else {
                bytes += dumpJson(line) + '\n';
            }
        }
    }
    return bytes;
}

Result<> saveRecords(const QString& path, const std::vector<Record>& records, RecordFormat format)
{
    return writeFile(path, (format == RecordFormat::Csv ? "\xEF\xBB\xBF" : "") + writeRecords(records, format));
}

bool looksLikeRecords(const QString& text)
{
    const QString trimmed = text.trimmed();
    const auto first = parseJson((trimmed.startsWith(u'[') ? trimmed : trimmed.section(u'\n', 0, 0)).toUtf8());
    if (!first || elements(*first).empty() == first->is_array()) {
        return false;
    }
    const Json fields = withPlainKeys(first->is_array() ? first->front() : *first);
    return fields.contains("sentence") && !fields.contains("sentence-id")
        && (first->is_object() || fields.contains("verdict") || fields.contains("start")
            || fields.contains("document"));
}

Result<std::vector<Record>> readRecords(const QString& text)
{
    std::vector<Record> records;
    const auto take = [&](const Result<Json>& json, const QString& place, int number) -> Result<> {
        auto record = json ? readRecord(*json, number) : json.error();
        if (!record) {
            return Error{record.error().code, u"%1: %2"_s.arg(place.arg(number), record.error().message)};
        }
        records.push_back(std::move(*record));
        return Done{};
    };

    if (QStringView(text).trimmed().startsWith(u'[')) {
        const auto array = parseJson(text.toUtf8());
        if (!array) {
            return array.error();
        }
        for (const Json& element : *array) {
            if (const auto taken = take(element, tr("record %1"), int(records.size()) + 1); !taken) {
                return taken.error();
            }
        }
        return records;
    }
    int number = 0;
    for (const QStringView whole : QStringView(text).split(u'\n')) {
        ++number;
        const QStringView line = whole.trimmed();
        if (line.isEmpty() || line.startsWith(u"```") || line.startsWith(u"//") || line.startsWith(u'#')) {
            continue;
        }
        const auto json = line.startsWith(u'{')
            ? parseJson(line.toUtf8())
            : Error{ErrorCode::BadInput, tr("records are JSON objects, one a line")};
        if (const auto taken = take(json, tr("line %1"), number); !taken) {
            return taken.error();
        }
    }
    return records;
}

} // namespace core
