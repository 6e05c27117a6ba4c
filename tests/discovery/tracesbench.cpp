#include "core/base/json.h"
#include "core/discovery/traces/tracefile.h"
#include "core/discovery/traces/tree.h"
#include "core/logic/parser.h"
#include "tests/bench/bench.h"
#include "tests/discovery/samples.h"
#include "tests/support/desk.h"
#include "tests/support/testing.h"

#include <QProcess>

#include <cstdio>
#include <ctime>
#include <numeric>

using namespace core;
using namespace core::traces;

namespace {

struct Solved {
    double ms = 0; ///< Of processor time, with reading and verifying.
    int size = 0; ///< 0 if none was found.
};

Solved solve(const std::function<Sample()>& read)
{
    const std::clock_t start = std::clock();
    const discovery::Report report = searched(*taskOf(read()));
    return {1000.0 * double(std::clock() - start) / CLOCKS_PER_SEC, report.isFound() ? sizeOfBest(report) : 0};
}

Solved solve(const KnownInstance& instance)
{
    return solve([&] { return must(readTraceFile(instance.path)); });
}

double median(std::vector<double> values)
{
    std::ranges::sort(values);
    return values.empty() ? 0 : (values[values.size() / 2] + values[(values.size() - 1) / 2]) / 2;
}

struct Tally {
    std::vector<double> times, sizes, knownSizes;
    int larger = 0;

    void add(const Solved& solved, int knownSize)
    {
        times.push_back(solved.ms);
        knownSizes.push_back(knownSize);
        larger += int(solved.size > knownSize);
        if (solved.size > 0) {
            sizes.push_back(solved.size);
        }
    }

    void print(const char* title) const
    {
        std::printf("%s: %zu of %zu found; median %.1f ms, slowest %.0f ms, %.0f ms in all; median size %.1f against "
                    "%.1f known, %d larger than known\n",
                    title, sizes.size(), times.size(), median(times), std::ranges::max(times),
                    std::accumulate(times.begin(), times.end(), 0.0), median(sizes), median(knownSizes), larger);
    }
};

bool hasData()
{
    const bool exists = QFileInfo::exists(sharedPath(u"data/traces"_s));
    if (!exists) {
        std::puts("The published traces are not in ../shared.");
    }
    return exists;
}

void benchPublished()
{
    Tally tally;
    for (const KnownInstance& instance : hasData() ? knownInstances() : std::vector<KnownInstance>()) {
        const Solved solved = solve(instance);
        std::printf("%-52s %8.2f ms  size %3d  known %2d\n", qPrintable(instance.name), solved.ms, solved.size,
                    instance.knownSize);
        if (instance.knownSize > 0) {
            tally.add(solved, instance.knownSize);
        }
    }
    if (!tally.times.empty()) {
        tally.print("With a known separator");
    }
}

void benchGenerated()
{
    constexpr size_t rules = 60;
    oracle::RandomFormulas random(8);
    Tally tally;
    while (tally.times.size() < rules) {
        const logic::Formula rule = random.formula(5 + random.below(5), oracle::letters(4), {});
        Sample sample = randomSample(random, rule, {4, 400, 5, 30, tally.times.size() % 3 == 0, 3});
        if (std::min(sample.count(true), sample.count(false)) >= 40) {
            tally.add(solve([&] { return sample; }), sizeOf(rule));
        }
    }
    tally.print("Random rules");
    const logic::Formula rule = *logic::parse(u"G(a -> F(b & X c))"_s);
    for (const auto& [traces, steps] : {std::pair(2000, 20), {20'000, 20}, {100, 10'000}, {100, 100'000}}) {
        Sample sample = randomSample(random, rule, {3, traces, steps, steps, false, 3});
        const Solved solved = solve([&] { return std::move(sample); });
        std::printf("%6d traces of %6d steps: %7.1f ms, size %d\n", traces, steps, solved.ms, solved.size);
    }
}

/// Scarlet takes seconds an instance and reads no lassos, so it gets every seventh of the finite ones.
void benchScarlet()
{
    constexpr int limit = 10;
    double ours = 0;
    double untilFirst = 0;
    double untilEnd = 0;
    std::vector<double> ratios;
    int place = 0;
    for (const KnownInstance& instance : hasData() ? knownInstances() : std::vector<KnownInstance>()) {
        if (instance.lassos || instance.knownSize == 0 || place++ % 7 != 0) {
            continue;
        }
        QProcess scarlet;
        scarlet.start(peerPath(u"bench/bin/python"_s),
                      {fixturePath(u"discovery/peerscarlet.py"_s), instance.path, QString::number(limit)});
        scarlet.waitForFinished(-1);
        const auto times = parseJson(scarlet.readAllStandardOutput());
        if (!times) {
            std::printf("Scarlet did not run: %s\n", scarlet.readAllStandardError().right(300).constData());
            return;
        }
        const auto msOf
            = [&](const char* key) { return 1000 * ((*times)[key].is_null() ? limit : (*times)[key].get<double>()); };
        const Solved solved = solve(instance);
        std::printf("%-52s %7.2f ms; Scarlet's first formula %6.0f ms, its end %6.0f ms\n", qPrintable(instance.name),
                    solved.ms, msOf("first"), msOf("ended"));
        ours += solved.ms;
        untilFirst += msOf("first");
        untilEnd += msOf("ended");
        ratios.push_back(msOf("first") / solved.ms);
    }
    if (!ratios.empty()) {
        std::printf("Scarlet, stopped at %d s, takes %.0f times as long to its first formula (median %.0f), and %.0f "
                    "times to its end.\n",
                    limit, untilFirst / ours, median(ratios), untilEnd / ours);
    }
}

const Bench published("traces", benchPublished);
const Bench generated("traces-generated", benchGenerated);
const Bench peer("traces-scarlet", benchScarlet);

} // namespace
