#include "core/evaluation/metrics.h"

#include "core/base/phrases.h"
#include "core/base/text.h"

#include <QHash>

namespace core::evaluation {
namespace {

std::optional<double> share(int part, int whole)
{
    return whole == 0 ? std::nullopt : std::optional(double(part) / whole);
}

} // namespace

QString percent(std::optional<Range> share)
{
    if (!share) {
        return u"–"_s;
    }
    const auto number = [](double fraction) { return decimalText(fraction * 100, 1); };
    return (share->isExact() ? QString() : number(share->low) + u'–') + number(share->high) + u'%';
}

QString percent(std::optional<double> share)
{
    return percent(share ? std::optional(Range{*share, *share}) : std::nullopt);
}

std::optional<double> SentenceCounts::recall() const
{
    return share(found, truth);
}

std::optional<double> SentenceCounts::falseMarks() const
{
    return share(marked - found, marked);
}

std::optional<double> SentenceCounts::f1() const
{
    return share(2 * found, marked + truth);
}

SentenceCounts& SentenceCounts::operator+=(const SentenceCounts& other)
{
    return *this = {sentences + other.sentences, truth + other.truth, marked + other.marked, found + other.found};
}

std::optional<Range> FormulaCounts::accuracy() const
{
    return truth == 0 ? std::nullopt : std::optional(Range{*share(right, truth), *share(right + gain, truth)});
}

std::optional<Range> FormulaCounts::falsePositives() const
{
    // At best every open pair is right or a duplicate, and at worst every one is wrong.
    const auto worst = share(wrong + open, right + wrong + open);
    return worst ? std::optional(Range{share(wrong, right + gain + wrong).value_or(0), *worst}) : std::nullopt;
}

std::optional<double> FormulaCounts::shareFromRun() const
{
    return share(fromRun, truth);
}

FormulaCounts& FormulaCounts::operator+=(const FormulaCounts& other)
{
    return *this = {truth + other.truth, right + other.right,           wrong + other.wrong,    open + other.open,
                    gain + other.gain,   duplicates + other.duplicates, fromRun + other.fromRun};
}

Matching::Matching(size_t entries)
    : m_holders(entries, -1)
    , m_choices(entries)
{
}

bool Matching::add(int pair, const std::vector<int>& entries)
{
    // A search in breadth for a chain of holders that can each move on to another entry.
    QHash<int, int> reachedFrom;
    std::vector<int> reached;
    const auto reach = [&](const std::vector<int>& choices, int from) {
        for (const int entry : choices) {
            if (!reachedFrom.contains(entry)) {
                reachedFrom.insert(entry, from);
                reached.push_back(entry);
            }
        }
    };
    reach(entries, -1);
    size_t next = 0;
    for (; next < reached.size() && m_holders[reached[next]] >= 0; ++next) {
        reach(m_choices[reached[next]], reached[next]);
    }
    if (next == reached.size()) {
        return false;
    }
    int entry = reached[next];
    for (int from = reachedFrom[entry]; from >= 0; entry = from, from = reachedFrom[entry]) {
        m_holders[entry] = m_holders[from];
        m_choices[entry] = std::move(m_choices[from]);
    }
    m_holders[entry] = pair;
    m_choices[entry] = entries;
    return true;
}

} // namespace core::evaluation
