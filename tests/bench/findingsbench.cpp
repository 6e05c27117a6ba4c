#include "core/base/files.h"
#include "core/insight/findings.h"
#include "tests/bench/bench.h"
#include "tests/support/testing.h"

#include <QElapsedTimer>

#include <cstdio>
#include <ctime>

namespace {

void timeFindings(const char* title, const QStringList& formulas)
{
    // Every check runs, those against the source too.
    const QString sentence
        = u"When the lid opens above 30 rpm, the drum stops within BRAKE_TIME, at most 2.5 seconds."_s;
    const QString surroundings = sentence.repeated(20);
    std::vector<double> elapsed;
    std::vector<double> processor; // Leaves out the time for which other programs had the core.
    for (const QString& formula : formulas) {
        QElapsedTimer timer;
        timer.start();
        const std::clock_t start = std::clock();
        core::insight::checkFormulas({{formula}, {}, sentence, surroundings}, {});
        processor.push_back(1000.0 * double(std::clock() - start) / CLOCKS_PER_SEC);
        elapsed.push_back(double(timer.nsecsElapsed()) / 1e6);
    }
    std::ranges::sort(elapsed);
    std::ranges::sort(processor);
    const size_t count = elapsed.size();
    std::printf("All findings, %s (%zu): median %.3f ms, 99th percentile %.3f ms (aim 2; processor time %.3f ms), "
                "slowest %.1f ms\n",
                title, count, elapsed[count / 2], elapsed[count * 99 / 100], processor[count * 99 / 100],
                elapsed.back());
}

} // namespace

static void benchFindings()
{
    QStringList made;
    for (int i = 1; i <= 250; ++i) {
        for (const QString& form : {u"G(lid_open & speed > %1rpm -> F[0,3] stopped)"_s, u"G(a%1 -> X(b U (c | d)))"_s,
                                    u"a -> F[0,%1] b"_s, u"G(a -> F(b%1 U c))"_s}) {
            made.append(form.arg(i));
        }
    }
    timeFindings("generated formulas", made);

    if (const auto table = core::readTextFile(sharedPath(u"study/formulas.tsv"_s))) {
        QStringList formulas;
        for (const QString& row : table->split(u'\n', Qt::SkipEmptyParts).mid(1)) {
            formulas.append(row.section(u'\t', 2, 2));
        }
        timeFindings("the study's formulas", formulas);
    }
}

const Bench registered("findings", benchFindings);
