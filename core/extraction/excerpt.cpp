#include "core/extraction/excerpt.h"

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/documents/leadins.h"
#include "core/insight/words.h"

#include <ranges>
#include <set>

namespace core {
namespace {

constexpr int contextBefore = 6;
constexpr int contextAfter = 2;
constexpr int contextOpening = 2; ///< A document's first sentences usually say what it is about.
constexpr size_t contextLines = 40; ///< Of a list or table that a sentence introduces.
constexpr qsizetype contextCharacters = 1'000; ///< Of each sentence.

QString oneLine(const Json& json)
{
    return QString::fromUtf8(dumpJson(json));
}

/// Writes sentences in the study's form, one a line.
class Excerpt {
public:
    explicit Excerpt(const Document& document)
        : m_document(document)
        , m_block(document.blocks.begin())
        , m_text(u"{\"title\":%1,\"sections\":["_s.arg(oneLine(document.title)))
    {
    }

    void addAsked(int index, const Remarks& remarks)
    {
        Json entry{{"sentence-id", m_document.sentences[size_t(index)].id},
                   {"text", m_document.sentenceText(index).toString()}};
        if (remarks) {
            remarks(index, entry);
        }
        add(index, std::move(entry));
    }

    void addContext(int index)
    {
        add(index, {{"context", m_document.sentenceText(index).left(contextCharacters).toString()}});
    }

    QString finish() const { return m_text + "\n]}\n]}"_L1; }

private:
    void add(int index, Json entry)
    {
        const Sentence& sentence = m_document.sentences[size_t(index)];
        if (sentence.section == m_section) {
            m_text += u',';
        } else {
            const Section& section = m_document.sections[size_t(sentence.section)];
            m_text += m_section < 0 ? ""_L1 : "\n]},"_L1;
            m_text += u"\n{\"section-id\":%1,\"title\":%2,\"sentences\":["_s.arg(QString::number(section.id),
                                                                                 oneLine(section.title));
            m_section = sentence.section;
        }
        describePlace(sentence, entry);
        m_text += u'\n' + oneLine(entry);
    }

    void describePlace(const Sentence& sentence, Json& entry)
    {
        for (; m_block->span.end < sentence.span.end; ++m_block) {
            if (m_block->kind != BlockKind::TableRow) {
                m_columns = m_block->kind == BlockKind::TableHeader ? m_block->span : Span();
            }
        }
        if (!m_block->note.isEmpty()) {
            entry["note"] = m_block->note;
        }
        if (m_block->level > 0) {
            entry["list-depth"] = m_block->level;
        }
        if (m_block->kind == BlockKind::TableRow && m_columns.length() > 0) {
            entry["columns"] = m_columns.in(m_document.text).left(contextCharacters).toString();
        }
    }

    const Document& m_document;
    std::vector<Block>::const_iterator m_block;
    Span m_columns; ///< The header of the table that m_block is in.
    int m_section = -1;
    QString m_text;
};

bool leansOnTheOneBefore(const Document& document, int sentence)
{
    static const QSet<QString> openers = insight::wordSet(
        u"it its they their this these that those then otherwise else instead afterwards however also but and or so");
    const QString first = insight::wordsOf(document.sentenceText(sentence).left(40).toString()).value(0);
    return openers.contains(first) || (sentence > 0 && document.sentenceText(sentence - 1).endsWith(u':'));
}

} // namespace

QString excerptOf(const Document& document, const std::vector<int>& sentences, Surroundings surroundings,
                  const Remarks& remarks)
{
    std::set<int> shown;
    const auto show = [&](int first, int last) {
        for (int index = std::max(first, 0); index <= std::min(last, document.sentenceCount() - 1); ++index) {
            shown.insert(index);
        }
    };
    const auto leadIns = surroundings == Surroundings::Least ? std::optional(LeadIns(document)) : std::nullopt;
    const auto sentencesBefore = [&](int offset) {
        return int(std::ranges::lower_bound(document.sentences, offset, {}, [](const auto& s) { return s.span.begin; })
                   - document.sentences.begin());
    };
    for (const int sentence : sentences) {
        if (!leadIns) {
            show(0, contextOpening - 1);
            show(sentence - contextBefore, sentence + contextAfter);
        } else {
            show(sentence - int(leansOnTheOneBefore(document, sentence)), sentence);
            const auto lines = leadIns->surroundingsOf(document.sentences[size_t(sentence)].span);
            for (const Span line : lines | std::views::take(contextLines)) {
                show(sentencesBefore(line.begin), sentencesBefore(line.end) - 1);
            }
        }
    }
    Excerpt excerpt(document);
    for (const int index : shown) {
        if (std::ranges::binary_search(sentences, index)) {
            excerpt.addAsked(index, remarks);
        } else {
            excerpt.addContext(index);
        }
    }
    return excerpt.finish();
}

std::vector<Span> windowsOf(const Document& document, Portion most)
{
    const auto sentence = [&](int index) -> const Sentence& { return document.sentences[size_t(index)]; };
    std::vector<Span> parts;
    for (int begin = 0; begin < document.sentenceCount(); begin = parts.back().end) {
        int end = begin + 1;
        int lastSection = begin;
        for (; end < document.sentenceCount() && end - begin < most.sentences
             && sentence(end).span.end - sentence(begin).span.begin <= most.characters;
             ++end) {
            lastSection = sentence(end).section != sentence(end - 1).section ? end : lastSection;
        }
        // A window ends with a section, unless that would leave it less than half full.
        const bool cutAtSection = end < document.sentenceCount() && (lastSection - begin) * 2 > end - begin;
        parts.push_back({begin, cutAtSection ? lastSection : end});
    }
    return parts;
}

std::vector<std::vector<int>> batchesOf(const Document& document, const std::vector<int>& sentences, Portion most)
{
    std::vector<std::vector<int>> batches;
    qsizetype characters = 0;
    for (const int sentence : sentences) {
        if (batches.empty() || std::ssize(batches.back()) == most.sentences || characters >= most.characters) {
            batches.emplace_back();
            characters = 0;
        }
        batches.back().push_back(sentence);
        characters += document.sentenceText(sentence).size();
    }
    return batches;
}

} // namespace core
