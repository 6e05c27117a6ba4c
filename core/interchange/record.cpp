#include "core/interchange/record.h"

#include "core/base/inparts.h"
#include "core/base/text.h"
#include "core/interchange/jsonobject.h"
#include "core/review/glossary.h"

#include <ranges>

namespace core {
namespace {

/// How many records are shared out among the cores at a time.
constexpr size_t batch = 512;

constexpr std::array verdictNames = {"proposed"_L1, "accepted"_L1, "rejected"_L1, "unsure"_L1, "outdated"_L1};

Json orNull(const QString& text)
{
    return text.isEmpty() ? Json() : Json(text);
}

Json quoteJson(const Quote& quote)
{
    return objectOf({{"start", quote.place ? Json(quote.place->begin) : Json()},
                     {"end", quote.place ? Json(quote.place->end) : Json()},
                     {"text", quote.text}});
}

Json orNull(int number)
{
    return number > 0 ? Json(number) : Json();
}

Quote readQuote(const Json& json, const char* textKey)
{
    const bool isPair = json.is_array() && json.size() == 2;
    const auto start = asInt(isPair ? json[0] : member(json, "start"));
    const auto end = asInt(isPair ? json[1] : member(json, "end"));
    return {textOf(json, textKey), start ? std::optional(Span{*start, end.value_or(*start)}) : std::nullopt};
}

bool hasPlainKeys(const Json& json)
{
    const auto isPlain = [](char letter) { return (letter >= 'a' && letter <= 'z') || letter == '_'; };
    return json.is_object() && std::ranges::all_of(json.get_ref<const Json::object_t&>(), [&](const auto& each) {
               return std::ranges::all_of(each.first, isPlain);
           });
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

std::optional<logic::Context> readTerms(const Json& json)
{
    const Json& declared = member(json, "glossary");
    const Json& time = member(json, "time");
    if (!declared.is_object() && !time.is_object()) {
        return std::nullopt;
    }
    // Empty settings stand for those of the project that it goes into.
    logic::Context terms{.time = timeFromJson(time)};
    for (const auto& [name, fields] : declared.items()) {
        if (fields.is_object()) {
            logic::Entry entry = entryFromJson(fields);
            entry.name = QString::fromStdString(name);
            terms.glossary.insert(entry.name, entry);
        }
    }
    return terms;
}

Error errorAt(const QString& place, const Error& error)
{
    return {error.code, u"%1: %2"_s.arg(place, error.message)};
}

/// Reads on all cores, and gives the first error. It takes room batch by batch, since a file may be no records at all.
Result<std::vector<Record>> readEach(size_t count, const std::function<Result<Record>(size_t index)>& read)
{
    std::vector<Record> records;
    for (size_t first = 0; first < count; first += batch) {
        std::vector<Result<Record>> results(std::min(batch, count - first), Error{});
        inParallel(results.size(), {}, [&](size_t index) { results[index] = read(first + index); });
        for (Result<Record>& result : results) {
            if (!result) {
                return result.error();
            }
            records.push_back(std::move(*result));
        }
    }
    return records;
}

} // namespace

QString Record::text() const
{
    QStringList texts;
    std::ranges::transform(quotes, std::back_inserter(texts), &Quote::text);
    return texts.join(u' ');
}

QStringList Record::formulaOfEachLine() const
{
    return specification.formulas.isEmpty() ? QStringList(QString()) : specification.formulas;
}

QString verdictName(RecordVerdict verdict)
{
    return verdictNames.at(size_t(verdict));
}

Json toJson(const Record& record, const QString& formula)
{
    Json spans = Json::array();
    std::ranges::transform(record.quotes, std::back_inserter(spans), quoteJson);
    Json atoms = Json::object();
    Json declared = Json::object();
    for (const Atom& atom : atomsInUse({.formulas = formulaLines(formula), .atoms = record.specification.atoms}, {})) {
        atoms[atom.name.toStdString()] = atom.meaning;
        if (record.terms && record.terms->glossary.contains(atom.name)) {
            Json& entry = declared[atom.name.toStdString()] = toJson(record.terms->glossary[atom.name]);
            for (const char* field : {"id", "name", "meaning"}) {
                entry.erase(field);
            }
        }
    }
    const Quote first = record.quotes.empty() ? Quote() : record.quotes.front();
    return objectOf(
        {{"id", record.id},
         {"document", record.document},
         {"sentence", orNull(first.text)},
         {"start", first.place ? Json(first.place->begin) : Json()},
         {"end", first.place ? Json(first.place->end) : Json()},
         {"spans", std::move(spans)},
         {"verdict", verdictName(record.verdict.value_or(RecordVerdict::Proposed))},
         {"category", orNull(categoryName(record.specification.category))},
         {"formula", orNull(formula)},
         {"atoms", std::move(atoms)},
         {"glossary", std::move(declared)},
         {"time", record.terms ? toJson(record.terms->time) : Json()},
         {"line", orNull(first.line)},
         {"page", orNull(first.page)},
         {"requirement", orNull(first.requirement)},
         {"reason", orNull(record.reason)},
         {"explanation", orNull(record.specification.explanation)},
         {"run", orNull(record.run)},
         {"votes", record.run.isEmpty() ? Json() : Json(record.votes)},
         {"suggested", record.run.isEmpty() ? Json() : Json(record.suggested)},
         {"reviewers", record.reviewers},
         {"discovered_kind", record.specification.text.isEmpty() ? Json() : Json(kindName(record.specification.kind))},
         {"discovered_text", orNull(record.specification.text)}});
}

Result<Record> recordFromLine(const Json& line, int number)
{
    const auto refuse = [](const QString& message) { return Error{ErrorCode::BadInput, message}; };
    const Json respelt = hasPlainKeys(line) ? Json() : withPlainKeys(line);
    const Json& json = respelt.is_null() ? line : respelt;
    Record record{.id = textOf(json, "id").trimmed(),
                  .document = textOf(json, "document").trimmed(),
                  .terms = readTerms(json),
                  .reason = textOf(json, "reason"),
                  .suggested = member(json, "suggested") == true,
                  .sourceLine = number};
    if (Quote first = readQuote(json, "sentence"); !first.text.trimmed().isEmpty()) {
        first.line = asInt(member(json, "line")).value_or(0);
        first.requirement = textOf(json, "requirement").trimmed();
        record.quotes.push_back(std::move(first));
    } else if (!record.suggested) {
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
                            .explanation = textOf(json, "explanation"),
                            .kind = parseSpecificationKind(textOf(json, "discovered_kind")),
                            .text = textOf(json, "discovered_text")};
    if (const Specification& said = record.specification;
        said.text.isEmpty() != (said.kind == SpecificationKind::Formula)) {
        return refuse(tr("\"discovered_text\" goes with a \"discovered_kind\" of concept or strategy"));
    }
    return record;
}

QByteArray writeRecords(const std::vector<Record>& records)
{
    QByteArray bytes;
    const auto linesOf = [&](size_t index) {
        QByteArray lines;
        for (const QString& formula : records[index].formulaOfEachLine()) {
            lines += dumpJson(toJson(records[index], formula)) + '\n';
        }
        return lines;
    };
    inParts<QByteArray>(records.size(), batch, {}, linesOf, [&](const std::vector<QByteArray>& part) {
        std::ranges::for_each(part, [&](const QByteArray& lines) { bytes += lines; });
    });
    return bytes;
}

bool isAside(QStringView line)
{
    return line.startsWith(u"```") || line.startsWith(u"//") || line.startsWith(u'#');
}

bool looksLikeRecords(const QString& text)
{
    const QStringView trimmed = QStringView(text).trimmed();
    const auto first = parseJson(trimmed.left(trimmed.startsWith(u'[') ? -1 : trimmed.indexOf(u'\n')).toUtf8());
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
    if (QStringView(text).trimmed().startsWith(u'[')) {
        const auto array = parseJson(text.toUtf8());
        if (!array) {
            return array.error();
        }
        return readEach(array->size(), [&](size_t index) {
            const int number = int(index) + 1;
            auto record = recordFromLine((*array)[index], number);
            return record ? std::move(record) : errorAt(tr("record %1").arg(number), record.error());
        });
    }

    std::vector<std::pair<QStringView, int>> lines;
    for (int number = 0; const QStringView whole : QStringView(text).tokenize(u'\n')) {
        ++number;
        if (const QStringView line = whole.trimmed(); !line.isEmpty() && !isAside(line)) {
            lines.emplace_back(line, number);
        }
    }
    return readEach(lines.size(), [&](size_t index) {
        const auto [line, number] = lines[index];
        const auto json = line.startsWith(u'{')
            ? parseJson(line.toUtf8())
            : Error{ErrorCode::BadInput, tr("records are JSON objects, one a line")};
        auto record = json ? recordFromLine(*json, number) : json.error();
        return record ? std::move(record) : errorAt(tr("line %1").arg(number), record.error());
    });
}

} // namespace core
