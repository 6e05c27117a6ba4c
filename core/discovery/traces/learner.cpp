#include "core/discovery/traces/learner.h"

#include "core/discovery/traces/climb.h"
#include "core/discovery/traces/cover.h"

#include <bit>
#include <cmath>

namespace core::traces {
namespace {

struct Effort {
    size_t formulas;
    size_t words; ///< Of the table, and of the work of each later stage.
    int visits;
    // A formula ends the search if it is no larger, and the labels take so many times its bits to write down.
    int size;
    double compression;
};

constexpr std::array efforts = {
    Effort{6'000, 1'000'000, 6, 16, 2},
    Effort{120'000, 8'000'000, 40, 20, 1},
    Effort{800'000, 16'000'000, 150, std::numeric_limits<int>::max(), 0},
    Effort{8'000'000, 64'000'000, 2000, std::numeric_limits<int>::max(), 0},
};

constexpr int largestEnumerated = 40;
constexpr int largestClimbed = 48;
constexpr int largestCovered = 4000;
/// What is printed must still parse.
constexpr int largestLearnt = 2000;

/// Works on a few traces, and takes in more whenever its answer is wrong on the rest. What is smallest on some traces
/// and right on all is smallest on all.
class Learner {
public:
    Learner(const Sample& sample, const std::vector<int>& distinct, const std::vector<int>& atoms,
            const reasoning::Deadline& deadline)
        : m_sample(sample)
        , m_atoms(atoms)
        , m_deadline(deadline)
        , m_whole(sample, distinct)
        , m_isChosen(sample.examples.size())
    {
        constexpr size_t firstTraces = 48;
        constexpr size_t fewestTraces = 6;
        constexpr size_t firstWords = 128;
        queueExamples();
        choose(m_queue, std::clamp(firstWords * m_queue.size() / m_whole.words(), fewestTraces, firstTraces));
    }

    Learnt run()
    {
        for (const Effort& effort : efforts) {
            while (!attempt(effort) && !m_deadline.expired()) { }
            if (m_deadline.expired()
                || (m_best
                    && (m_isSmallest || (m_best->size() <= effort.size && compression() >= effort.compression)))) {
                break;
            }
        }
        return {formulaOf(m_best.value_or(m_nearest), m_sample.propositions), m_best.has_value()};
    }

private:
    /// Good and bad by turns, short ones first, and otherwise in no order that a file is likely to have.
    void queueExamples()
    {
        const std::span all(m_whole.chosen());
        const auto good = size_t(m_whole.goodCount());
        std::array sides{std::vector(all.begin(), all.begin() + qsizetype(good)),
                         std::vector(all.begin() + qsizetype(good), all.end())};
        for (std::vector<int>& side : sides) {
            std::ranges::sort(side, {}, [this](int index) {
                return std::pair(std::bit_width(m_sample.examples[size_t(index)].steps.size() / 32),
                                 quint32(index) * 2654435761U);
            });
        }
        for (size_t place = 0; m_queue.size() < all.size(); ++place) {
            for (const std::vector<int>& side : sides) {
                if (place < side.size()) {
                    m_queue.push_back(side[place]);
                }
            }
        }
    }

    void choose(const std::vector<int>& examples, size_t upTo)
    {
        for (const int index : examples) {
            if (m_chosen.size() < upTo && !m_isChosen[size_t(index)]) {
                m_isChosen[size_t(index)] = true;
                m_chosen.push_back(index);
            }
        }
    }

    double compression() const
    {
        const double all = double(m_whole.chosen().size());
        const double good = m_whole.goodCount();
        const double labels = -good * std::log2(good / all) - (all - good) * std::log2(1 - good / all);
        constexpr int connectives = 10;
        return labels / (m_best->size() * std::log2(double(m_atoms.size()) + connectives));
    }

    std::optional<Tree> compose(const Table& table, const Effort& effort, int bound)
    {
        const auto polished
            = [&](Tree tree) { return factored(shrunk(table, factored(std::move(tree)), effort.words, m_deadline)); };
        // Polishing may bring it below the bound.
        auto best = cover(table, m_best ? std::min(bound + bound / 2, largestCovered) : largestCovered, effort.words,
                          m_deadline);
        best = best ? std::optional(polished(std::move(*best))) : std::nullopt;
        best = best && best->size() < bound ? best : std::nullopt;
        bound = best ? best->size() : bound;
        if (bound > table.completeSize() + 1) {
            // Long traces leave the table small, and so the most to gain here. A visit tries some hundreds of edits.
            const auto affordable = int(effort.words / (table.tape().words() * 100));
            if (auto grown
                = climb(table, std::min(bound, largestClimbed), std::min(effort.visits, affordable), m_deadline)) {
                best = polished(std::move(*grown));
            }
        }
        return best;
    }

    /// False if more traces were chosen, so that it is worth another at this effort.
    bool attempt(const Effort& effort)
    {
        const Tape tape(m_sample, m_chosen);
        Table table(tape, m_atoms);
        const int bound = m_best ? m_best->size() : largestLearnt;
        auto tree = table.fill(
            {std::min(effort.formulas, effort.words / tape.words()), std::min(bound - 1, largestEnumerated)},
            m_deadline);
        if (!tree && bound > table.completeSize() + 1) {
            tree = compose(table, effort, bound);
        }
        const std::vector<int> wrong = tree ? m_whole.wrongOn(*tree) : std::vector<int>();
        if (tree && wrong.empty()) {
            m_best = tree;
        }
        if (!m_best && (!tree || m_deadline.expired() || tree->size() <= table.completeSize() + 1)) {
            noteNearest(tree && tree->size() <= largestClimbed ? *tree : nearest(table, 1).front());
        }
        m_isSmallest = m_best && m_best->size() <= table.completeSize() + 1;
        const size_t count = m_chosen.size();
        if (!wrong.empty()) {
            choose(wrong, count + count / 2);
            choose(m_queue, count + count / 2);
        }
        return wrong.empty();
    }

    void noteNearest(const Tree& tree)
    {
        if (const double error = m_whole.error(m_whole.valuesOf(tree).data()); error < m_nearestError) {
            m_nearest = tree;
            m_nearestError = error;
        }
    }

    const Sample& m_sample;
    const std::vector<int>& m_atoms;
    const reasoning::Deadline& m_deadline;
    Tape m_whole;
    std::vector<int> m_queue;
    std::vector<int> m_chosen;
    std::vector<bool> m_isChosen;
    std::optional<Tree> m_best;
    bool m_isSmallest = false;
    Tree m_nearest;
    double m_nearestError = 1;
};

} // namespace

Learnt learn(const Sample& sample, const std::vector<int>& distinct, const std::vector<int>& atoms,
             const reasoning::Deadline& deadline)
{
    const auto good = std::ranges::count_if(distinct, [&](int index) { return sample.examples[size_t(index)].good; });
    if (good == 0 || good == std::ssize(distinct)) {
        return {logic::Formula::constant(good > 0), true};
    }
    return Learner(sample, distinct, atoms, deadline).run();
}

} // namespace core::traces
