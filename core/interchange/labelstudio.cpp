#include "core/interchange/labelstudio.h"

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/interchange/recordfields.h"
#include "core/interchange/sheetrecords.h"

namespace core {
namespace {

/// The fields that each have a text area, of the same name, on the record's first region.
constexpr std::array textAreas = {"formula", "atoms", "reason", "explanation"};
/// Those that only have to come back, which share the text area "details".
constexpr std::array details = {"id", "glossary", "time"};

Json resultOf(const QString& region, const char* control, const char* type, const Quote& quote, const char* key,
              const QStringList& values)
{
    Json value = {{"start", quote.place->begin}, {"end", quote.place->end}, {"text", quote.text}};
    value[key] = values;
    return {{"id", region}, {"from_name", control}, {"to_name", "text"}, {"type", type}, {"value", std::move(value)}};
}

/// Results that share an id describe one region, and a relation leads to each further sentence.
void addResults(Json& results, const Record& record)
{
    const QString region = u"r%1"_s.arg(results.size());
    const RecordFields fields = fieldsOf(record, record.specification.formulas.join(u'\n'));
    const QStringList label = {fields.value(u"category"_s, u"specification"_s)};
    const Quote& first = record.quotes.front();
    results.push_back(resultOf(region, "category", "labels", first, "labels", label));
    results.push_back(resultOf(region, "verdict", "choices", first, "choices", {fields[u"verdict"_s]}));
    for (const char* name : textAreas) {
        if (const QString text = fields.value(QLatin1String(name)); !text.isEmpty()) {
            results.push_back(resultOf(region, name, "textarea", first, "text", text.split(u'\n')));
        }
    }
    QStringList lines;
    for (const char* name : details) {
        for (const QString& line : fields.value(QLatin1String(name)).split(u'\n', Qt::SkipEmptyParts)) {
            lines << QLatin1String(name) + u' ' + line;
        }
    }
    results.push_back(resultOf(region, "details", "textarea", first, "text", lines));
    for (const Quote& quote : std::span(record.quotes).subspan(1)) {
        const QString further = u"r%1"_s.arg(results.size());
        results.push_back(resultOf(further, "category", "labels", quote, "labels", label));
        results.push_back({{"type", "relation"}, {"from_id", region}, {"to_id", further}, {"direction", "right"}});
    }
}

struct Region {
    Quote quote;
    RecordFields fields;
    std::vector<size_t> further;
    bool isFurther = false;
};

/// The text that a task's offsets index.
struct TaskText {
    QString whole;
    QList<uint> points;

    /// Offsets count code points. Older versions counted UTF-16 units, but also gave the text.
    Quote quoteOf(const Json& value) const
    {
        const auto start = asInt(member(value, "start"));
        const auto end = asInt(member(value, "end"));
        if (!start || !end) {
            return {whole};
        }
        QString text = textOf(value, "text");
        if (text.isEmpty() && *start >= 0 && *start < *end && *end <= points.size()) {
            text = QString::fromUcs4(reinterpret_cast<const char32_t*>(points.constData()) + *start, *end - *start);
        }
        return {text, Span{*start, *end}};
    }
};

void describe(Region& region, const Json& result)
{
    const Json& value = member(result, "value");
    const QString control = textOf(result, "from_name").toLower();
    const auto append = [&](const QString& field, const QString& text) {
        region.fields[field] += (region.fields.value(field).isEmpty() ? QString() : u"\n"_s) + text;
    };
    for (const QString& choice : textsOf(value, "labels") + textsOf(value, "choices")) {
        if (control == "verdict"_L1) {
            region.fields.insert(control, choice);
        } else if (const auto category = categoryInSheet(choice)) {
            region.fields.insert(u"category"_s, categoryName(*category));
        }
    }
    static const QStringList remarks = {u"comment"_s, u"comments"_s, u"note"_s, u"notes"_s};
    for (const QString& text : textsOf(value, "text")) {
        if (control == "details"_L1) {
            append(text.section(u' ', 0, 0), text.section(u' ', 1));
        } else if (remarks.contains(control)) {
            append(u"explanation"_s, text);
        } else {
            append(recordFieldNames().contains(control) ? control : u"formula"_s, text);
        }
    }
}

std::vector<Region> regionsOf(const Json& results, const TaskText& text)
{
    std::vector<Region> regions;
    QHash<QString, size_t> byId;
    for (const Json& result : elements(results)) {
        const Json& value = member(result, "value");
        if (value.is_object()) {
            // Results with no offsets are all about the task's whole text.
            const QString id = textOf(result, "id");
            const QString key = !value.contains("start") ? QString()
                : id.isEmpty()                           ? u'\n' + textOf(value, "start")
                                                         : id;
            const size_t index = *byId.insert(key, byId.value(key, regions.size()));
            if (index == regions.size()) {
                regions.push_back({text.quoteOf(value)});
            } else if (member(value, "text").is_string()) {
                regions[index].quote = text.quoteOf(value);
            }
            describe(regions[index], result);
        }
    }
    for (const Json& result : elements(results)) {
        const size_t from = byId.value(textOf(result, "from_id"), regions.size());
        const size_t to = byId.value(textOf(result, "to_id"), regions.size());
        if (result.contains("from_id") && std::max(from, to) < regions.size() && from != to && !regions[from].isFurther
            && regions[to].further.empty() && !regions[to].fields.contains(u"formula"_s)) {
            regions[from].further.push_back(to);
            regions[to].isFurther = true;
        }
    }
    return regions;
}

Result<> addRecords(std::vector<Record>& records, const Json& results, const Json& data, int number)
{
    const auto firstText = std::ranges::find_if(data, &Json::is_string);
    const QString whole = data.contains("text") || firstText == data.end() ? textOf(data, "text") : asText(*firstText);
    const std::vector<Region> regions = regionsOf(results, {whole, whole.toUcs4()});
    for (const Region& region : regions) {
        if (region.isFurther) {
            continue;
        }
        RecordFields fields = region.fields;
        fields.insert(u"sentence"_s, region.quote.text);
        fields.insert(u"document"_s, textOf(data, "document"));
        auto record = recordFromFields(fields, number);
        if (!record) {
            return Error{ErrorCode::BadInput, tr("task %1: %2").arg(QString::number(number), record.error().message)};
        }
        record->quotes = {region.quote};
        for (const size_t index : region.further) {
            record->quotes.push_back(regions[index].quote);
        }
        records.push_back(std::move(*record));
    }
    return Done{};
}

QString authorOf(const Json& annotation, const QString& otherwise)
{
    const Json& user = member(annotation, "completed_by");
    for (const QString& name :
         {textOf(annotation, "model_version"), textOf(user, "email"), textOf(user, "id"), asText(user)}) {
        if (!name.isEmpty()) {
            return name;
        }
    }
    return otherwise;
}

} // namespace

Written writeLabelStudio(const std::vector<Record>& records, const QHash<QString, QString>& texts)
{
    Json tasks = Json::array();
    for (auto record = records.begin(); record != records.end();) {
        const Record& first = *record;
        Json results = Json::array();
        for (; record != records.end() && record->document == first.document; ++record) {
            addResults(results, *record);
        }
        Json task = {{"data", {{"text", texts.value(first.document)}, {"document", first.document}}}};
        if (first.run.isEmpty()) {
            task["annotations"].push_back({{"result", std::move(results)}});
        } else {
            task["predictions"].push_back({{"model_version", first.run}, {"result", std::move(results)}});
        }
        tasks.push_back(std::move(task));
    }
    return {dumpJson(tasks, 1) + '\n'};
}

Result<std::vector<ImportPart>> readLabelStudio(const Json& json)
{
    std::vector<ImportPart> parts;
    int number = 0;
    for (const Json& task : json.is_array() ? std::span(elements(json)) : std::span(&json, 1)) {
        ++number;
        for (const char* kind : {"annotations", "predictions"}) {
            for (const Json& annotation : elements(member(task, kind))) {
                // An export gives only the ids of predictions, unless it is asked for more.
                if (!annotation.is_object() || member(annotation, "was_cancelled") == true) {
                    continue;
                }
                const QString name = authorOf(annotation, QLatin1String(kind));
                auto part = std::ranges::find(parts, name, &ImportPart::name);
                part = part == parts.end() ? parts.insert(part, {name}) : part;
                if (const auto added
                    = addRecords(part->records, member(annotation, "result"), member(task, "data"), number);
                    !added) {
                    return added.error();
                }
            }
        }
    }
    if (parts.empty()) {
        return Error{ErrorCode::BadInput, tr("its tasks have no annotations or predictions")};
    }
    return parts;
}

} // namespace core
