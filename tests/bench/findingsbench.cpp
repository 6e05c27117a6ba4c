#include "core/base/files.h"
#include "core/insight/findings.h"
#include "tests/support/testing.h"

#include <QElapsedTimer>

#include <cstdio>

namespace {

void timeFindings(const char* title, const QStringList& formulas)
{
    // Every check runs, those against the source too.
    const QString sentence
        = u"When the lid opens above 30 rpm, the drum stops within BRAKE_TIME, at most 2.5 seconds."_s;
    const QString surroundings = sentence.repeated(20);
    std::vector<double> times;
    for (const QString& formula : formulas) {
        QElapsedTimer timer;
        timer.start();
        core::insight::checkFormulas({{formula}, {}, sentence, surroundings}, {});
        times.push_back(double(timer.nsecsElapsed()) / 1e6);
    }
    std::ranges::sort(times);
    std::printf("All findings, %s (%zu): median %.3f ms, 99th percentile %.3f ms (aim 2), slowest %.1f ms\n", title,
                times.size(), times[times.size() / 2], times[times.size() * 99 / 100], times.back());
}

} // namespace

void benchFindings()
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
