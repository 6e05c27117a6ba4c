#include "tests/discovery/samples.h"

#include "core/base/files.h"
#include "core/discovery/proposers.h"
#include "core/discovery/traces/tracefile.h"
#include "core/discovery/traces/tree.h"
#include "core/logic/parser.h"
#include "core/reasoning/evaluator.h"
#include "tests/support/desk.h"
#include "tests/support/testing.h"

using namespace core;
using namespace core::traces;

ReplayServer::Handler inTurn(QStringList replies)
{
    return [left = std::move(replies)](const ReplayServer::Request&) mutable {
        return ReplayServer::completion(left.isEmpty() ? QString() : left.takeFirst());
    };
}

FormulaTaskPointer taskOf(Sample sample, const QString& start)
{
    return must(FormulaTask::make(std::move(sample),
                                  {.start = start.isEmpty() ? std::nullopt : std::optional(*logic::parse(start))}));
}

FormulaTaskPointer taskOf(const QByteArray& traces, const QString& start)
{
    Sample sample = must(parseTraces(traces));
    sample.source = u"runs.trace"_s;
    return taskOf(std::move(sample), start);
}

discovery::Report searched(const discovery::Task& task)
{
    return discover(task, *task.search(), discovery::usualLimits(Provider::Rules));
}

int sizeOfBest(const discovery::Report& report)
{
    return sizeOf(*logic::parse(report.best()->candidate));
}

Sample randomSample(oracle::RandomFormulas& random, const logic::Formula& rule, const Drawn& drawn)
{
    Sample sample;
    sample.propositions = oracle::letters(drawn.atoms);
    const reasoning::Deadline deadline({std::chrono::hours(1)});
    for (int number = 1; number <= drawn.traces; ++number) {
        Example example{.number = number};
        example.steps.resize(size_t(drawn.shortest) + size_t(random.below(drawn.longest - drawn.shortest + 1)));
        for (Letter& step : example.steps) {
            std::string cells(size_t(drawn.atoms), '0');
            std::ranges::generate(cells, [&] { return random.below(drawn.sparseness) == 0 ? '1' : '0'; });
            step = sample.letterFor(cells);
        }
        example.loopStart = drawn.lassos ? std::optional(random.below(int(example.steps.size()))) : std::nullopt;
        example.good = *holdsOn(rule, sample.traceOf(example), {}, deadline);
        sample.examples.push_back(std::move(example));
    }
    return sample;
}

std::vector<KnownInstance> knownInstances()
{
    std::vector<KnownInstance> instances;
    const QString table = must(readTextFile(sharedPath(u"data/traces/answers.tsv"_s)));
    for (const QString& line : table.split(u'\n', Qt::SkipEmptyParts).mid(1)) {
        const QStringList cells = line.split(u'\t');
        instances.push_back({cells[0], sharedPath("data/traces/"_L1 + cells[0]), cells[1] == "lasso"_L1,
                             cells[5].isEmpty() ? 0 : sizeOf(*logic::parse(cells[5]))});
    }
    return instances;
}
