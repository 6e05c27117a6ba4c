#include "core/project/versions.h"

#include "core/base/json.h"
#include "core/base/text.h"

namespace core {
namespace {

constexpr std::array blockKindNames = {"paragraph"_L1, "heading"_L1, "list item"_L1, "table header"_L1, "table row"_L1};

/// Rows lie end to end in flat arrays, so that reading them allocates nothing for each.
QByteArray writeSplit(const Document& document)
{
    Json::array_t blocks;
    for (const Block& block : document.blocks) {
        const char* kind = blockKindNames.at(size_t(block.kind)).data();
        blocks.insert(blocks.end(), {block.span.begin, block.span.end, kind, block.level, block.number, block.note});
    }
    Json::array_t sections;
    for (const Section& section : document.sections) {
        sections.insert(sections.end(), {section.id, section.title});
    }
    Json::array_t sentences;
    for (const Sentence& sentence : document.sentences) {
        sentences.insert(sentences.end(),
                         {sentence.span.begin, sentence.span.end, sentence.section, sentence.id, sentence.line});
    }
    return dumpJson({{"title", document.title}, {"blocks", blocks}, {"sections", sections}, {"sentences", sentences}});
}

int number(const Json& value)
{
    return asInt(value).value_or(-1);
}

template <typename Read>
auto readRows(const Json& array, size_t width, const Read& read)
{
    const std::span cells(elements(array));
    std::vector<decltype(read(cells))> rows;
    rows.reserve(cells.size() / width);
    for (size_t at = 0; at + width <= cells.size(); at += width) {
        rows.push_back(read(cells.subspan(at, width)));
    }
    return rows;
}

void readSplit(const Json& split, Document& document)
{
    document.title = textOf(split, "title");
    document.blocks = readRows(member(split, "blocks"), 6, [](auto row) {
        const auto kind = std::ranges::find(blockKindNames, asText(row[2])) - blockKindNames.begin();
        return Block{{number(row[0]), number(row[1])},
                     BlockKind(kind % std::ssize(blockKindNames)),
                     number(row[3]),
                     number(row[4]),
                     asText(row[5])};
    });
    document.sections
        = readRows(member(split, "sections"), 2, [](auto row) { return Section{number(row[0]), asText(row[1])}; });
    document.sentences = readRows(member(split, "sentences"), 5, [](auto row) {
        return Sentence{{number(row[0]), number(row[1])}, number(row[2]), number(row[3]), number(row[4])};
    });
}

bool isSound(const Document& document)
{
    const auto inOrder = [&](const auto& parts) {
        int end = 0;
        return std::ranges::all_of(parts, [&](const auto& part) {
            return part.span.begin >= std::exchange(end, part.span.end) && part.span.begin <= end
                && end <= document.text.size();
        });
    };
    return inOrder(document.blocks) && inOrder(document.sentences)
        && std::ranges::all_of(document.sentences, [&](const Sentence& sentence) {
               return size_t(sentence.section) < document.sections.size();
           });
}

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

Result<Json> readJsonContent(const QString& hash, const ContentReader& read)
{
    const auto bytes = read(Id::fromString(hash));
    return bytes ? parseJson(*bytes) : bytes.error();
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
    Json body = {{"name", name}, {"source", source}, {"split", change.store(writeSplit(document)).toString()}};
    if (previous && previous->text != document.text) {
        Json::array_t moves;
        for (const Move& move : findMoves(*previous, document)) {
            moves.insert(moves.end(), {move.from.begin, move.from.end, move.to});
        }
        body["previous"] = Id::ofContent(previous->text.toUtf8()).toString();
        body["moves"] = change.store(dumpJson(moves)).toString();
    }
    const Id id = documentId(name);
    const Id text = change.store(document.text.toUtf8());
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

Result<std::shared_ptr<const Document>> readVersionContent(const Event& event, const ContentReader& read)
{
    const auto text = read(event.version);
    const auto split = readJsonContent(textOf(event.fields(), "split"), read);
    if (!text || !split) {
        return text ? split.error() : text.error();
    }
    auto document = std::make_shared<Document>();
    document->text = QString::fromUtf8(*text);
    readSplit(*split, *document);
    if (!isSound(*document)) {
        return Error{ErrorCode::Damaged, tr("The project is damaged: a document's sentences do not fit its text.")};
    }
    return std::shared_ptr<const Document>(std::move(document));
}

} // namespace core
