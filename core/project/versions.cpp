#include "core/project/versions.h"

#include "core/base/text.h"
#include "core/project/flatrows.h"

namespace core {

using namespace flatrows;

Id documentId(const QString& name)
{
    return Id::named({u"document"_s, name});
}

Change versionChange(const QString& name, const QString& source, const Document& document, const Document* previous)
{
    Change change;
    Json body = {{"name", name}, {"source", source}};
    const Id text = storeDocument(document, change, body);
    if (previous && previous->text != document.text) {
        const Succession succession = successionOf(*previous, document);
        Json::array_t moves;
        for (const auto& move : succession.moves) {
            moves.insert(moves.end(), {move.from.begin, move.from.end, move.to});
        }
        Json::array_t rewrites;
        for (const auto& rewrite : succession.rewrites) {
            rewrites.insert(rewrites.end(),
                            {rewrite.from.begin, rewrite.from.end, rewrite.to.begin, rewrite.to.end, rewrite.text});
        }
        body["new"] = document.sentences.size() + document.excluded.size() - succession.moves.size();
        body["rewrites"] = change.store(dumpJson(rewrites)).toString();
        body["previous"] = Id::ofContent(previous->text.toUtf8()).toString();
        body["moves"] = change.store(dumpJson(moves)).toString();
    }
    const Id id = documentId(name);
    change.events.push_back(
        {.kind = Kind::Version, .subject = id, .document = id, .version = text, .body = dumpJson(body)});
    return change;
}

bool bringsNewSentences(const Event& event)
{
    return number(member(event.fields(), "new")) > 0;
}

Result<Version> readVersion(const Event& event, const ContentReader& read)
{
    const Json body = event.fields();
    Version version{.name = textOf(body, "name"),
                    .source = textOf(body, "source"),
                    .previous = Id::fromString(textOf(body, "previous"))};
    if (!version.previous.isNull()) {
        const auto moves = readJsonContent(textOf(body, "moves"), read);
        const auto rewrites = moves ? readJsonContent(textOf(body, "rewrites"), read) : moves;
        if (!rewrites) {
            return rewrites.error();
        }
        const auto span = [](auto row) { return Span{number(row[0]), number(row[1])}; };
        version.succession.moves
            = readRows(*moves, 3, [&](auto row) { return Succession::Move{span(row), number(row[2])}; });
        version.succession.rewrites = readRows(*rewrites, 5, [&](auto row) {
            return Succession::Rewrite{span(row), span(row.subspan(2)), asText(row[4])};
        });
    }
    return version;
}

} // namespace core
