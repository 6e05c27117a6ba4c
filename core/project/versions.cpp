#include "core/project/versions.h"

#include "core/base/text.h"
#include "core/project/flatrows.h"

namespace core {
namespace {

using namespace flatrows;

/// Pairs sentences with the same words. One that is repeated is paired only if its section still has it as often.
std::vector<Move> findMoves(const Document& before, const Document& after)
{
    struct Places {
        QList<int> before, after;
    };
    const auto group = [](const Document& document, int index) {
        return document.sections[document.sentences[index].section].title;
    };
    QHash<QStringView, Places> byText;
    for (int i = 0; i < before.sentenceCount(); ++i) {
        byText[before.sentenceText(i)].before << i;
    }
    for (int i = 0; i < after.sentenceCount(); ++i) {
        byText[after.sentenceText(i)].after << i;
    }

    std::vector<Move> moves;
    for (const Places& places : std::as_const(byText)) {
        const bool unique = places.before.size() == 1 && places.after.size() == 1;
        QHash<QString, Places> bySection;
        for (const int i : places.before) {
            bySection[unique ? QString() : group(before, i)].before << i;
        }
        for (const int i : places.after) {
            bySection[unique ? QString() : group(after, i)].after << i;
        }
        for (const auto& [from, to] : std::as_const(bySection)) {
            for (qsizetype i = 0; from.size() == to.size() && i < from.size(); ++i) {
                moves.push_back({before.sentences[from[i]].span, after.sentences[to[i]].span.begin});
            }
        }
    }
    std::ranges::sort(moves, {}, &Move::from);
    return moves;
}

} // namespace

std::optional<Span> Version::follow(Span span) const
{
    const auto move = std::ranges::upper_bound(moves, span.begin, {}, [](const Move& each) { return each.from.end; });
    if (move == moves.end() || span.begin < move->from.begin || span.end > move->from.end) {
        return std::nullopt;
    }
    const int shift = move->to - move->from.begin;
    return Span{span.begin + shift, span.end + shift};
}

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
        Json::array_t moves;
        for (const Move& move : findMoves(*previous, document)) {
            moves.insert(moves.end(), {move.from.begin, move.from.end, move.to});
        }
        body["previous"] = Id::ofContent(previous->text.toUtf8()).toString();
        body["moves"] = change.store(dumpJson(moves)).toString();
    }
    const Id id = documentId(name);
    change.events.push_back(
        {.kind = Kind::Version, .subject = id, .document = id, .version = text, .body = dumpJson(body)});
    return change;
}

Result<Version> readVersion(const Event& event, const ContentReader& read)
{
    const Json body = event.fields();
    Version version{.name = textOf(body, "name"),
                    .source = textOf(body, "source"),
                    .previous = Id::fromString(textOf(body, "previous"))};
    if (!version.previous.isNull()) {
        const auto moves = readJsonContent(textOf(body, "moves"), read);
        if (!moves) {
            return moves.error();
        }
        version.moves
            = readRows(*moves, 3, [](auto row) { return Move{{number(row[0]), number(row[1])}, number(row[2])}; });
    }
    return version;
}

} // namespace core
