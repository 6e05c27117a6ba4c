#include "core/logs/suggestions.h"

#include "core/base/text.h"
#include "core/insight/words.h"
#include "core/logic/edit.h"

#include <algorithm>

namespace core::logs {
namespace {

constexpr qsizetype shortestStem = 3;

/// 1 for the same word, and a little less for an abbreviation or another ending.
double likeness(const QString& one, const QString& other)
{
    const qsizetype common = std::ranges::mismatch(one, other).in1 - one.begin();
    const qsizetype shorter = std::min(one.size(), other.size());
    return one == other ? 1 : common >= shortestStem && (common == shorter || common >= 6) ? 0.85 : 0;
}

/// How much of `words` is among `others`, from 0 to 1.
double share(const QStringList& words, const QStringList& others)
{
    double total = 0;
    for (const QString& word : words) {
        double best = 0;
        for (const QString& other : others) {
            best = std::max(best, likeness(word, other));
        }
        total += best;
    }
    return words.isEmpty() ? 0 : total / double(words.size());
}

QStringList keyWords(const QString& name)
{
    static const auto filler = insight::wordSet(u"is has the of");
    QStringList words = insight::wordsOf(name);
    words.removeIf([](const QString& word) { return filler.contains(word); });
    return words;
}

/// A field such as voltage_v or speed_m_s without its unit, and that unit.
std::pair<QString, QString> splitSuffix(const QString& field)
{
    const QStringList parts = field.split(u'_');
    for (qsizetype kept = std::max<qsizetype>(1, parts.size() - 2); kept < parts.size(); ++kept) {
        const QString suffix = parts.sliced(kept).join(u'/');
        for (const QString& unit : {suffix, suffix.toUpper()}) {
            // These two more often stand for a minimum and a lower bound.
            if (logic::findUnit(unit) && !unit.isEmpty() && unit != "min"_L1 && unit != "lb"_L1) {
                return {parts.first(kept).join(u'_'), unit};
            }
        }
    }
    return {field, {}};
}

} // namespace

void Suggester::offer(Candidate candidate)
{
    if (m_offered.contains(candidate.binding.expression)) {
        return;
    }
    m_offered << candidate.binding.expression;
    for (const QString& word : std::as_const(candidate.words)) {
        m_byStart.insert(word.left(shortestStem), m_candidates.size());
    }
    m_candidates.push_back(std::move(candidate));
}

void Suggester::add(const Log& log)
{
    constexpr qsizetype mostWords = 500;
    for (const Column& column : log.columns()) {
        const QString spelt = logic::spelledName(column.name);
        if (!column.name.isEmpty() && !m_offered.contains(spelt)) {
            const auto [field, unit] = splitSuffix(column.name.section(u'.', -1));
            m_columns << spelt;
            offer({{spelt, column.unit.isEmpty() ? unit : QString()},
                   keyWords(field),
                   keyWords(column.name.section(u'.', 0, -2))});
        }
        for (const QString& word : column.hasNumbers ? QStringList() : column.words.mid(0, mostWords)) {
            offer({{u"%1 = %2"_s.arg(spelt, logic::inQuotes(word, u'\''))}, keyWords(word), keyWords(column.name)});
        }
    }
}

std::vector<Binding> Suggester::suggest(const QString& name, size_t most) const
{
    static const auto beginnings = insight::wordSet(u"begins begin starts started");
    static const auto endings = insight::wordSet(u"ends end ended stops stopped");
    constexpr double leastScore = 0.6;
    QStringList words = keyWords(name);
    const QString last = words.value(words.size() - 1);
    QSet<size_t> sharing;
    for (const QString& word : std::as_const(words)) {
        for (const size_t index : m_byStart.values(word.left(shortestStem))) {
            sharing << index;
        }
    }
    const bool mayBeEdge = words.size() > 1 && (beginnings.contains(last) || endings.contains(last));
    const QStringList state = words.first(words.size() - qsizetype(mayBeEdge));
    std::vector<std::pair<double, Binding>> scored;
    for (const size_t index : std::as_const(sharing)) {
        const auto& [binding, own, around] = m_candidates[index];
        if (mayBeEdge && own == state) {
            const QString form = beginnings.contains(last) ? u"%1 ∧ Y ¬(%1)"_s : u"¬(%1) ∧ Y (%1)"_s;
            scored.push_back({0.99, {form.arg(binding.expression)}});
        } else if (const double score = 0.65 * share(words, own + around) + 0.35 * share(own, words);
                   score >= leastScore) {
            scored.emplace_back(score, binding);
        }
    }
    std::ranges::sort(scored, {}, [](const auto& each) {
        return std::tuple(-each.first, each.second.expression.size(), each.second.expression);
    });
    std::vector<Binding> best;
    for (size_t place = 0; place < std::min(most, scored.size()); ++place) {
        best.push_back(scored[place].second);
    }
    return best;
}

} // namespace core::logs
