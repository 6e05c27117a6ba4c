#include "core/documents/matcher.h"

#include "core/base/text.h"
#include "core/documents/words.h"

#include <QHash>
#include <QRegularExpression>

#include <mutex>
#include <numeric>
#include <optional>
#include <span>

namespace core {
namespace {

// What it costs to turn a quotation into the document's words.
constexpr int typoCost = 1;
constexpr int gapCost = 3;
constexpr int otherWordCost = 5;

/// What ten words of a quotation may cost. Less is allowed for part of a sentence, which fits by chance more easily.
constexpr int wholeAllowance = 7;
constexpr int partAllowance = 4;

constexpr int fewestWords = 3;
constexpr int mostWords = 600;
/// How many places in the document are compared with one quotation.
constexpr size_t mostPlaces = 24;

struct Quotation {
    QStringList words;
    std::vector<int> ids; ///< In the document's vocabulary, or -1.

    int size() const { return int(ids.size()); }
    int allowance(int perTenWords) const { return size() * perTenWords / 10; }
};

/// How well a quotation fits at one place.
struct Fit {
    Span words; ///< Positions among all the document's words.
    int cost = 0;
    Span sentences;
};

/// The first of some ascending indexes that is beyond `after`, or else the first of all.
int firstAfter(const std::vector<int>& indexes, int after)
{
    const auto found = std::ranges::upper_bound(indexes, after);
    return found == indexes.end() ? indexes.front() : *found;
}

/// Those that decide what `all` demands, less any that `others` has with a typo.
QStringList decisiveWords(QStringList all, const QStringList& others)
{
    all.removeIf([&](const QString& word) {
        const auto misspells = [&](const QString& other) { return words::differByTypo(word, other); };
        return !words::isDecisive(word) || (!others.contains(word) && std::ranges::any_of(others, misspells));
    });
    return all;
}

/// Finds a quotation by its words. If they are not just those of a sentence, it is aligned with the document's, at the
/// places where its rarest pairs of words occur.
class WordIndex {
public:
    explicit WordIndex(const std::vector<QStringView>& sentences)
    {
        for (int sentence = 0; sentence < std::ssize(sentences); ++sentence) {
            const QString text = sentences[size_t(sentence)].toString();
            const QStringList own = words::split(words::withoutListMarker(text));
            m_byWords[keyOf(own)].push_back(sentence);
            m_starts.push_back(int(m_words.size()));
            for (const QString& word : own) {
                int& id = m_ids[word];
                if (id == 0) {
                    id = int(m_vocabulary.size());
                    m_vocabulary << word;
                }
                m_words.push_back(id);
            }
        }
        m_starts.push_back(int(m_words.size()));
        for (size_t at = 1; at < m_words.size(); ++at) {
            m_pairs.push_back({{m_words[at - 1], m_words[at]}, int(at - 1)});
        }
        std::ranges::sort(m_pairs, {}, [](const Pair& pair) { return std::pair(pair.ids, pair.position); });
    }

    std::vector<int> match(const QString& quoted, int after) const
    {
        Quotation quotation{words::split(words::withoutListMarker(quoted))};
        if (const auto same = m_byWords.constFind(keyOf(quotation.words));
            same != m_byWords.constEnd() && !quotation.words.isEmpty()) {
            return {firstAfter(*same, after)};
        }
        if (quotation.words.size() < fewestWords || quotation.words.size() > mostWords) {
            return {};
        }
        for (const QString& word : quotation.words) {
            quotation.ids.push_back(m_ids.value(word, -1));
        }
        const Span sentences = choose(quotation, fitsOf(quotation, after), after);
        std::vector<int> indexes(size_t(sentences.length()));
        std::iota(indexes.begin(), indexes.end(), sentences.begin);
        return indexes;
    }

private:
    struct Pair {
        std::pair<int, int> ids;
        int position = 0;
    };

    /// Spaces count only between numbers, so that "take-off" is "takeoff" but "1 5" is not "15".
    static QString keyOf(const QStringList& all)
    {
        QString key;
        for (const QString& word : all) {
            key += word.back().isDigit() ? word + u' ' : word;
        }
        return key;
    }

    int startOf(int sentence) const { return m_starts[size_t(sentence)]; }
    int sentenceAt(int position) const
    {
        return int(std::ranges::upper_bound(m_starts, position) - m_starts.begin()) - 1;
    }
    Span wordsOf(Span sentences) const { return {startOf(sentences.begin), startOf(sentences.end)}; }
    std::span<const int> idsIn(Span span) const
    {
        return std::span(m_words).subspan(size_t(span.begin), size_t(span.length()));
    }

    /// Where the quotation might start. Of a common pair, the places just beyond the sentence `after` are tried.
    std::vector<int> placesOf(const Quotation& quotation, int after) const
    {
        std::vector<std::pair<std::span<const Pair>, int>> seeds;
        for (int at = 0; at + 1 < quotation.size(); ++at) {
            const std::pair ids(quotation.ids[size_t(at)], quotation.ids[size_t(at) + 1]);
            seeds.emplace_back(std::ranges::equal_range(m_pairs, ids, {}, &Pair::ids), at);
        }
        std::ranges::sort(seeds, {}, [](const auto& seed) { return std::pair(seed.first.size(), seed.second); });

        const int from = startOf(std::clamp(after, -1, int(m_starts.size()) - 2) + 1);
        std::vector<int> places;
        for (const auto& [pairs, offset] : seeds) {
            const auto first = size_t(std::ranges::lower_bound(pairs, from, {}, &Pair::position) - pairs.begin());
            for (size_t step = 0; step < pairs.size() && places.size() < mostPlaces; ++step) {
                const int place = pairs[(first + step) % pairs.size()].position - offset;
                if (std::ranges::none_of(places, [place](int known) { return std::abs(known - place) <= 1; })) {
                    places.push_back(place);
                }
            }
        }
        return places;
    }

    /// The cheapest run of words near `place` that the whole quotation turns into, if that is cheap enough.
    std::optional<Fit> align(const Quotation& quotation, int place) const
    {
        const int limit = quotation.allowance(wholeAllowance) + otherWordCost;
        const int slack = limit / gapCost;
        const int begin = std::max(place - slack, 0);
        const auto window = idsIn({begin, std::min(place + quotation.size() + slack, int(m_words.size()))});

        // For each end in the window: the least cost so far, and where that run begins.
        using Run = std::pair<int, int>;
        std::vector<Run> runs(window.size() + 1);
        for (size_t end = 0; end < runs.size(); ++end) {
            runs[end] = {0, begin + int(end)};
        }
        const auto plus = [](Run run, int cost) { return Run(run.first + cost, run.second); };
        for (int at = 0; at < quotation.size(); ++at) {
            Run diagonal = std::exchange(runs[0], plus(runs[0], gapCost));
            int least = runs[0].first;
            for (size_t end = 1; end < runs.size(); ++end) {
                const Run gap = plus(std::min(runs[end], runs[end - 1]), gapCost);
                const Run step = diagonal.first > limit ? gap : plus(diagonal, costOf(quotation, at, window[end - 1]));
                diagonal = std::exchange(runs[end], std::min(step, gap));
                least = std::min(least, runs[end].first);
            }
            if (least > limit) {
                return std::nullopt;
            }
        }
        const auto best = std::ranges::min_element(runs, {}, &Run::first);
        return Fit{{best->second, begin + int(best - runs.begin())}, best->first};
    }

    int costOf(const Quotation& quotation, int at, int id) const
    {
        if (quotation.ids[size_t(at)] == id) {
            return 0;
        }
        return words::differByTypo(quotation.words[at], m_vocabulary[id]) ? typoCost : otherWordCost;
    }

    /// The sentences that `span` runs over, less those at its ends that it only touches.
    Span sentencesUnder(Span span) const
    {
        const auto onlyTouches = [&](int sentence) {
            const Span own = wordsOf({sentence, sentence + 1});
            const int shared = std::min(own.end, span.end) - std::max(own.begin, span.begin);
            return shared < fewestWords && shared < own.length();
        };
        Span sentences{sentenceAt(span.begin), sentenceAt(span.end - 1) + 1};
        sentences.begin += onlyTouches(sentences.begin) ? 1 : 0;
        sentences.end -= sentences.length() > 0 && onlyTouches(sentences.end - 1) ? 1 : 0;
        return sentences;
    }

    std::vector<Fit> fitsOf(const Quotation& quotation, int after) const
    {
        std::vector<Fit> fits;
        for (const int place : placesOf(quotation, after)) {
            auto fit = align(quotation, place);
            if (!fit || fit->words.length() == 0) {
                continue;
            }
            fit->sentences = sentencesUnder(fit->words);
            // A different first or last word aligns as a cheaper gap, and leaves some of the sentence over.
            if (fit->cost >= gapCost && wordsOf(fit->sentences) != fit->words) {
                fit->cost += otherWordCost - gapCost;
            }
            if (fit->sentences.length() > 0) {
                fits.push_back(*fit);
            }
        }
        return fits;
    }

    Span choose(const Quotation& quotation, const std::vector<Fit>& fits, int after) const
    {
        if (fits.empty()) {
            return {};
        }
        const Fit best = std::ranges::min(fits, {}, [after](const Fit& fit) {
            return std::tuple(fit.cost, fit.sentences.begin <= after, fit.sentences.begin);
        });
        const Span whole = wordsOf(best.sentences);
        const bool isPart = best.words.length() * 10 < whole.length() * 7;
        if (best.cost > quotation.allowance(isPart ? partAllowance : wholeAllowance)) {
            return {};
        }
        QStringList found;
        for (const int id : idsIn(best.words)) {
            found << m_vocabulary[id];
        }
        if (decisiveWords(found, quotation.words) != decisiveWords(quotation.words, found)) {
            return {};
        }
        const int margin = best.cost < gapCost ? typoCost : gapCost;
        const bool doubtful = std::ranges::any_of(fits, [&](const Fit& rival) {
            const bool overlaps = rival.words.begin < best.words.end && best.words.begin < rival.words.end;
            return !overlaps && rival.cost < best.cost + margin
                && !std::ranges::equal(idsIn(wordsOf(rival.sentences)), idsIn(whole));
        });
        return doubtful ? Span() : best.sentences;
    }

    QHash<QString, std::vector<int>> m_byWords;
    QStringList m_vocabulary{QString()}; ///< No word has the id 0.
    QHash<QString, int> m_ids;
    std::vector<int> m_words; ///< Those of all sentences in a row, by id.
    std::vector<int> m_starts; ///< Where each sentence starts in m_words, and where the last one ends.
    std::vector<Pair> m_pairs; ///< All neighbouring words, by their ids and then by position.
};

} // namespace

/// Most quotations are exact, so the words are indexed only once one is not.
class SentenceMatcher::Index {
public:
    explicit Index(const Document& document)
        : m_text(document.text)
    {
        for (const Sentence& sentence : document.sentences) {
            m_byText[sentence.span.in(m_text)].push_back(int(m_sentences.size()));
            m_sentences.push_back(sentence.span.in(m_text));
        }
    }

    std::vector<int> match(const QString& quoted, int after) const
    {
        if (const auto same = m_byText.constFind(QStringView(quoted).trimmed()); same != m_byText.constEnd()) {
            return {firstAfter(*same, after)};
        }
        std::call_once(m_indexing, [this] { m_words = std::make_unique<WordIndex>(m_sentences); });
        return m_words->match(quoted, after);
    }

private:
    QString m_text;
    std::vector<QStringView> m_sentences;
    QHash<QStringView, std::vector<int>> m_byText;
    mutable std::once_flag m_indexing;
    mutable std::unique_ptr<WordIndex> m_words;
};

SentenceMatcher::SentenceMatcher(const Document& document)
    : m_index(std::make_shared<Index>(document))
{
}

std::vector<int> SentenceMatcher::match(const QString& quoted, int after) const
{
    static const QRegularExpression ellipsis(uR"(\.{3,}|…)"_s);
    std::vector<int> sentences = m_index->match(quoted, after);
    if (!sentences.empty() || !quoted.contains(ellipsis)) {
        return sentences;
    }
    // The middle was left out: the parts that can be placed must agree.
    for (const QString& part : quoted.split(ellipsis)) {
        const std::vector<int> found = m_index->match(part, after);
        if (!found.empty() && !sentences.empty() && found != sentences) {
            return {};
        }
        sentences = found.empty() ? sentences : found;
    }
    return sentences;
}

} // namespace core
