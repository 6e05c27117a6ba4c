#include "core/base/text.h"
#include "core/documents/excerpt.h"
#include "core/documents/reader.h"
#include "tests/fuzz/checks.h"
#include "tests/fuzz/targets.h"

namespace fuzz {
namespace {

using namespace core;

void checkBlocks(const Document& document)
{
    int begin = 0;
    for (const Block& block : document.blocks) {
        require(isInside(block.span, document.text) && block.span.begin == begin, "blocks follow one another");
        require(!block.span.in(document.text).contains(u'\n'), "a block is one line");
        require(isInside(block.label, document.text) && block.level >= 0, "a block's label and level are in range");
        begin = block.span.end + 1;
    }
    require(begin == document.text.size() + 1, "blocks cover the text");
}

void checkSentences(const Document& document)
{
    int end = 0;
    QSet<std::pair<int, int>> ids;
    for (const Sentence& sentence : document.sentences) {
        require(isInside(sentence.span, document.text) && sentence.span.begin >= end && sentence.span.length() > 0,
                "sentences lie in the text, in order");
        end = sentence.span.end;
        const Block& block = document.blockOf(sentence);
        require(block.span.begin <= sentence.span.begin && end <= block.span.end, "a sentence lies in one block");
        require(size_t(sentence.section) < document.sections.size() && sentence.line > 0,
                "a sentence has a section and a line");
        ids.insert({sentence.section, sentence.id});
    }
    require(ids.size() == document.sentenceCount(), "no two sentences of a section share an id");
}

void checkExcerpt(const SourceFile& source, const Document& document)
{
    const auto excerpt = excerptOf(source, document, document.sentenceCount() - 1, {.width = 50});
    if (const auto* lines = accepted(excerpt) ? std::get_if<TextExcerpt>(&*excerpt) : nullptr) {
        for (const Span mark : lines->marks) {
            require(isInside(mark, lines->text), "a mark lies in its excerpt");
        }
    }
}

} // namespace

bool checkDocument(const QByteArray& bytes, const QString& name)
{
    const auto reading = parseFile(bytes, name);
    if (!accepted(reading)) {
        return false;
    }
    const Document& document = reading->document;
    require(QString::fromUtf8(document.text.toUtf8()) == document.text, "the text can be stored as UTF-8");
    checkBlocks(document);
    checkSentences(document);
    checkExcerpt({name, bytes}, document);
    return true;
}

bool rst(const QByteArray& input)
{
    return checkDocument(input, u"manual.rst"_s);
}

} // namespace fuzz
