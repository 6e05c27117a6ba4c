#include "core/project/storeddocument.h"

#include "core/base/text.h"
#include "core/project/flatrows.h"

namespace core {
namespace {

using namespace flatrows;

constexpr std::array blockKindNames = {"paragraph"_L1, "heading"_L1, "list item"_L1, "table header"_L1, "table row"_L1};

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

} // namespace

Id storeDocument(const Document& document, Change& change, Json& body)
{
    body["split"] = change.store(writeSplit(document)).toString();
    return change.store(document.text.toUtf8());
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
