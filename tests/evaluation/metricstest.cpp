#include "core/evaluation/metrics.h"

#include "core/tables/sheet.h"
#include "tests/support/testing.h"

#include <QRandomGenerator>

using namespace core;
using namespace core::evaluation;

namespace {

/// The size of the largest matching, by trying every one.
int mostMatches(std::span<const std::vector<int>> choices, uint taken = 0)
{
    if (choices.empty()) {
        return 0;
    }
    int most = mostMatches(choices.subspan(1), taken);
    for (const int entry : choices.front()) {
        if (const uint bit = 1U << entry; (taken & bit) == 0) {
            most = std::max(most, 1 + mostMatches(choices.subspan(1), taken | bit));
        }
    }
    return most;
}

} // namespace

class MetricsTest : public QObject {
    Q_OBJECT

private slots:
    void countsSentences()
    {
        const SentenceCounts counts{.sentences = 20, .truth = 8, .marked = 12, .found = 6};

        QCOMPARE(counts.recall(), 0.75);
        QCOMPARE(counts.falseMarks(), 0.5);
        QCOMPARE(counts.f1(), 0.6);
        QCOMPARE(counts.baseline().recall(), 1.0);
        QCOMPARE(counts.baseline().falseMarks(), 0.6);
    }

    void aShareOfNothingIsUndefined()
    {
        QVERIFY(!SentenceCounts().recall() && !SentenceCounts().falseMarks() && !SentenceCounts().f1());
        QVERIFY(!FormulaCounts().accuracy() && !FormulaCounts().falsePositives());
        QCOMPARE(percent(SentenceCounts().recall()), u"–"_s);
    }

    void openPairsMakeARange()
    {
        const FormulaCounts counts{.truth = 10, .right = 3, .wrong = 1, .open = 4, .gain = 1, .duplicates = 7};

        QCOMPARE(percent(counts.accuracy()), u"30.0–40.0%"_s);
        QCOMPARE(percent(counts.falsePositives()), u"20.0–62.5%"_s);
    }

    void matchesAsManyAsAnyAssignmentCould()
    {
        constexpr int entries = 5;
        QRandomGenerator random(3);
        for (int round = 0; round < 500; ++round) {
            std::vector<std::vector<int>> choices(6);
            Matching matching(entries);
            int matched = 0;
            for (int pair = 0; pair < std::ssize(choices); ++pair) {
                for (int entry = 0; entry < entries; ++entry) {
                    if (random.bounded(3) == 0) {
                        choices[pair].push_back(entry);
                    }
                }
                matched += matching.add(pair, choices[pair]);
            }
            QCOMPARE(matched, mostMatches(choices));
            QCOMPARE(entries - std::ranges::count(matching.holders(), -1), matched);
            for (int entry = 0; entry < entries; ++entry) {
                const int pair = matching.holders()[entry];
                QVERIFY(pair < 0
                        || (std::ranges::count(choices[pair], entry) == 1
                            && std::ranges::count(matching.holders(), pair) == 1));
            }
        }
    }

    void givesThePapersPercentages_data()
    {
        QTest::addColumn<QString>("method");
        QTest::addColumn<QString>("model");
        QTest::addColumn<QString>("figures");
        const auto row = [](const char* method, const char* model, const char* figures) {
            QTest::addRow("%s %s", method, model)
                << QString::fromUtf8(method) << QString::fromUtf8(model) << QString::fromUtf8(figures);
        };
        row("end-to-end", "Claude", "51.7% 16.6%");
        row("end-to-end", "GPT", "47.1% 22.6%");
        row("end-to-end", "Llama", "45.4% 24.3%");
        row("two-stage", "Claude", "71.6% 15.0%"); // The paper prints 14.5%, from a sum that its rows do not give.
        row("two-stage", "GPT", "51.4% 18.8%");
        row("two-stage", "Llama", "63.3% 22.4%");
        row("two-stage-deepstl", "Claude", "7.6% 90.8%");
        row("two-stage-deepstl", "GPT", "5.3% 91.6%");
        row("two-stage-deepstl", "Llama", "7.0% 91.6%");
    }

    void givesThePapersPercentages()
    {
        SKIP_WITHOUT_SHARED_DATA();
        QFETCH(const QString, method);
        QFETCH(const QString, model);
        QFETCH(const QString, figures);
        const auto sheets = readSheets(sharedPath(u"study/paper-tables.csv"_s));
        VERIFY_OK(sheets);

        FormulaCounts sum;
        for (const SheetRow& row : sheets->front().rows) {
            if (row.cell(0) == method && row.cell(2).startsWith(model)) {
                sum += {.truth = row.cell(5).toInt(), .right = row.cell(3).toInt(), .wrong = row.cell(4).toInt()};
            }
        }

        QCOMPARE(percent(sum.accuracy()) + u' ' + percent(sum.falsePositives()), figures);
    }
};

QTEST_GUILESS_MAIN(MetricsTest)
#include "metricstest.moc"
