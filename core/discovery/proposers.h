#pragma once

#include "core/discovery/task.h"
#include "core/llm/endpoint.h"

namespace core::discovery {

QString proposerName(const Endpoint& endpoint);

/// A conversation with a model, in which each counterexample is our next turn. Provider::Rules is the task's own
/// search.
std::unique_ptr<Proposer> modelProposer(const Task& task, const Endpoint& endpoint);

/// Offers what a person typed, for as long as `next` has more.
std::unique_ptr<Proposer> typingProposer(std::function<std::optional<QString>()> next);
std::unique_ptr<Proposer> typingProposer(QStringList candidates);

/// The limits for a person, who may take their time and repeat themselves.
constexpr LoopLimits noLimits{.rounds = std::numeric_limits<int>::max(), .repeats = std::numeric_limits<int>::max()};

/// Those of the other proposers, unless the user says otherwise.
LoopLimits usualLimits(Provider provider);

// The most that a user may ask for.
constexpr int mostRounds = 100'000;
constexpr int mostSeconds = 86'400;
constexpr int mostTokens = 1'000'000'000;

} // namespace core::discovery
