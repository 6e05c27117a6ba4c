#include "core/reasoning/decide.h"

#include "core/reasoning/guess.h"
#include "core/reasoning/rewrite.h"
#include "core/reasoning/search.h"
#include "core/reasoning/tableau.h"

namespace core::reasoning {

namespace {

/// The tableau is quick where a few long timers run one after another. Where many short ones overlap its states
/// multiply, and the search that learns does better on the formula with those written out and the others left open.
Decision decideTimed(Graph& graph, Theory& theory, Ref root, const std::vector<int>& bounds, const Deadline& deadline)
{
    constexpr qint64 basicEffort = 20'000;
    constexpr qint64 effortPerStep = 8;
    constexpr qint64 maxWrittenSteps = 6'000;
    const int limit = int(std::min<qint64>(64, maxWrittenSteps / std::ssize(bounds)));
    const int longest = std::ranges::max(bounds);

    Decision decision = exploreTableau(graph, theory, root, deadline.within(deadline.left() / 2),
                                       basicEffort + effortPerStep * longest);
    if (decision.answer != Answer::Unknown || deadline.expired()) {
        return decision;
    }
    const bool exact = longest <= limit;
    decision = searchLasso(graph, theory, withoutTimers(graph, root, limit),
                           deadline.within(deadline.left() / (exact ? 2 : 4)));
    if (decision.answer == Answer::No || (decision.answer == Answer::Yes && exact)) {
        return decision;
    }
    if (!exact && !deadline.expired()) {
        decision
            = searchLasso(graph, theory, !withoutTimers(graph, !root, limit), deadline.within(deadline.left() / 4));
        if (decision.answer == Answer::Yes) {
            return decision;
        }
    }
    return exploreTableau(graph, theory, root, deadline);
}

} // namespace

Decision decide(Graph& graph, Theory& theory, Ref root, Ref alive, const Deadline& deadline)
{
    if (root == falseRef) {
        return Decision::no();
    }
    if (deadline.expired()) {
        return Decision::unknown(deadline.cause());
    }
    const std::vector<Ref> cone = graph.cone(root);
    if (std::ranges::none_of(cone, [&](Ref node) { return graph.isPast(node); })) {
        if (auto lasso = guessLasso(graph, theory, root, cone, alive, deadline)) {
            return Decision::yes(std::move(*lasso));
        }
    }
    std::vector<int> bounds;
    for (const Ref node : cone) {
        if (graph.isTimer(node)) {
            bounds.push_back(graph.number(node));
        }
    }
    Decision decision = bounds.empty() ? searchLasso(graph, theory, root, deadline)
                                       : decideTimed(graph, theory, root, bounds, deadline);
    if (decision.answer == Answer::Unknown && deadline.expired()) {
        decision.cause = deadline.cause();
    }
    return decision;
}

} // namespace core::reasoning
