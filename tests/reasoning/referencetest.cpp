#include "core/reasoning/solver.h"
#include "tests/oracle/references.h"
#include "tests/oracle/spellings.h"
#include "tests/reasoning/contexts.h"
#include "tests/support/testing.h"

using namespace core::reasoning;

class ReferenceTest : public QObject {
    Q_OBJECT

private slots:
    void init() { SKIP_WITHOUT_SHARED_DATA(); }

    void matchesTheStudysVerdicts()
    {
        verify(oracle::studyFormulas(),
               [](const auto& formulas) { return verdictName(classify(formulas[0], {}, ample()).verdict); });
    }

    void matchesTheStudysRelations()
    {
        verify(oracle::studyPairs(), [](const auto& formulas) {
            return relationName(compare(formulas[0], formulas[1], {}, ample()).relation);
        });
    }

    void decidesTheSatisfiabilityBenchmarks()
    {
        verify(oracle::satisfiabilityBenchmarks(), [](const auto& formulas) {
            const Outcome outcome = satisfiable(formulas[0], {}, ample());
            return outcome.reason ? outcome.reason->message : outcome.witness ? u"SAT"_s : u"UNSAT"_s;
        });
    }

private:
    static void verify(const std::vector<oracle::Reference>& references,
                       const std::function<QString(const std::vector<core::logic::Formula>&)>& answer)
    {
        QVERIFY(!references.empty());
        for (const oracle::Reference& reference : references) {
            const QString found = answer(reference.formulas);
            QVERIFY2(found == reference.expected, qPrintable(found + ": "_L1 + reference.label));
        }
    }
};

QTEST_GUILESS_MAIN(ReferenceTest)
#include "referencetest.moc"
