#include "core/project/succession.h"

#include "core/base/text.h"
#include "core/documents/leadins.h"
#include "core/documents/words.h"
#include "core/project/rewrittentext.h"

#include <QHash>
#include <QSet>

namespace core {
namespace {

/// The share of words that two sentences have in common, for one to be taken as the other's rewrite.
constexpr double leastLikeness = 0.5;
/// The same where the new one stands just where the old one did.
constexpr double leastLikenessInPlace = 0.25;
/// A rewrite is looked for this many changed sentences to each side, and among those that share a rare word.
constexpr int reach = 6;
constexpr qsizetype mostHoldersOfRareWord = 24;
/// Each rewrite stores its passage, until those of one version are this many times as long as its text, or as a page.
constexpr qsizetype mostPassagesPerText = 8;
constexpr qsizetype lettersOfPage = 4'000;

/// For each sentence of `before`, the one of `after` with the same words, or -1. One that is repeated is paired only
/// if its section still has it as often.
std::vector<int> findUnchanged(const Document& before, const Document& after)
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

    std::vector<int> pairs(before.sentences.size(), -1);
    std::vector<bool> taken(after.sentences.size());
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
                pairs[from[i]] = to[i];
                taken[to[i]] = true;
            }
        }
    }
    // The rest of the repeated ones are known by a neighbour, as when their section was renamed.
    const auto extend = [&](int from, int step) {
        const int old = from + step;
        const int next = pairs[from] + step;
        if (pairs[from] >= 0 && pairs[old] < 0 && size_t(next) < taken.size() && !taken[next]
            && before.sentences[old].section == before.sentences[from].section
            && after.sentences[next].section == after.sentences[pairs[from]].section
            && before.sentenceText(old) == after.sentenceText(next)) {
            pairs[old] = next;
            taken[next] = true;
        }
    };
    for (int i = 0; i + 1 < before.sentenceCount(); ++i) {
        extend(i, 1);
    }
    for (int i = before.sentenceCount() - 1; i > 0; --i) {
        extend(i, -1);
    }
    return pairs;
}

using Words = std::vector<size_t>;

Words wordsOf(QStringView sentence)
{
    // Any two requirements share these.
    static const QStringList list
        = u"a an and are be by for if in is it must of on or shall should that the then this to when while will with das der die muss und wenn"_s
              .split(u' ');
    static const QSet<QString> frame(list.begin(), list.end());
    Words hashes;
    for (const QString& word : words::split(sentence.toString())) {
        if (!frame.contains(word)) {
            hashes.push_back(qHash(word));
        }
    }
    std::ranges::sort(hashes);
    return hashes;
}

double likeness(const Words& left, const Words& right)
{
    Words common;
    std::ranges::set_intersection(left, right, std::back_inserter(common));
    return 2.0 * double(common.size()) / double(std::max<size_t>(1, left.size() + right.size()));
}

/// The sentences of the new version that no old one has claimed.
class Newcomers {
public:
    Newcomers(const Document& after, const std::vector<int>& unchanged)
    {
        std::vector<bool> taken(after.sentences.size());
        for (const int sentence : unchanged) {
            if (sentence >= 0) {
                taken[sentence] = true;
            }
        }
        for (int sentence = 0; sentence < after.sentenceCount(); ++sentence) {
            if (!taken[sentence]) {
                m_sentences.push_back(sentence);
                for (const size_t word : m_words[sentence] = wordsOf(after.sentenceText(sentence))) {
                    m_holders[word] << sentence;
                }
            }
        }
    }

    Words wordsAt(int sentence) const { return m_words.value(sentence); }

    std::vector<int> candidates(const Words& words, int expected) const
    {
        const auto near = std::ranges::lower_bound(m_sentences, expected) - m_sentences.begin();
        std::vector<int> found(m_sentences.begin() + std::max<qsizetype>(0, near - reach),
                               m_sentences.begin() + std::min<qsizetype>(std::ssize(m_sentences), near + reach));
        for (const size_t word : words) {
            if (const QList<int> holders = m_holders.value(word); holders.size() <= mostHoldersOfRareWord) {
                found.insert(found.end(), holders.begin(), holders.end());
            }
        }
        std::ranges::sort(found);
        found.erase(std::ranges::unique(found).begin(), found.end());
        return found;
    }

private:
    std::vector<int> m_sentences;
    QHash<int, Words> m_words;
    QHash<size_t, QList<int>> m_holders;
};

/// For each sentence of `before` that is not unchanged, its likeliest rewrite in `after`, or -1.
std::vector<int> findRewrites(const Document& before, const Document& after, const std::vector<int>& unchanged)
{
    const Newcomers newcomers(after, unchanged);
    std::vector<std::tuple<double, int, int, int>> offers; // Unlikeness, distance, old sentence, new sentence.
    int expected = 0;
    for (int old = 0; old < before.sentenceCount(); ++old, ++expected) {
        if (unchanged[old] >= 0) {
            expected = unchanged[old];
            continue;
        }
        const Words words = wordsOf(before.sentenceText(old));
        for (const int candidate : newcomers.candidates(words, expected)) {
            const double alike = likeness(words, newcomers.wordsAt(candidate));
            if (alike >= (candidate == expected ? leastLikenessInPlace : leastLikeness)) {
                offers.emplace_back(1 - alike, std::abs(candidate - expected), old, candidate);
            }
        }
    }
    std::ranges::sort(offers);
    std::vector<int> rewrites(before.sentences.size(), -1);
    std::vector<bool> taken(after.sentences.size());
    for (const auto& [unlikeness, distance, old, candidate] : offers) {
        if (rewrites[old] < 0 && !taken[candidate]) {
            rewrites[old] = candidate;
            taken[candidate] = true;
        }
    }
    return rewrites;
}

/// Decisions on excluded sentences follow a new version too. A line break within a sentence counts as a space.
Document withExcluded(const Document& document)
{
    Document whole{.text = QString(document.text).replace(u'\n', u' '), .sections = document.sections};
    std::ranges::merge(document.sentences, document.excluded, std::back_inserter(whole.sentences), {}, &Sentence::span,
                       &Sentence::span);
    return whole;
}

template <typename Part>
const Part* firstEndingAfter(const std::vector<Part>& parts, int offset)
{
    const auto found = std::ranges::upper_bound(parts, offset, {}, [](const Part& part) { return part.from.end; });
    return found == parts.end() ? nullptr : &*found;
}

} // namespace

std::optional<Span> Succession::follow(Span span) const
{
    const Move* first = firstEndingAfter(moves, span.begin);
    const Move* last = firstEndingAfter(moves, span.end - 1);
    if (!first || !last || span.begin < first->from.begin || span.end <= last->from.begin || rewriteOf(span)) {
        return std::nullopt;
    }
    // A span covers several sentences if the text was split anew. They must have moved as one.
    const int shift = first->to - first->from.begin;
    const bool together
        = std::all_of(first, last + 1, [&](const Move& move) { return move.to - move.from.begin == shift; });
    return together ? std::optional(Span{span.begin + shift, span.end + shift}) : std::nullopt;
}

const Succession::Rewrite* Succession::rewriteOf(Span span) const
{
    const Rewrite* rewrite = firstEndingAfter(rewrites, span.begin);
    return rewrite && rewrite->from.begin < span.end ? rewrite : nullptr;
}

Succession successionOf(const Document& earlier, const Document& later)
{
    const Document before = withExcluded(earlier);
    const Document after = withExcluded(later);
    const std::vector<int> unchanged = findUnchanged(before, after);
    const std::vector<int> rewrites = findRewrites(before, after, unchanged);
    const LeadIns leadInsBefore(earlier);
    const LeadIns leadInsAfter(later);
    qsizetype room = mostPassagesPerText * std::max(earlier.text.size(), lettersOfPage);
    Succession succession;
    for (int old = 0; old < before.sentenceCount(); ++old) {
        const Span from = before.sentences[old].span;
        const int next = std::max(unchanged[old], rewrites[old]);
        QString text = before.sentenceText(old).toString();
        if (next < 0) {
            succession.rewrites.push_back({from, {}, text});
            continue;
        }
        // The same words say something else once their list or their lead-in has changed.
        const Span to = after.sentences[next].span;
        const size_t readWith = leadInsBefore.fingerprintOf(from);
        const size_t readWithNow = leadInsAfter.fingerprintOf(to);
        if (unchanged[old] >= 0 && readWith == readWithNow) {
            succession.moves.push_back({from, to.begin});
            continue;
        }
        if ((readWith != 0 || readWithNow != 0) && room > 0) {
            text += u'\n' + passageFrom(leadInsBefore.passageOf({from}));
            room -= text.size();
        }
        succession.rewrites.push_back({from, to, text});
    }
    return succession;
}

} // namespace core
