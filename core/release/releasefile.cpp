#include "core/release/releasefile.h"

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/review/glossary.h"

#include <QCryptographicHash>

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
    const logic::Context terms = record.terms.value_or(logic::Context());
    const auto quoteJson = [](const Quote& quote) {
        const Span place = quote.place.value_or(Span());
        return Json{{"start", place.begin}, {"end", place.end}, {"text", quote.text}};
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
    Json content = {{"document", record.document},
                    {"spans", arrayOf(record.quotes, quoteJson)},
                    {"category", categoryName(record.specification.category)},
                    {"formulas", record.specification.formulas},
                    {"atoms", arrayOf(record.specification.atoms, atomJson)},
                    {"time", toJson(terms.time)}};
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
    return {{"kind", kindName(step.kind).data()},
            {"who", step.who},
            {"time", step.time},
            {"category", categoryName(step.category)},
            {"formulas", step.formulas},
            {"mode", step.mode ? Json(modeName(*step.mode).data()) : Json()},
            {"stands", step.stands}};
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
    return {{"text", mark.text},
            {"line", mark.line},
            {"start", mark.start},
            {"category", categoryName(mark.category)},
            {"formulas", mark.formulas}};
}

Json documentJson(const ReleasedDocument& document)
{
    Json passes = Json::object();
    for (const auto [reviewer, marks] : document.passes.asKeyValueRange()) {
        passes[reviewer.toStdString()] = arrayOf(marks, markJson);
    }
    return {{"name", document.name},
            {"version", document.version.toString()},
            {"sentences", document.sentences},
            {"passes", std::move(passes)}};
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
    return document;
}

/// JSON Lines: the figures, and then each document followed by its items. No line but a document's is long, so a large
/// release is read in little memory.
QByteArray encode(const Release& release)
{
    QByteArray content = dumpJson(toJson(release.agreement));
    auto item = release.items.begin();
    for (int index = 0; index < std::ssize(release.documents); ++index) {
        content += '\n' + dumpJson(documentJson(release.documents[size_t(index)]));
        for (; item != release.items.end() && item->document == index; ++item) {
            Json json = toJson(*item);
            json["utf16"] = arrayOf(item->spans, [](Span s) { return Json{{"start", s.begin}, {"end", s.end}}; });
            content += '\n' + dumpJson(json);
        }
    }
    return content;
}

} // namespace

QString contentHash(const std::vector<ReleaseItem>& items)
{
    QByteArrayList lines;
    for (const ReleaseItem& item : items) {
        lines << dumpJson(substanceOf(item.record)) + '\n';
    }
    std::ranges::sort(lines);
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (const QByteArray& line : std::as_const(lines)) {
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
                       {"reviewers", std::move(reviewers)},
                       {"content", change.store(encode(release)).toString()}};
    change.events.push_back(
        {.kind = Kind::Release, .subject = Id::named({u"release"_s, info.name, info.hash}), .body = dumpJson(body)});
    return change;
}

ReleaseInfo readReleaseInfo(const Event& event)
{
    const Json body = event.fields();
    return {.id = event.subject,
            .name = textOf(body, "name"),
            .title = textOf(body, "name"),
            .hash = textOf(body, "hash"),
            .note = textOf(body, "note"),
            .author = event.author,
            .time = event.time,
            .specifications = numberOf(body, "specifications"),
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
    for (const QByteArray& line : content.split('\n')) {
        if (stop.stop_requested()) {
            return Error{ErrorCode::Cancelled, tr("Reading the release was stopped.")};
        }
        const auto json = parseJson(line);
        if (!json) {
            return damaged;
        }
        if (json->contains("passes")) {
            release.documents.push_back(documentFromJson(*json));
        } else if (release.documents.empty()) {
            release.agreement = figuresFromJson(*json);
        } else {
            ReleaseItem& item = release.items.emplace_back(itemFromJson(*json));
            item.document = int(release.documents.size()) - 1;
            if (item.spans.empty() || item.spans.size() != item.record.quotes.size()) {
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
