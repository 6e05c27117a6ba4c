#include "core/interchange/placing.h"

#include "core/base/codepoints.h"
#include "core/base/text.h"
#include "core/review/atoms.h"

#include <QTextBoundaryFinder>

namespace core {

Placer::Placer(const Document& document)
    : m_document(document)
{
    const CodePoints codePoints(document.text);
    for (int index = 0; index < document.sentenceCount(); ++index) {
        m_byStart.insert(codePoints.fromUnits(document.sentences[index].span.begin), index);
        if (const QStringView id = document.requirementId(index); !id.isEmpty()) {
            m_byRequirement[id.toString()].push_back(index);
        }
    }
}

const SentenceMatcher& Placer::matcher() const
{
    return m_matcher ? *m_matcher : m_matcher.emplace(m_document);
}

void Placer::beginFile()
{
    m_byKey.removeIf([](const auto& each) { return !each.key().startsWith(u'\n'); });
}

/// Among identical sentences it takes the one at the quote's line, or else the next after `after`.
std::vector<int> Placer::match(const Quote& quote, int after) const
{
    constexpr int slack = 3; // People give the line where the paragraph starts.
    const auto& sentences = m_document.sentences;
    std::vector<int> found = matcher().match(quote.text, after);
    const auto isAtLine = [&](const std::vector<int>& some) {
        return !some.empty() && std::abs(sentences[size_t(some.front())].line - quote.line) <= slack;
    };
    if (quote.line <= 0 || found.empty() || sentences[size_t(found.front())].line == quote.line) {
        return found;
    }
    const auto there = std::ranges::lower_bound(sentences, quote.line, {}, &Sentence::line);
    const std::vector<int> near = matcher().match(quote.text, int(there - sentences.begin()) - 1);
    return isAtLine(near) ? near : found;
}

/// For a cell that joins sentences which stand apart in the document.
std::vector<int> Placer::matchEachSentence(const QString& text, int after) const
{
    const QString line = text.simplified();
    QTextBoundaryFinder finder(QTextBoundaryFinder::Sentence, line);
    Specification all;
    for (qsizetype begin = 0, end = finder.toNextBoundary(); end > 0;
         begin = std::exchange(end, finder.toNextBoundary())) {
        const auto found = matcher().match(line.sliced(begin, end - begin), after);
        if (found.empty()) {
            return {};
        }
        addFormulas(all, {.sentences = found});
    }
    return all.sentences;
}

std::vector<int> Placer::sentencesByOtherMeans(const Record& record, int after) const
{
    if (auto found = matchEachSentence(record.text(), after); !found.empty()) {
        return found;
    }
    for (const QString& wording : record.otherWordings) {
        if (auto found = matcher().match(wording, after); !found.empty()) {
            return found;
        }
    }
    // With offsets it is an export of ours, whose sentence has since changed.
    const Quote& quote = record.quotes.front();
    return quote.place ? std::vector<int>() : m_byRequirement.value(quote.requirement);
}

std::vector<int> Placer::sentencesOf(const Record& record) const
{
    // Without an id, records that quote one sentence in a row are about that sentence, not its repetitions.
    const int after = m_lastSentence - (record.id.isEmpty() ? 1 : 0);
    Specification all;
    bool offsetsFit = false;
    for (const Quote& quote : record.quotes) {
        const int there = quote.place ? m_byStart.value(quote.place->begin, -1) : -1;
        offsetsFit = there >= 0 && (quote.text.isEmpty() ? offsetsFit : m_document.sentenceText(there) == quote.text);
        const auto found = offsetsFit ? std::vector{there} : match(quote, after);
        if (found.empty()) {
            return sentencesByOtherMeans(record, after);
        }
        addFormulas(all, {.sentences = found});
    }
    return all.sentences;
}

Result<> Placer::place(Record record)
{
    if (const auto earlier = m_byKey.constFind(record.id); earlier != m_byKey.constEnd()) {
        const std::vector<int>& sentences = m_specifications[*earlier].specification.sentences;
        m_lastSentence = sentences.empty() ? m_lastSentence : sentences.front() - 1;
    }
    const std::vector<int>& sentences = record.specification.sentences = sentencesOf(record);
    if (!sentences.empty()) {
        m_lastSentence = sentences.front();
    } else if (!record.quotes.empty()) {
        return Error{ErrorCode::NotFound, tr("no sentence matches")};
    }

    const RecordVerdict verdict = record.verdict.value_or(RecordVerdict::Accepted);
    QString key = record.id;
    if (key.isEmpty()) {
        key = u'\n' + (sentences.empty() ? record.specification.formulas.join(u'\n') : verdictName(verdict));
        for (const int sentence : sentences) {
            key += u' ' + QString::number(sentence);
        }
    }
    const size_t index = *m_byKey.insert(key, m_byKey.value(key, m_specifications.size()));
    if (index == m_specifications.size()) {
        m_specifications.push_back(std::move(record));
        return Done{};
    }
    Record& whole = m_specifications[index];
    if (whole.verdict.value_or(RecordVerdict::Accepted) != verdict) {
        return Error{ErrorCode::BadInput, tr("an earlier record with its id has another verdict")};
    }
    addFormulas(whole.specification, record.specification);
    if (whole.terms && record.terms) {
        whole.terms->glossary.insert(record.terms->glossary);
    } else if (record.terms) {
        whole.terms = record.terms;
    }
    return Done{};
}

} // namespace core
