#include "core/extraction/support.h"

#include "core/base/text.h"
#include "core/insight/words.h"
#include "core/logic/parser.h"

#include <cmath>
#include <map>

namespace core {
namespace {

/// The share of a formula's words that must stand in a sentence or beside it.
constexpr double leastSupport = 0.3;
constexpr int neighbours = 2;

/// Crude, but alike for "lands", "landed" and "landing". Words of logic and grammar are left out.
QSet<QString> stemsOf(const QString& text)
{
    static const QSet<QString> idle = insight::wordSet(
        u"a an the is are be been of to in on at it its this that and or not if then when will shall must should can "
        u"for with by as from always globally eventually finally next until true false g f x u formula");
    constexpr qsizetype longest = 6;
    QSet<QString> stems;
    for (QString word : insight::wordsOf(text)) {
        if (idle.contains(word)) {
            continue;
        }
        for (const QLatin1String ending : {"ing"_L1, "ed"_L1, "s"_L1, "e"_L1}) {
            word.chop(word.size() > ending.size() + 2 && word.endsWith(ending) ? ending.size() : 0);
        }
        stems << word.left(longest);
    }
    return stems;
}

} // namespace

void WordIndex::add(const QString& text)
{
    const QSet<QString> stems = stemsOf(text);
    for (const QString& stem : stems) {
        m_texts[stem].push_back(int(m_lengths.size()));
    }
    m_lengths.push_back(int(stems.size()));
}

double WordIndex::weightOf(const QString& stem) const
{
    const auto texts = m_texts.constFind(stem);
    return std::log(1.0 + double(m_lengths.size()) / double(texts == m_texts.constEnd() ? 1 : texts->size()));
}

std::vector<WordIndex::Hit> WordIndex::closestTo(const QString& wanted, const QString& aside) const
{
    const QSet<QString> main = stemsOf(wanted);
    // In a fixed order, so that sums round alike every time.
    QStringList stems = (main + stemsOf(aside)).values();
    stems.sort();
    std::map<int, double> scores;
    for (const QString& stem : std::as_const(stems)) {
        const double weight = weightOf(stem) * (main.contains(stem) ? 1 : 0.5);
        for (const int text : m_texts.value(stem)) {
            scores[text] += weight;
        }
    }
    std::vector<Hit> hits;
    hits.reserve(scores.size());
    for (const auto& [text, score] : scores) {
        // A long text shares words with anything.
        hits.push_back({text, score / std::sqrt(m_lengths[size_t(text)] + 10.0)});
    }
    std::ranges::sort(hits, {}, [](const Hit& hit) { return std::pair(-hit.score, hit.text); });
    return hits;
}

double WordIndex::shareIn(const QString& wanted, Span texts) const
{
    double all = 0;
    double found = 0;
    for (const QString& stem : stemsOf(wanted)) {
        const double weight = weightOf(stem);
        all += weight;
        found += std::ranges::any_of(m_texts.value(stem), [&](int text) { return texts.contains(text); }) ? weight : 0;
    }
    return all > 0 ? found / all : 0;
}

QString spellingOf(const QStringList& formulas)
{
    QStringList spellings;
    for (const QString& text : formulas) {
        const auto formula = logic::parse(text);
        spellings << (formula ? logic::print(*formula) : text.simplified());
    }
    return spellings.join(u';');
}

void suggestSentences(const Document& document, Span sentences, std::vector<Specification>& offers)
{
    WordIndex index;
    for (int sentence = sentences.begin; sentence < sentences.end; ++sentence) {
        index.add(document.sentenceText(sentence).toString());
    }
    for (Specification& offer : offers) {
        QString said = offer.formulas.join(u' ');
        for (const Atom& atom : offer.atoms) {
            said += u' ' + atom.meaning;
        }
        const auto hits = index.closestTo(said, offer.explanation);
        if (hits.empty()) {
            continue;
        }
        // A formula in single letters says what it is about only in its explanation.
        const bool hasWords = std::ranges::any_of(stemsOf(said), [](const QString& stem) { return stem.size() > 2; });
        const int best = hits.front().text;
        if (index.shareIn(hasWords ? said : offer.explanation, {best - neighbours, best + neighbours + 1})
            >= leastSupport) {
            offer.sentences = {sentences.begin + best};
        }
    }
}

} // namespace core
