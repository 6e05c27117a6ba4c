#include "core/discovery/traces/cover.h"

#include <array>

namespace core::traces {
namespace {

using enum Connective;

/// A bit for each trace: some words for the good ones, then some for the bad.
using Set = std::vector<Word>;

struct Counts {
    int good = 0;
    int bad = 0;
};

/// Settles some of the traces, and leaves the rest to another formula.
struct Step {
    size_t feature = 0;
    Counts holdsOn;
    double worth = -2;
};

class Cover {
public:
    Cover(const Table& table, size_t effort, const reasoning::Deadline& deadline)
        : m_table(table)
        , m_tape(table.tape())
        , m_goodWords(size_t(m_tape.goodCount() + 63) / 64)
        , m_words(m_goodWords + (m_tape.chosen().size() - size_t(m_tape.goodCount()) + 63) / 64)
        , m_effort(effort)
        , m_deadline(deadline)
    {
        HashSet seen;
        for (size_t index = 0; index < table.count(); ++index) {
            if (seen.insert(m_tape.verdictHashOf(table.valuesAt(index)))) {
                m_entries.push_back(quint32(index));
                m_sizes.push_back(table.sizeAt(index));
                addVerdicts(table.valuesAt(index));
            }
        }
    }

    std::optional<Tree> run(int bound)
    {
        Set all(m_words);
        for (size_t place = 0; place < m_tape.chosen().size(); ++place) {
            all[bitOf(place) / 64] |= Word(1) << (bitOf(place) % 64);
        }
        return solve(all, bound, 0);
    }

private:
    size_t bitOf(size_t place) const
    {
        const auto good = size_t(m_tape.goodCount());
        return place < good ? place : place - good + 64 * m_goodWords;
    }

    void addVerdicts(const Word* values)
    {
        const size_t count = m_tape.chosen().size();
        const auto good = size_t(m_tape.goodCount());
        for (const auto& [from, to] : {std::pair(size_t(0), good), {good, count}}) {
            for (size_t start = from; start < to; start += 64) {
                Word word = 0;
                for (size_t place = std::min(start + 64, to); place-- > start;) {
                    word = word << 1 | Word(m_tape.holds(values, place));
                }
                m_verdicts.push_back(word);
            }
        }
    }

    const Word* verdictsOf(size_t feature) const { return &m_verdicts[feature * m_words]; }

    Counts countsIn(const Word* verdicts, const Set& rest) const
    {
        Counts counts;
        for (size_t index = 0; index < m_goodWords; ++index) {
            counts.good += bitsIn(verdicts[index] & rest[index]);
        }
        for (size_t index = m_goodWords; index < m_words; ++index) {
            counts.bad += bitsIn(verdicts[index] & rest[index]);
        }
        return counts;
    }

    Tree treeOf(size_t feature) const
    {
        return feature < m_entries.size() ? m_table.treeAt(m_entries[feature]) : m_added[feature - m_entries.size()];
    }

    /// The most promising steps, or only a feature that separates the rest by itself.
    std::vector<Step> stepsFor(const Set& rest, const Counts& all, int bound, size_t width)
    {
        std::vector<Step> steps(width);
        Step split;
        const double perGood = 1.0 / all.good;
        const double perBad = 1.0 / all.bad;
        size_t feature = 0;
        for (; feature < m_entries.size() && m_sizes[feature] < bound; ++feature) {
            const Counts counts = countsIn(verdictsOf(feature), rest);
            if (counts.good == 0 || counts.bad == all.bad) {
                continue;
            }
            const double gain = counts.good * perGood - counts.bad * perBad;
            if (counts.good == all.good && counts.bad == 0) {
                return {{feature, counts}};
            }
            if (counts.good < all.good && counts.bad > 0) {
                split = gain > split.worth ? Step{feature, counts, gain} : split;
            } else if (const double worth = gain / (m_sizes[feature] + 1); worth > steps.back().worth) {
                steps.pop_back();
                steps.insert(std::ranges::upper_bound(steps, worth, std::greater(), &Step::worth),
                             {feature, counts, worth});
            }
        }
        m_effort -= std::min(m_effort, feature * m_words);
        if (width > 1 || steps.front().holdsOn.good == 0) {
            steps.push_back(split);
        }
        std::erase_if(steps, [](const Step& step) { return step.holdsOn.good == 0; });
        return steps;
    }

    const Example& firstIn(const Set& rest, size_t fromPlace) const
    {
        size_t place = fromPlace;
        while ((rest[bitOf(place) / 64] >> (bitOf(place) % 64) & 1) == 0) {
            ++place;
        }
        return m_tape.sample().examples[size_t(m_tape.chosen()[place])];
    }

    /// Where no small formula tells two traces apart, the first step at which they differ does.
    Step stepByPlace(const Set& rest)
    {
        constexpr int longestChain = 64;
        const Example& good = firstIn(rest, 0);
        const Example& bad = firstIn(rest, size_t(m_tape.goodCount()));
        const auto cellsAt = [&](const Example& example, int step) {
            const auto index = example.indexAt(step);
            return index ? &m_tape.sample().letters()[example.steps[*index]] : nullptr;
        };
        int step = 0;
        while (cellsAt(good, step) == cellsAt(bad, step)) {
            ++step;
        }
        const std::string* cells = cellsAt(good, step);
        const std::string* others = cellsAt(bad, step);
        Tree tree;
        if (cells && others) {
            const auto cell = std::ranges::mismatch(*cells, *others).in1;
            tree = {Atom, int(cell - cells->begin())};
            tree = *cell == '1' ? tree : Tree::of(Not, tree);
        }
        if (step > longestChain) {
            tree = {Later, std::exchange(step, 0), {tree}};
        }
        for (; step > 0; --step) {
            tree = Tree::of(good.loopStart && bad.loopStart ? Next : StrongNext, std::move(tree));
        }
        m_added.push_back(cells ? tree : Tree::of(Not, tree));
        m_sizes.push_back(m_added.back().size());
        addVerdicts(m_tape.valuesOf(m_added.back()).data());
        return {m_sizes.size() - 1, countsIn(verdictsOf(m_sizes.size() - 1), rest)};
    }

    /// f, f ∧ A, f ∨ B or (f ∧ A) ∨ B. A separates what f holds on, and B the good traces that f misses from all bad.
    std::optional<Tree> take(const Step& step, const Set& rest, const Counts& all, int bound, int depth)
    {
        Tree tree = treeOf(step.feature);
        int size = m_sizes[step.feature];
        for (const Connective junction : {And, Or}) {
            if (junction == And ? step.holdsOn.bad == 0 : step.holdsOn.good == all.good) {
                continue;
            }
            Set left = rest;
            const Word* verdicts = verdictsOf(step.feature);
            for (size_t index = 0; index < (junction == And ? m_words : m_goodWords); ++index) {
                left[index] &= junction == And ? verdicts[index] : ~verdicts[index];
            }
            auto more = solve(left, bound - size - 1, depth + 1);
            if (!more) {
                return std::nullopt;
            }
            size += 1 + more->size();
            tree = Tree::of(junction, std::move(tree), std::move(*more));
        }
        return size < bound ? std::optional(std::move(tree)) : std::nullopt;
    }

    std::optional<Tree> solve(const Set& rest, int bound, int depth)
    {
        constexpr std::array<size_t, 4> widths = {6, 3, 2, 1};
        if (bound <= 1 || m_deadline.expired()) {
            return std::nullopt;
        }
        const Counts all = countsIn(rest.data(), rest);
        std::vector<Step> steps = stepsFor(rest, all, bound, widths.at(size_t(std::min(depth, 3))));
        if (steps.empty() && bound > m_table.completeSize() + 1 && m_tape.sample().operators.next) {
            steps = {stepByPlace(rest)};
        }
        std::optional<Tree> best;
        for (const Step& step : steps) {
            if (auto tree = take(step, rest, all, bound, depth)) {
                bound = tree->size();
                best = std::move(tree);
            }
            if (m_effort == 0) {
                break;
            }
        }
        return best;
    }

    const Table& m_table;
    const Tape& m_tape;
    size_t m_goodWords;
    size_t m_words;
    size_t m_effort;
    const reasoning::Deadline& m_deadline;
    // The features: the smallest entry of the table for each list of verdicts, and then those that were added.
    std::vector<quint32> m_entries;
    std::vector<Tree> m_added;
    std::vector<int> m_sizes;
    std::vector<Word> m_verdicts;
};

} // namespace

std::optional<Tree> cover(const Table& table, int bound, size_t effort, const reasoning::Deadline& deadline)
{
    return Cover(table, effort, deadline).run(bound);
}

} // namespace core::traces
