#include "core/base/text.h"
#include "core/discovery/discovery.h"
#include "tests/bench/bench.h"
#include "tests/support/testing.h"
#include "tests/synthesis/families.h"
#include "tests/synthesis/games.h"

#include <sys/resource.h>

#include <cstdio>
#include <numeric>

using namespace core;
using namespace games;

namespace {

constexpr int limit = 10;

struct Timed {
    std::optional<bool> isRealizable;
    double ms = 0; ///< Of processor time.

    const char* verdict() const { return !isRealizable ? "unknown" : *isRealizable ? "realizable" : "unrealizable"; }
};

Timed timed(int who, const std::function<std::optional<bool>()>& work)
{
    const auto now = [who] {
        rusage usage{};
        getrusage(who, &usage);
        return 1e3 * double(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec)
            + double(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e3;
    };
    const double start = now();
    const std::optional<bool> verdict = work();
    return {verdict, now() - start};
}

/// With parsing, and with writing and verifying the strategy.
Timed ours(const Statement& statement)
{
    return timed(RUSAGE_SELF, [&]() -> std::optional<bool> {
        const auto task = taskOf(statement);
        const discovery::Report report = discover(*task, *task->search(), {.time = std::chrono::seconds(limit)});
        return report.isFound() || report.ending == discovery::Ending::Impossible ? std::optional(report.isFound())
                                                                                  : std::nullopt;
    });
}

/// For the verdict alone, less the time that it takes over the formula `true`.
Timed spots(const Statement& statement)
{
    if (!statement.admissible.isEmpty() || !QFileInfo::exists(peerPath(u"spot/bin/ltlfsynt"_s))) {
        return {};
    }
    static const double startUp = [] {
        std::array<double, 9> times{};
        std::ranges::generate(times, [] {
            return timed(RUSAGE_CHILDREN, [] { return askSpot({u"true"_s, {u"i"_s, u"o"_s}}, limit); }).ms;
        });
        std::ranges::sort(times);
        std::printf("ltlfsynt takes %.1f ms to start, which is left out. Each tool has %d s.\n", times[4], limit);
        return times[4];
    }();
    Timed result = timed(RUSAGE_CHILDREN, [&] { return askSpot(statement, limit); });
    result.ms = std::max(result.ms - startUp, 0.0);
    return result;
}

std::array<Timed, 2> compare(const QString& name, const Statement& statement)
{
    const std::array times{ours(statement), spots(statement)};
    std::printf("%-32s %-12s %8.2f ms", qPrintable(name), times[0].verdict(), times[0].ms);
    if (times[1].isRealizable || times[1].ms > 0) {
        std::printf("   ltlfsynt: %-12s %8.2f ms", times[1].verdict(), times[1].ms);
    }
    std::puts("");
    return times;
}

void summarise(const char* tool, const std::vector<Timed>& results, const std::vector<Published>& instances)
{
    std::vector<double> times;
    int quick = 0;
    int wrong = 0;
    for (size_t index = 0; index < results.size(); ++index) {
        const Timed& result = results[index];
        const std::optional<bool>& known = instances[index].isRealizable;
        quick += int(result.isRealizable && result.ms < 1000);
        wrong += int(result.isRealizable && known && result.isRealizable != known);
        times.push_back(result.ms);
    }
    std::ranges::sort(times);
    std::printf("%s: %d of %zu decided within 1 s, %d wrong; median %.2f ms, slowest %.0f ms, %.0f ms in all\n", tool,
                quick, times.size(), wrong, times[times.size() / 2], times.back(),
                std::accumulate(times.begin(), times.end(), 0.0));
}

void benchPublished()
{
    const std::vector<Published> instances = publishedInstances();
    if (instances.empty()) {
        std::puts("The published instances are not in ../shared.");
        return;
    }
    std::array<std::vector<Timed>, 2> results;
    for (const Published& instance : instances) {
        const auto [own, peers] = compare(instance.name, instance.statement);
        results[0].push_back(own);
        results[1].push_back(peers);
    }
    summarise("Countersign", results[0], instances);
    summarise("ltlfsynt", results[1], instances);
}

void benchGenerated()
{
    for (const int bits : {9, 12}) {
        compare(u"countdown, %1 bits"_s.arg(bits), countdown(bits));
    }
    for (const int size : {10, 100}) {
        compare(u"arbiter, %1 clients"_s.arg(size), arbiter(size));
        compare(u"relay, %1 wires"_s.arg(size), relay(size));
    }
    for (const auto& [sequences, steps] : {std::pair(100, 100), {1000, 100}, {100, 1000}}) {
        compare(u"%1 sequences of %2 steps"_s.arg(sequences).arg(steps), schedule(sequences, steps));
    }
}

const Bench published("synthesis", benchPublished);
const Bench generated("synthesis-generated", benchGenerated);

} // namespace
