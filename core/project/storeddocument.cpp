#include "core/project/storeddocument.h"

#include "core/base/text.h"
#include "core/project/flatrows.h"

namespace core {
namespace {

using namespace flatrows;

constexpr std::array blockKindNames = {"paragraph"_L1, "heading"_L1, "list item"_L1, "table header"_L1, "table row"_L1};

constexpr std::array sourceKindNames = {"lines"_L1, "pages"_L1, "paragraphs"_L1, "cells"_L1, "objects"_L1};

template <typename Enum>
Enum named(const auto& names, const Json& name)
{
    return Enum((std::ranges::find(names, asText(name)) - names.begin()) % std::ssize(names));
}

Json::array_t sentenceRows(const std::vector<Sentence>& sentences)
{
    Json::array_t rows;
    for (const Sentence& each : sentences) {
        rows.insert(rows.end(), {each.span.begin, each.span.end, each.section, each.id, each.line, int(each.byHand)});
    }
    return rows;
}

std::vector<Sentence> readSentences(const Json& rows)
{
    return readRows(rows, 6, [](auto row) {
        return Sentence{
            {number(row[0]), number(row[1])}, number(row[2]), number(row[3]), number(row[4]), number(row[5]) == 1};
    });
}

QByteArray writeSplit(const Document& document)
{
    Json::array_t blocks;
    for (const Block& block : document.blocks) {
        const char* kind = blockKindNames.at(size_t(block.kind)).data();
        blocks.insert(blocks.end(),
                      {block.span.begin, block.span.end, kind, block.level, block.number, block.note, block.label.begin,
                       block.label.end, block.place});
    }
    Json::array_t sections;
    for (const Section& section : document.sections) {
        sections.insert(sections.end(), {section.id, section.title});
    }
    Json::array_t lines;
    for (const LineStart& start : document.lineStarts) {
        lines.insert(lines.end(), {start.offset, start.line});
    }
    return dumpJson({{"title", document.title},
                     {"source", sourceKindNames.at(size_t(document.sourceKind)).data()},
                     {"column", document.column},
                     {"blocks", std::move(blocks)},
                     {"sections", std::move(sections)},
                     {"sentences", sentenceRows(document.sentences)},
                     {"excluded", sentenceRows(document.excluded)},
                     {"lines", std::move(lines)}});
}

void readSplit(const Json& split, Document& document)
{
    document.title = textOf(split, "title");
    document.sourceKind = named<SourceKind>(sourceKindNames, member(split, "source"));
    document.column = textOf(split, "column");
    document.blocks = readRows(member(split, "blocks"), 9, [](auto row) {
        return Block{{number(row[0]), number(row[1])},
                     named<BlockKind>(blockKindNames, row[2]),
                     number(row[3]),
                     number(row[4]),
                     asText(row[5]),
                     {number(row[6]), number(row[7])},
                     asText(row[8])};
    });
    document.sections
        = readRows(member(split, "sections"), 2, [](auto row) { return Section{number(row[0]), asText(row[1])}; });
    document.sentences = readSentences(member(split, "sentences"));
    document.excluded = readSentences(member(split, "excluded"));
    document.lineStarts
        = readRows(member(split, "lines"), 2, [](auto row) { return LineStart{number(row[0]), number(row[1])}; });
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
    const auto hasLabelInText = [&](const Block& block) {
        return 0 <= block.label.begin && block.label.begin <= block.label.end
            && block.label.end <= document.text.size();
    };
    const auto hasHome = [&](const Sentence& sentence) {
        return size_t(sentence.section) < document.sections.size() && !document.blocks.empty()
            && sentence.span.begin < document.blocks.back().span.end;
    };
    return inOrder(document.blocks) && inOrder(document.sentences) && inOrder(document.excluded)
        && std::ranges::all_of(document.blocks, hasLabelInText) && std::ranges::all_of(document.sentences, hasHome)
        && std::ranges::all_of(document.excluded, hasHome);
}

} // namespace

Id storeDocument(const Document& document, Change& change, Json& body)
{
    body["split"] = change.store(writeSplit(document)).toString();
    if (!document.original.isEmpty()) {
        body["original"] = document.original;
    }
    return change.store(document.text.toUtf8());
}

Result<std::shared_ptr<const Document>> readVersionContent(const Event& event, const ContentReader& read)
{
    const auto text = read(event.version);
    const Json body = event.fields();
    const auto split = readJsonContent(textOf(body, "split"), read);
    if (!text || !split) {
        return text ? split.error() : text.error();
    }
    auto document = std::make_shared<Document>();
    document->text = QString::fromUtf8(*text);
    document->original = textOf(body, "original");
    readSplit(*split, *document);
    if (!isSound(*document)) {
        return Error{ErrorCode::Damaged, tr("The project is damaged: a document's sentences do not fit its text.")};
    }
    return std::shared_ptr<const Document>(std::move(document));
}

} // namespace core
