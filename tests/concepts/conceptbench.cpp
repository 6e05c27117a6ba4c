#include "core/base/text.h"
#include "core/discovery/concepts/manchester.h"
#include "tests/bench/bench.h"
#include "tests/concepts/scenes.h"

#include <QElapsedTimer>

#include <cstdio>

using namespace core;
using namespace core::concepts;

namespace {

int sizeIn(const ConceptTask& task, const QString& text)
{
    return sizeOf(*parseConcept(text, task.problem().ontology));
}

/// From the files to a concept that the reasoner has confirmed.
void knownProblems()
{
    int posed = 0;
    int solved = 0;
    for (const KnownAnswer& known : knownAnswers()) {
        if (!known.separates) {
            continue;
        }
        QElapsedTimer timer;
        timer.start();
        const auto task = *known.pose(Separation::Entailment);
        const discovery::Report report = searchFor(*task);
        ++posed;
        solved += report.isFound() ? 1 : 0;
        std::printf("%-28s %5lld ms  size %2d, known %2d  %s\n", qPrintable(known.problem), timer.elapsed(),
                    report.isFound() ? sizeIn(*task, report.best()->candidate) : 0, sizeIn(*task, known.expression),
                    qPrintable(report.isFound() ? report.best()->candidate : report.explanation));
    }
    std::printf(posed == 0 ? "Skipped: the problems are not in ../shared.\n" : "Found and confirmed: %d of %d\n",
                solved, posed);
}

/// Random facts, with the examples labelled by a random concept.
void plantedProblems()
{
    constexpr int problems = 10;
    for (const Separation separation : {Separation::Entailment, Separation::ClosedWorld}) {
        for (const int individuals : {200, 2000}) {
            std::mt19937 random(individuals);
            int solved = 0;
            int noLarger = 0;
            std::vector<qint64> times;
            while (times.size() < problems) {
                const QByteArray ontology = turtle(randomFacts(random, individuals));
                const QString planted = randomConcept(random, 4, separation == Separation::ClosedWorld);
                if (const TaskResult task = plant(ontology, planted, 200, separation)) {
                    QElapsedTimer timer;
                    timer.start();
                    const discovery::Report report = searchFor(**task);
                    times.push_back(timer.elapsed());
                    solved += report.isFound() ? 1 : 0;
                    noLarger += report.isFound() && sizeIn(**task, report.best()->candidate) <= sizeIn(**task, planted)
                        ? 1
                        : 0;
                }
            }
            std::ranges::sort(times);
            std::printf("%-12s %4d individuals: %d of %d found, %d no larger than the planted; median %lld ms, slowest "
                        "%lld ms\n",
                        qPrintable(separationName(separation)), individuals, solved, problems, noLarger,
                        times[problems / 2], times.back());
        }
    }
}

const Bench known("concepts", knownProblems);
const Bench planted("concepts-planted", plantedProblems, Bench::Runs::WhenNamed);

} // namespace
