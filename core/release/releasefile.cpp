#include "core/release/releasefile.h"

#include "core/base/text.h"
#include "core/review/glossary.h"

#include "core/base/parallel.h"
#include "core/interchange/jsonobject.h"
#include <QCryptographicHash>
#include <variant>

namespace core {
namespace {

constexpr std::array faultNames = {""_L1, "unknown"_L1, "tautology"_L1, "unsatisfiable"_L1, "syntax-error"_L1};

int numberOf(const Json& object, const char* key)
{
    return asInt(member(object, key)).value_or(0);
}

qint64 timeOf(const Json& object)
{
    return textOf(object, "time").toLongLong();
}

Category categoryOf(const Json& object)
{
    return parseCategory(textOf(object, "category")).value_or(Category::None);
}

template <typename Items, typename Write>
Json arrayOf(const Items& items, Write write)
{
    Json array = Json::array();
    std::ranges::transform(items, std::back_inserter(array), write);
    return array;
}

/// The part of an item that its hash covers.
Json substanceOf(const Record& record)
{
    constexpr size_t addedToQuote = 3;
    constexpr size_t addedToItem = 8;
    const logic::Context terms = record.terms.value_or(logic::Context());
    const auto quoteJson = [](const Quote& quote) {
        const Span place = quote.place.value_or(Span());
        return objectOf({{"start", place.begin}, {"end", place.end}, {"text", quote.text}}, addedToQuote);
    };
    const auto atomJson = [&](const Atom& atom) {
        Json json = Json::object();
        if (terms.glossary.contains(atom.name)) {
            json = toJson(terms.glossary[atom.name]);
            json.erase("id");
        }
        json["name"] = atom.name;
        json["meaning"] = atom.meaning;
        return json;
    };
    Json content = objectOf({{"document", record.document},
                             {"spans", arrayOf(record.quotes, quoteJson)},
                             {"category", categoryName(record.specification.category)},
                             {"formulas", record.specification.formulas},
                             {"atoms", arrayOf(record.specification.atoms, atomJson)},
                             {"time", toJson(terms.time)}},
                            addedToItem);
    if (!record.specification.text.isEmpty()) {
        content["kind"] = kindName(record.specification.kind);
        content["text"] = record.specification.text;
    }
    return content;
}

Record recordFromJson(const Json& json)
{
    Record record{.id = textOf(json, "id"), .document = textOf(json, "document")};
    record.verdict = RecordVerdict::Accepted;
    record.specification = specificationFromJson(json, {});
    record.reviewers = textsOf(json, "reviewers");
    record.terms = {.time = timeFromJson(member(json, "time"))};
    for (const Json& atom : elements(member(json, "atoms"))) {
        if (atom.contains("kind")) {
            record.terms->glossary.insert(textOf(atom, "name"), entryFromJson(atom));
        }
    }
    for (const Json& span : elements(member(json, "spans"))) {
        record.quotes.push_back({textOf(span, "text"), Span{numberOf(span, "start"), numberOf(span, "end")},
                                 numberOf(span, "line"), numberOf(span, "page"), textOf(span, "requirement")});
    }
    return record;
}

Json stepJson(const HistoryStep& step)
{
    return objectOf({{"kind", kindName(step.kind).data()},
                     {"who", step.who},
                     {"time", step.time},
                     {"category", categoryName(step.category)},
                     {"formulas", step.formulas},
                     {"mode", step.mode ? Json(modeName(*step.mode).data()) : Json()},
                     {"stands", step.stands}});
}

HistoryStep stepFromJson(const Json& json)
{
    return {parseKind(textOf(json, "kind").toUtf8()).value_or(Kind::Edit),
            textOf(json, "who"),
            timeOf(json),
            categoryOf(json),
            textsOf(json, "formulas"),
            parseMode(textOf(json, "mode")),
            member(json, "stands") == true};
}

ReleaseItem itemFromJson(const Json& json)
{
    ReleaseItem item{recordFromJson(json)};
    for (const Json& span : elements(member(json, "utf16"))) {
        item.spans.push_back({numberOf(span, "start"), numberOf(span, "end")});
    }
    std::ranges::transform(elements(member(json, "history")), std::back_inserter(item.history), stepFromJson);
    item.fault
        = Fault((std::ranges::find(faultNames, textOf(json, "fault")) - faultNames.begin()) % std::ssize(faultNames));
    if (const Json& waiver = member(json, "waiver"); waiver.is_object()) {
        item.waiver = {textOf(waiver, "reason"), textOf(waiver, "author"), timeOf(waiver)};
    }
    return item;
}

Json markJson(const Mark& mark)
{
    return objectOf({{"text", mark.text},
                     {"line", mark.line},
                     {"start", mark.start},
                     {"category", categoryName(mark.category)},
                     {"formulas", mark.formulas}});
}

Json documentJson(const ReleasedDocument& document)
{
    Json passes = Json::object();
    for (const auto [reviewer, marks] : document.passes.asKeyValueRange()) {
        passes[reviewer.toStdString()] = arrayOf(marks, markJson);
    }
    const auto sentenceJson = [](const Inexpressible& each) {
        return objectOf({{"text", each.text}, {"start", each.span.begin}, {"end", each.span.end}});
    };
    return {{"name", document.name},
            {"version", document.version.toString()},
            {"sentences", document.sentences},
            {"passes", std::move(passes)},
            {"inexpressible", arrayOf(document.inexpressible, sentenceJson)}};
}

ReleasedDocument documentFromJson(const Json& json)
{
    ReleasedDocument document{textOf(json, "name"), Id::fromString(textOf(json, "version")),
                              numberOf(json, "sentences")};
    for (const auto& [reviewer, stored] : member(json, "passes").items()) {
        std::vector<Mark>& marks = document.passes[QString::fromStdString(reviewer)];
        for (const Json& mark : elements(stored)) {
            marks.push_back({textOf(mark, "text"), numberOf(mark, "line"), numberOf(mark, "start"), categoryOf(mark),
                             textsOf(mark, "formulas")});
        }
    }
    for (const Json& each : elements(member(json, "inexpressible"))) {
        document.inexpressible.push_back({textOf(each, "text"), {numberOf(each, "start"), numberOf(each, "end")}});
    }
    return document;
}

/// JSON Lines: the figures, and then each document followed by its items. No line but a document's is long, so a large
/// release is read in little memory.
QByteArray encode(const Release& release)
{
    std::vector<QByteArray> items(release.items.size());
    inParallel(items.size(), {}, [&](size_t index) {
        const ReleaseItem& item = release.items[index];
        Json json = toJson(item);
        json["utf16"]
            = arrayOf(item.spans, [](Span span) { return objectOf({{"start", span.begin}, {"end", span.end}}); });
        items[index] = dumpJson(json);
    });
    QByteArrayList lines = {dumpJson(toJson(release.agreement))};
    size_t item = 0;
    for (int index = 0; index < std::ssize(release.documents); ++index) {
        lines << dumpJson(documentJson(release.documents[size_t(index)]));
        for (; item < items.size() && release.items[item].document == index; ++item) {
            lines << items[item];
        }
    }
    return lines.join('\n');
}

/// Empty if it is damaged.
using Line = std::variant<std::monostate, AgreementFigures, ReleasedDocument, ReleaseItem>;

Line decode(const QByteArray& line, bool isFirst)
{
    const auto json = parseJson(line);
    if (!json) {
        return {};
    }
    if (json->contains("passes")) {
        return documentFromJson(*json);
    }
    if (isFirst) {
        return figuresFromJson(*json);
    }
    ReleaseItem item = itemFromJson(*json);
    return item.spans.empty() || item.spans.size() != item.record.quotes.size() ? Line() : Line(std::move(item));
}

} // namespace

QString contentHash(const std::vector<ReleaseItem>& items)
{
    std::vector<QByteArray> lines(items.size());
    inParallel(items.size(), {},
               [&](size_t index) { lines[index] = dumpJson(substanceOf(items[index].record)) + '\n'; });
    std::ranges::sort(lines);
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (const QByteArray& line : lines) {
        hash.addData(line);
    }
    return QString::fromLatin1(hash.result().toHex());
}

Change releaseChange(const Release& release)
{
    const ReleaseInfo& info = release.info;
    Json reviewers = Json::object();
    for (const ReleasedDocument& document : release.documents) {
        reviewers[documentId(document.name).toString().toStdString()] = document.passes.keys();
    }
    Change change;
    const Json body = {{"name", info.name},
                       {"hash", info.hash},
                       {"note", info.note},
                       {"specifications", info.specifications},
                       {"summary", info.summary},
                       {"tally", info.tally ? toJson(*info.tally) : Json()},
                       {"reviewers", std::move(reviewers)},
                       {"content", change.store(encode(release)).toString()}};
    change.events.push_back(
        {.kind = Kind::Release, .subject = Id::named({u"release"_s, info.name, info.hash}), .body = dumpJson(body)});
    return change;
}

ReleaseInfo readReleaseInfo(const Event& event)
{
    const Json body = event.fields();
    const Json& tally = member(body, "tally");
    return {.id = event.subject,
            .name = textOf(body, "name"),
            .title = textOf(body, "name"),
            .hash = textOf(body, "hash"),
            .note = textOf(body, "note"),
            .author = event.author,
            .time = event.time,
            .specifications = numberOf(body, "specifications"),
            .tally = tally.is_object() ? std::optional(tallyFromJson(tally)) : std::nullopt,
            .summary = textOf(body, "summary")};
}

Id storedContentOf(const Event& event)
{
    return Id::fromString(textOf(event.fields(), "content"));
}

Result<Release> decodeRelease(const ReleaseInfo& info, const QByteArray& content, const std::stop_token& stop)
{
    const Error damaged{ErrorCode::Damaged,
                        tr("The release %1 is damaged: it does not match its hash.").arg(info.title)};
    Release release{info};
    const QByteArrayList texts = content.split('\n');
    constexpr qsizetype batch = 1024;
    for (qsizetype first = 0; first < texts.size(); first += batch) {
        std::vector<Line> lines(size_t(std::min(batch, texts.size() - first)));
        inParallel(lines.size(), stop, [&](size_t index) {
            const qsizetype number = first + qsizetype(index);
            lines[index] = decode(texts[number], number == 0);
        });
        if (stop.stop_requested()) {
            return Error{ErrorCode::Cancelled, tr("Reading the release was stopped.")};
        }
        for (Line& line : lines) {
            if (auto* figures = std::get_if<AgreementFigures>(&line)) {
                release.agreement = std::move(*figures);
            } else if (auto* document = std::get_if<ReleasedDocument>(&line)) {
                release.documents.push_back(std::move(*document));
            } else if (auto* item = std::get_if<ReleaseItem>(&line); item && !release.documents.empty()) {
                release.items.emplace_back(std::move(*item)).document = int(release.documents.size()) - 1;
            } else {
                return damaged;
            }
        }
    }
    if (contentHash(release.items) != info.hash) {
        return damaged;
    }
    return release;
}

Json toJson(const ReleaseInfo& info)
{
    return {{"name", info.name},      {"hash", info.hash}, {"note", info.note},
            {"author", info.author},  {"time", info.time}, {"specifications", info.specifications},
            {"summary", info.summary}};
}

Json toJson(const ReleaseItem& item)
{
    const Record& record = item.record;
    Json json = substanceOf(record);
    for (size_t index = 0; index < record.quotes.size(); ++index) {
        const Quote& quote = record.quotes[index];
        json["spans"][index].update({{"line", quote.line}, {"page", quote.page}, {"requirement", quote.requirement}});
    }
    for (size_t index = 0; index < record.specification.atoms.size(); ++index) {
        json["atoms"][index]["origin"] = record.specification.atoms[index].origin;
    }
    json["id"] = record.id;
    json["reviewers"] = record.reviewers;
    json["history"] = arrayOf(item.history, stepJson);
    json["fault"] = item.fault == Fault::None ? Json() : Json(faultNames.at(size_t(item.fault)).data());
    const auto& waiver = item.waiver;
    json["waiver"]
        = waiver ? Json{{"reason", waiver->reason}, {"author", waiver->author}, {"time", waiver->time}} : Json();
    return json;
}

} // namespace core
