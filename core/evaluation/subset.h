#pragma once

// The pairs and sentences behind a figure.

#include "core/evaluation/scores.h"

namespace core::evaluation {

struct Subset {
    enum class What {
        Queue, ///< The open pairs of all runs, each once.
        Pairs,
        Right,
        Wrong,
        Open,
        Duplicates,
        Entries,
        Marked,
        Missed,
        FalseMarks,
    };
    What what = What::Queue;
    QString run; ///< Empty for all.
    Id document; ///< Null for all.

    bool operator==(const Subset&) const = default;
};

/// A pair, an entry of the ground truth, or else a sentence. It points into the scores that it was selected from.
struct Item {
    int document = 0;
    std::vector<int> sentences;
    const Pair* pair = nullptr;
    const Ruling* ruling = nullptr; ///< With `pair`.
    size_t run = 0; ///< With `pair`: an index into Comparison::runs.
    const TruthEntry* entry = nullptr;

    /// An open pair that the viewer has not judged.
    bool awaitsViewer() const { return pair && ruling->status == Status::Open && !ruling->judgedByViewer; }
};

/// In reading order. A queue does not tell which run a pair is from, not even by its order.
std::vector<Item> select(const Scorecard& scores, const Subset& subset);

/// The item as it stands in later scores of the same comparison.
Item rescored(Item item, const Scorecard& scores);

/// Such as "Wrong pairs · gpt · manual".
QString titleOf(const Scorecard& scores, const Subset& subset);

/// Such as "3 pairs for you to judge. 2 wait for a second judge."
QString progressOf(const std::vector<Item>& items);

/// A word or two: "Right", "To judge", "Disputed".
QString stateOf(const Item& item);

/// Why a pair stands as it does, and what the viewer may know of its judgements.
QString explain(const Comparison& comparison, const Item& item);

} // namespace core::evaluation
