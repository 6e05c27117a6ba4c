#pragma once

// The arithmetic of an evaluation. Shares are fractions, and a share of nothing is undefined.

#include <QString>

#include <optional>
#include <vector>

namespace core::evaluation {

/// Where a share lies, whatever the pairs that are still open turn out to be.
struct Range {
    double low = 0;
    double high = 0;

    bool isExact() const { return low == high; }
    bool operator==(const Range&) const = default;
};

/// "71.6%", "40.0–62.5%", or a dash if it is undefined.
QString percent(std::optional<Range> share);
QString percent(std::optional<double> share);

struct SentenceCounts {
    int sentences = 0;
    int truth = 0; ///< Those in the ground truth.
    int marked = 0;
    int found = 0; ///< Marked, and in the ground truth.

    std::optional<double> recall() const;
    /// The share of the marked sentences that is not in the ground truth.
    std::optional<double> falseMarks() const;
    std::optional<double> f1() const;
    /// What marking every sentence would score.
    SentenceCounts baseline() const { return {sentences, truth, sentences, truth}; }

    SentenceCounts& operator+=(const SentenceCounts& other);
    bool operator==(const SentenceCounts&) const = default;
};

struct FormulaCounts {
    int truth = 0; ///< Entries of the ground truth.
    int right = 0; ///< Each has an entry to itself.
    int wrong = 0;
    int open = 0; ///< Neither the solver nor the judges have settled them.
    int gain = 0; ///< The most that `right` can still grow by.
    int duplicates = 0; ///< They say what another pair says, and count as neither right nor wrong.
    int fromRun = 0; ///< Entries that began as a proposal of the run.

    /// Right / ground truth.
    std::optional<Range> accuracy() const;
    /// Wrong / (right + wrong).
    std::optional<Range> falsePositives() const;
    std::optional<double> shareFromRun() const;

    FormulaCounts& operator+=(const FormulaCounts& other);
    bool operator==(const FormulaCounts&) const = default;
};

/// Gives as many pairs as possible an entry each.
class Matching {
public:
    explicit Matching(size_t entries);

    /// Adds a pair that may take any of these entries, and says whether it got one. Pairs that have one keep one,
    /// though maybe another.
    bool add(int pair, const std::vector<int>& entries);
    /// The pair that has each entry, or -1.
    const std::vector<int>& holders() const { return m_holders; }

private:
    std::vector<int> m_holders;
    std::vector<std::vector<int>> m_choices; ///< By entry: those of its holder.
};

} // namespace core::evaluation
