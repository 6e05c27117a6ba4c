// Times the solver, beside Spot where it can do the same. Neither side's time includes parsing. Ours includes building
// and checking the witnesses; Spot's is that of its quickest mode for each formula.

#include "core/base/text.h"
#include "core/reasoning/connectives.h"
#include "core/reasoning/rules.h"
#include "core/reasoning/solver.h"
#include "tests/bench/bench.h"
#include "tests/oracle/randomformulas.h"
#include "tests/oracle/references.h"
#include "tests/oracle/spellings.h"
#include "tests/oracle/spot.h"

#include <cmath>
#include <cstdio>
#include <numeric>
#include <thread>

namespace {

QT_WARNING_DISABLE_GCC("-Wmaybe-uninitialized") // As in app/job.cpp.

using namespace core::reasoning;
using namespace std::chrono_literals;
using core::logic::Formula;
using oracle::parsed;
using Clock = std::chrono::steady_clock;
using MaybeSpot = std::optional<oracle::Spot>;

double millisecondsSince(Clock::time_point start)
{
    return std::chrono::duration<double, std::milli>(Clock::now() - start).count();
}

/// The best of some runs, in milliseconds.
double timed(const std::function<void()>& work, int runs = 3)
{
    double best = INFINITY;
    for (int run = 0; run < runs; ++run) {
        const auto start = Clock::now();
        work();
        best = std::min(best, millisecondsSince(start));
    }
    return best;
}

void expect(bool right, const QString& what)
{
    if (!right) {
        std::printf("WRONG ANSWER: %s\n", qUtf8Printable(what));
        std::exit(EXIT_FAILURE);
    }
}

double quantile(std::vector<double> values, double share)
{
    std::ranges::sort(values);
    return values[size_t(share * double(values.size() - 1))];
}

double mean(const std::vector<double>& values)
{
    return std::reduce(values.begin(), values.end()) / double(values.size());
}

/// `spot` is 0 where Spot was not asked, and infinite where it ran out of time.
void printRow(const QString& name, double ours, double spot = 0)
{
    std::printf("%-52s %10.4f", qUtf8Printable(name), ours);
    if (std::isinf(spot)) {
        std::printf(" %10s", "timed out");
    } else if (spot > 0) {
        std::printf(" %10.4f %8.1f", spot, spot / ours);
    }
    std::puts("");
    std::fflush(stdout);
}

/// A verdict and a relation each take Spot two translations.
void timeStudy(const QString& name, const std::vector<oracle::Reference>& references, const MaybeSpot& spot)
{
    std::vector<double> ours;
    std::vector<Formula> queries;
    for (const oracle::Reference& reference : references) {
        const Formula& left = reference.formulas.front();
        const Formula& right = reference.formulas.back();
        const bool isPair = reference.formulas.size() == 2;
        QString answer;
        ours.push_back(timed([&] {
            answer = isPair ? relationName(compare(left, right, {}).relation) : verdictName(classify(left, {}).verdict);
        }));
        expect(answer == reference.expected, reference.label);
        queries.push_back(isPair ? allOf({left, negationOf(right)}) : left);
        queries.push_back(isPair ? allOf({right, negationOf(left)}) : negationOf(left));
    }
    std::vector<double> theirs(references.size());
    const std::vector<double> seconds = spot ? spot->translationSeconds(queries, 60s) : std::vector<double>();
    for (size_t query = 0; query < seconds.size(); ++query) {
        theirs[query / 2] += seconds[query] * 1000;
    }
    printRow(u"%1 %2, median"_s.arg(ours.size()).arg(name), quantile(ours, 0.5), quantile(theirs, 0.5));
    printRow(u"%1 %2, mean"_s.arg(ours.size()).arg(name), mean(ours), mean(theirs));
}

void timeSatisfiability(const std::vector<oracle::Reference>& references)
{
    std::vector<double> times;
    int decided = 0;
    for (const oracle::Reference& reference : references) {
        Answer answer = Answer::Unknown;
        times.push_back(timed([&] { answer = satisfiable(reference.formulas[0], {}, {1s}).answer; }, 1));
        expect(answer != (reference.expected == u"SAT" ? Answer::No : Answer::Yes), reference.label);
        decided += answer != Answer::Unknown && times.back() <= 1000 ? 1 : 0;
    }
    printRow(u"satisfiability, %1 of %2 within 1 s, median"_s.arg(decided).arg(times.size()), quantile(times, 0.5));
    printRow(u"satisfiability, slowest"_s, quantile(times, 1));
}

/// Spot may translate the question whole, or each side by itself, in which case comparing the two costs it nothing.
double spotImplication(const oracle::Spot& spot, const Formula& premise, const Formula& conclusion)
{
    const auto milliseconds = [&](const Formula& formula) { return spot.translationSeconds({formula}, 1s)[0] * 1000; };
    const double whole = milliseconds(allOf({premise, negationOf(conclusion)}));
    const double first = milliseconds(premise);
    return first < whole ? std::min(whole, first + milliseconds(conclusion)) : whole;
}

void timeBounds(int bound, const MaybeSpot& spot)
{
    const auto within = [](const char* trigger, int steps, const char* response) {
        return u"G(%1 → F[0,%2] %3)"_s.arg(QLatin1StringView(trigger)).arg(steps).arg(QLatin1StringView(response));
    };
    const QString deadline = within("a", bound, "b");
    const std::vector<std::tuple<QString, QString, QString, Answer>> cases{
        {u"a tighter deadline implies a looser"_s, within("a", bound - 1, "b"), deadline, Answer::Yes},
        {u"a looser does not imply a tighter"_s, deadline, within("a", bound - 1, "b"), Answer::No},
        {u"an exact delay implies a deadline"_s, u"G(a → F[%1] b)"_s.arg(bound), deadline, Answer::Yes},
        {u"two deadlines imply their sum"_s, deadline + u" ∧ "_s + within("b", bound, "c"), within("a", 2 * bound, "c"),
         Answer::Yes},
    };
    for (const auto& [name, premiseText, conclusionText, expected] : cases) {
        const Formula premise = parsed(premiseText);
        const Formula conclusion = parsed(conclusionText);
        Answer answer = Answer::Unknown;
        const double ours = timed([&] { answer = implies(premise, conclusion, {}, {10s}).answer; });
        expect(answer == expected, name);
        printRow(u"bound %1: %2"_s.arg(bound).arg(name), ours, spot ? spotImplication(*spot, premise, conclusion) : 0);
    }
}

/// Rules of the usual patterns over shared names, all connected. Three that lie far apart are in conflict.
std::vector<Rule> manyRules(int count)
{
    const QStringList patterns{u"G(%1 ∧ ¬%2 → %3)"_s,       u"G(%1 ∧ %2 → X %3)"_s,
                               u"G(%1 → F(%2 ∨ %3))"_s,     u"G(%1 ∧ %2 → F[0,%4] %3)"_s,
                               u"G(%1 ∧ %2 → (%2 U %3))"_s, u"G(%1 ∧ %2 ∧ ¬%3 → h < %4m)"_s};
    oracle::RandomFormulas random(1);
    std::vector<Rule> rules;
    for (int index = 0; index < count; ++index) {
        QString text = patterns[index % patterns.size()];
        for (const QString& place : {u"%1"_s, u"%2"_s, u"%3"_s}) {
            text.replace(place, u"p%1"_s.arg(random.below(count / 2)));
        }
        rules.push_back(
            {QString::number(index), {parsed(text.replace("%4"_L1, QString::number(2 + random.below(60))))}});
    }
    rules[count / 10].formulas = {parsed(u"F(low ∧ flying)"_s)};
    rules[count / 2].formulas = {parsed(u"G(low → F[0,30](landing ∧ p1))"_s)};
    rules[count - 9].formulas = {parsed(u"G(flying → G[0,45] ¬landing)"_s)};
    return rules;
}

void timeRules()
{
    const std::vector<Rule> rules = manyRules(500);
    RuleReport report;
    const auto untilTheConflicts = [&] {
        std::stop_source source;
        report
            = checkRules(rules, {}, {}, {60s, source.get_token()}, [&](const RuleReport&) { source.request_stop(); });
    };
    printRow(u"a conflict among 500 rules"_s, timed(untilTheConflicts));
    expect(report.findings.size() == 1 && report.findings[0].causes.size() == 3, u"the conflict"_s);
    for (const int count : {500, 5000}) {
        const std::vector<Rule> many = manyRules(count);
        const double all = timed([&] { report = checkRules(many, {}, {}, {600s}); }, 1);
        printRow(u"every check of %1 rules, %2 left undecided"_s.arg(count).arg(report.undecided.size()), all);
    }
}

/// The longest that work which would go on for long takes to end after a stop request.
void timeCancelling()
{
    const std::vector<Rule> rules = manyRules(5000);
    const Formula manyStates = parsed(u"G(a → Y[200] b) ∧ F(a ∧ H[0,200] ¬b)"_s);
    const Formula longTrace = parsed(u"G(a → F[0,900000] b) ∧ F(a ∧ G[0,899999] ¬b)"_s);
    const std::vector<std::function<void(const Budget&)>> jobs{
        [&](const Budget& budget) { checkRules(rules, {}, {}, budget); },
        [&](const Budget& budget) { satisfiable(manyStates, {}, budget); },
        [&](const Budget& budget) { satisfiable(longTrace, {}, budget); },
    };
    std::vector<double> delays;
    for (const auto& job : jobs) {
        for (const auto wait : {1ms, 5ms, 20ms, 50ms, 100ms, 200ms, 300ms, 450ms}) {
            std::jthread worker([&](std::stop_token stop) { job({60s, std::move(stop)}); });
            std::this_thread::sleep_for(wait);
            const auto start = Clock::now();
            worker.request_stop();
            worker.join();
            delays.push_back(millisecondsSince(start));
        }
    }
    printRow(u"cancelling, median of %1"_s.arg(delays.size()), quantile(delays, 0.5));
    printRow(u"cancelling, slowest"_s, quantile(delays, 1));
}

} // namespace

static void benchSolver()
{
    const MaybeSpot spot = oracle::Spot::find();
    std::printf("%-52s %10s %10s %8s\n", "Solver, in milliseconds", "ours", "Spot", "ratio");
    if (const auto formulas = oracle::studyFormulas(); formulas.empty()) {
        std::puts("The study's data is not in ../shared, so its rows are left out.");
    } else {
        timeStudy(u"study formulas"_s, formulas, spot);
        timeStudy(u"study pairs"_s, oracle::studyPairs(), spot);
        timeSatisfiability(oracle::satisfiabilityBenchmarks());
    }
    timeBounds(100, spot);
    timeBounds(300, spot);
    timeBounds(60'000, std::nullopt);
    timeRules();
    timeCancelling();
}

const Bench registered("solver", benchSolver);
