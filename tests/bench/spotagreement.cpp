// Asks Spot and the solver the same random questions.

#include "core/logic/parser.h"
#include "core/reasoning/connectives.h"
#include "core/reasoning/solver.h"
#include "tests/bench/bench.h"
#include "tests/oracle/randomformulas.h"
#include "tests/oracle/spot.h"

#include <cstdio>

namespace {

using namespace core::reasoning;
using core::logic::Formula;

struct Kind {
    const char* name;
    int maxBound;
    bool finite;
};

struct Tally {
    int unsatisfiable = 0;
    int unknown = 0;
    int disagreements = 0;
};

/// Single formulas, conjunctions, and whether one formula implies another that shares a part with it.
Formula randomQuery(oracle::RandomFormulas& random, oracle::Language language)
{
    const std::vector<Formula> names = oracle::letters(2 + random.below(2));
    switch (random.below(4)) {
    case 0: return random.formula(3 + random.below(7), names, language);
    case 1: {
        const std::vector parts{random.formula(1 + random.below(2), names, language), names[0]};
        return allOf({random.formula(1 + random.below(3), parts, language),
                      negationOf(random.formula(1 + random.below(3), parts, language))});
    }
    default: return random.conjunction(names, language);
    }
}

void compareBatch(const oracle::Spot& spot, const std::vector<Formula>& queries, bool finite, Tally& tally)
{
    const std::vector<bool> expected = spot.satisfiable(queries, finite);
    for (size_t index = 0; index < queries.size(); ++index) {
        const Outcome outcome = satisfiable(queries[index], {.finite = finite}, {std::chrono::seconds(10)});
        tally.unsatisfiable += expected[index] ? 0 : 1;
        if (outcome.answer != (expected[index] ? Answer::Yes : Answer::No)) {
            const bool honest = outcome.reason && outcome.reason->cause != Cause::Internal;
            ++(honest ? tally.unknown : tally.disagreements);
            std::printf("  %s: %s\n", honest ? "unknown" : "DISAGREEMENT",
                        qUtf8Printable(core::logic::print(queries[index])));
        }
    }
}

} // namespace

static void benchSpotAgreement()
{
    constexpr int batchSize = 1000;
    constexpr int batchesPerKind = 25;
    const auto spot = oracle::Spot::find();
    if (!spot) {
        return;
    }
    oracle::RandomFormulas random(2024);
    bool agreed = true;
    std::printf("%-22s %8s %14s %8s %14s\n", "Against Spot", "queries", "unsatisfiable", "unknown", "disagreements");
    for (const Kind& kind : {Kind{"infinite", 0, false}, Kind{"infinite, bounded", 5, false}, Kind{"finite", 0, true},
                             Kind{"finite, bounded", 5, true}}) {
        Tally tally;
        for (int batch = 0; batch < batchesPerKind; ++batch) {
            std::vector<Formula> queries(batchSize);
            std::ranges::generate(queries, [&] { return randomQuery(random, {.maxBound = kind.maxBound}); });
            compareBatch(*spot, queries, kind.finite, tally);
        }
        std::printf("%-22s %8d %14d %8d %14d\n", kind.name, batchSize * batchesPerKind, tally.unsatisfiable,
                    tally.unknown, tally.disagreements);
        std::fflush(stdout);
        agreed = agreed && tally.disagreements == 0;
    }
    if (!agreed) {
        std::exit(EXIT_FAILURE);
    }
}

const Bench registered("spot", benchSpotAgreement, Bench::Runs::WhenNamed);
