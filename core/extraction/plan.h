#pragma once

#include "core/extraction/briefing.h"
#include "core/extraction/prompts.h"
#include "core/llm/endpoint.h"
#include "core/llm/loop.h"

#include <map>
#include <set>

namespace core {

constexpr int maxAnnotationRuns = 25;
constexpr int maxRepairs = 10;

enum class Method { TwoStage, EndToEnd };

/// "two-stage" or "end-to-end".
QString methodName(Method method);

/// What a user chooses for a run.
struct ExtractionOptions {
    Endpoint model;
    Method method = Method::TwoStage;
    bool plain = false; ///< The two stages alone: no briefing, second look or repairs. End to end is always so.
    int runs = 3; ///< How many passes mark each sentence, or end to end, how often the model is asked.
    int repairs = 2; ///< The most rounds in which findings go back to the model.
    bool ownWork = true; ///< Whether the reviewer's decisions and private names may go into prompts.

    // At most one of these writes the formulas in the place of `model`.
    std::optional<Endpoint> converter;
    QString command; ///< For the shell. It reads a sentence a line and prints a formula a line.
    QString results; ///< The path of a file that pairs sentences with formulas.

    bool isPlain() const { return plain || method == Method::EndToEnd; }
    const Endpoint& convertingModel() const { return converter ? *converter : model; }
    /// Whether something other than a model writes the formulas.
    bool convertsOutside() const;
    /// What writes the formulas, if not `model`, in words that are safe to store.
    QString converterName() const;
    /// The prompts that a run with these options can use.
    std::vector<Prompt> prompts() const;
};

Result<> checkOptions(const ExtractionOptions& options);

/// What a run already holds about the current sentences of a document, and so never asks for again.
struct Earlier {
    std::map<int, std::set<int>> passes; ///< The sentences that each has covered, by its number from 1.
    std::set<int> lookedAtAgain;
    std::set<int> marked;
    std::set<int> converted;
    std::vector<std::vector<Attempts>> unsettled; ///< Grouped as they go into requests.
    std::vector<Atom> names; ///< Those that its formulas use.
    bool revised = false; ///< It began on an earlier version, so unchanged text is kept out of its prompts.
};

struct Source {
    std::shared_ptr<const Document> document;
    QString id; ///< The document's, as in Example.
    QString identity; ///< Tells its requests from those of any other run, document, version or reviewer.
    Earlier earlier;
};

struct ExtractionPlan {
    ExtractionOptions options;
    std::vector<Source> sources;
    Prompts prompts;
    Briefing briefing;
    /// Checks the formulas of a specification. Needed for repairs.
    std::function<Assessment(const Document&, const Specification&)> verify;
};

/// The sentences of a range, or of a list, that are not among `done`.
std::vector<int> without(Span sentences, const std::set<int>& done);
std::vector<int> without(std::vector<int> sentences, const std::set<int>& done);

} // namespace core
