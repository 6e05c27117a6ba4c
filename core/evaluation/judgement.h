#pragma once

#include "core/evaluation/comparison.h"

namespace core::evaluation {

/// One judge's say on one pair.
struct Judgement {
    QString judge;
    std::optional<int> entry; ///< The one that the pair matches. Nothing if the pair is wrong.

    bool operator==(const Judgement&) const = default;
};

/// The standing judgements of a view.
class Judgements {
public:
    explicit Judgements(const View& view);

    /// Those that still apply, by judge. "Right" applies while its entry stands, and "wrong" while the pair has the
    /// same entries to choose from. A judge who said different things in two copies of the project has both.
    std::vector<Judgement> on(const Comparison& comparison, int document, const Pair& pair) const;

private:
    struct Stored {
        QString judge;
        Id choices;
        Id entry;
    };
    QHash<Id, std::vector<Stored>> m_byPair;
};

/// The change that records the viewer's judgement, in place of their earlier one. `entry` is as in Judgement.
Result<Change> judge(const Comparison& comparison, int document, const Pair& pair, std::optional<int> entry);

} // namespace core::evaluation
