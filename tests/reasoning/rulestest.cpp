#include "core/reasoning/rules.h"
#include "core/logic/edit.h"
#include "core/logic/parser.h"
#include "core/reasoning/renaming.h"
#include "core/reasoning/solver.h"
#include "tests/oracle/randomformulas.h"
#include "tests/oracle/references.h"
#include "tests/oracle/spellings.h"
#include "tests/reasoning/contexts.h"
#include "tests/support/testing.h"

using namespace core::reasoning;
using oracle::parsed;

namespace {

/// Rules from formulas with semicolons between. The ids are the prefix and a number from 1.
std::vector<Rule> rulesOf(const QString& formulas, const QString& prefix = {})
{
    std::vector<Rule> rules;
    for (const QString& formula : formulas.split(u';', Qt::SkipEmptyParts)) {
        rules.push_back({prefix + QString::number(rules.size() + 1), {parsed(formula)}});
    }
    return rules;
}

QString summaryOf(const RuleReport& report)
{
    const QStringList kinds{u"conflict"_s, u"duplicate"_s, u"implied"_s, u"dead"_s};
    QStringList lines;
    for (const RuleFinding& finding : report.findings) {
        const QString causes = (finding.causes + finding.assumptions).join(u',');
        lines.append(u"%1 %2(%3)"_s.arg(finding.rule, kinds[int(finding.kind)], causes).trimmed());
    }
    for (const UndecidedRule& rule : report.undecided) {
        lines.append(rule.id + u' ' + causeName(rule.reason.cause));
    }
    return lines.join("; "_L1);
}

/// The conflicts come before all else.
RuleReport conflictsOf(const std::vector<Rule>& rules, const core::logic::Context& context = {})
{
    std::stop_source source;
    return checkRules(rules, {}, context, {ample().time, source.get_token()},
                      [&](const RuleReport&) { source.request_stop(); });
}

} // namespace

class RulesTest : public QObject {
    Q_OBJECT

private slots:
    void checks_data();
    void checks();
    void findsAConflictAmongMany();
    void conflictsAreIrreducible();
    void finiteRulesShareTheirLength();
    void reportsProgressAndStops();
    void renames_data();
    void renames();
};

void RulesTest::checks_data()
{
    QTest::addColumn<QString>("rules");
    QTest::addColumn<QString>("assumptions");
    QTest::addColumn<QString>("expected");
    const auto row = [](const char* name, const char* rules, const char* assumptions, const char* expected) {
        QTest::newRow(name) << QString::fromUtf8(rules) << QString::fromUtf8(assumptions)
                            << QString::fromUtf8(expected);
    };

    row("no rules", "", "G a", "");
    row("sound", "G(a → F b); G(b → X c); G(d → F[0,t] a)", "", "");
    row("duplicate", "G(a → b); G(c → a); G(¬b → ¬a)", "", "3 duplicate(1)");
    row("three alike", "G(a → F[0,t] b); G(a → F[0,t] b); G(a → F[0,t] b)", "", "2 duplicate(1); 3 duplicate(1)");
    row("duplicate by assumption", "G(a → c); G(b → c)", "G(c → d); G(a ↔ b)", "2 duplicate(1,A2)");
    row("implied", "G(a → F[0,9] b); G(a → d); G(b → F[0,11] c); G(a → F[0,20] c)", "", "4 implied(1,3)");
    row("implied by a threshold", "G(alt ≤ CEILING); G(alt < 121m)", "", "2 implied(1)");
    row("tautology", "G(a → F a); G(a → b)", "", "1 implied()");
    row("opposite responses", "G(a → X b); G(b → c); G(a → X ¬b)", "", "1 dead(3); 3 dead(1)");
    row("dead by assumption", "G(rtl ∧ auto → F b)", "G ¬(rtl ∧ auto)", "1 implied(A1); 1 dead(A1)");
    row("conflict", "F a; G(c → a); G(a → F[0,5] b); G(a → G[0,8] ¬b)", "", "conflict(1,3,4)");
    row("two conflicts", "G a; F ¬a; G(h > 5m); F(h < 3m)", "", "conflict(1,2); conflict(3,4)");
    row("conflict with an assumption", "F(a ∧ b); G(a → c)", "G ¬(a ∧ b)", "conflict(1,A1)");
    row("assumptions in conflict", "G(a → b)", "G a; G ¬a", "conflict(A1,A2)");
    row("product", "G(a → x * x > 1); G(a → b); G(a → b); F a", "", "3 duplicate(2);  non-linear");
    // More than four in a group are checked in another way.
    row("chain", "G(a → F b); G(b → F c); G(c → X d); G(d → F e); G(a → F e); G(e → f)", "", "5 implied(1,2,3,4)");
    row("bounds just too long", "G(a → F[0,9] b); G(b → F[0,12] c); G(a → F[0,20] c); G(c → d); G(d → e)", "", "");
    row("many alike", "G(a → b); G(b → c); G(a → b); G(¬b → ¬a); G(c → d); G(a → b)", "",
        "3 duplicate(1); 4 duplicate(1); 6 duplicate(1)");
    row("long bounds", "G(a → F[0,500] b); G(a → F[0,400] b); G(b → c); G(c → d); G(b → c)", "",
        "1 implied(2); 5 duplicate(3)");
    row("no short trace fits", "G(a → G[1,300] ¬a); G F a; G(a → b); G(b → c); G(a → c)", "", "5 implied(3,4)");
    row("conflict after a long time", "a; G(a → G[1,300] ¬a); G(a → b); G(b → c); G(c → F[1,290] a)", "",
        "conflict(1,2,3,4,5)");
    row("tangled numbers", "G(a → x < y); G(a → y < z); G(b → a); G(c → b); G(c → z < x)", "",
        "4 dead(1,2,3,5); 5 dead(1,2,3,4)");
    row("product among many", "G(a → x * x > 1); G(a → b); G(b → c); G(a → c); F a", "", "4 implied(2,3);  non-linear");
    row("unreadable rule", "G(a → F[0,0.5] b); G(a → b); G(a → b)", "", "3 duplicate(2); 1 between-steps");
}

void RulesTest::checks()
{
    QFETCH(const QString, rules);
    QFETCH(const QString, assumptions);
    QFETCH(const QString, expected);

    const RuleReport report = checkRules(rulesOf(rules), rulesOf(assumptions, u"A"_s), vehicleContext(), ample());

    QCOMPARE(summaryOf(report), expected);
    QVERIFY(!report.interrupted);
}

void RulesTest::findsAConflictAmongMany()
{
    QStringList formulas;
    for (int index = 0; index < 500; ++index) {
        formulas.append(u"G(p%1 ∧ ¬busy → F[0,%2] p%3)"_s.arg(index).arg(5 + index % 40).arg(index + 1));
    }
    formulas[17] = u"F(low ∧ flying)"_s;
    formulas[230] = u"G(low → F[0,30] busy)"_s;
    formulas[480] = u"G(flying → G[0,45] ¬busy)"_s;

    QCOMPARE(summaryOf(conflictsOf(rulesOf(formulas.join(u';')))), u"conflict(18,231,481)"_s);
}

void RulesTest::conflictsAreIrreducible()
{
    oracle::RandomFormulas random(8);
    int conflicts = 0;
    for (int round = 0; round < 100; ++round) {
        std::vector<Rule> rules;
        QHash<QString, core::logic::Formula> rest;
        for (int index = 0; index < 10; ++index) {
            rules.push_back({QString::number(index), {random.formula(3, oracle::letters(4), {true, 3})}});
            rest.insert(rules.back().id, rules.back().formulas[0]);
        }
        for (const RuleFinding& finding : conflictsOf(rules).findings) {
            std::vector<core::logic::Formula> conflict;
            for (const QString& id : finding.causes) {
                conflict.push_back(rest.take(id));
            }
            QCOMPARE(satisfiable(conflict, {}, ample()).answer, Answer::No);
            for (core::logic::Formula& member : conflict) {
                const auto omitted = std::exchange(member, {});
                QCOMPARE(satisfiable(conflict, {}, ample()).answer, Answer::Yes);
                member = omitted;
            }
            ++conflicts;
        }
        QCOMPARE(satisfiable(std::vector(rest.cbegin(), rest.cend()), {}, ample()).answer, Answer::Yes);
    }
    QVERIFY(conflicts > 30);
}

void RulesTest::finiteRulesShareTheirLength()
{
    QCOMPARE(summaryOf(conflictsOf(rulesOf(u"F[3] a; X X false"_s), {.finite = true})), u"conflict(1,2)"_s);
}

void RulesTest::reportsProgressAndStops()
{
    const std::vector<Rule> rules = rulesOf(u"G(a → b); G(a → b); G(d → e); G(d → e)"_s);
    std::stop_source source;
    QStringList steps;

    const RuleReport report
        = checkRules(rules, {}, {}, {ample().time, source.get_token()}, [&](const RuleReport& soFar) {
              steps.append(u"%1: %2"_s.arg(soFar.checked).arg(summaryOf(soFar)));
              if (soFar.checked == 3) {
                  source.request_stop();
              }
          });

    QCOMPARE(steps, (QStringList{u"0: "_s, u"1: "_s, u"2: 2 duplicate(1)"_s, u"3: 2 duplicate(1)"_s}));
    QCOMPARE(summaryOf(report), u"2 duplicate(1)"_s);
    QCOMPARE(report.interrupted->cause, Cause::Cancelled);
}

void RulesTest::renames_data()
{
    QTest::addColumn<QString>("left");
    QTest::addColumn<QString>("right");
    QTest::addColumn<int>("renamed"); // The number of names that change, or -1 if there is no renaming.

    QTest::newRow("equivalent as they are") << u"G(a → b)"_s << u"G(¬b → ¬a)"_s << 0;
    QTest::newRow("swap") << u"G(a → b)"_s << u"G(b → a)"_s << 2;
    QTest::newRow("keeps what it can") << u"G(a ∧ b → F c)"_s << u"G(x ∧ a → F c)"_s << 1;
    QTest::newRow("other shape") << u"G(a → F b)"_s << u"G(x → X y)"_s << -1;
    QTest::newRow("no two become one") << u"G(a → X b)"_s << u"G(x → X x)"_s << -1;
    QTest::newRow("idle atom") << u"G(r → F(x U m))"_s << u"G(x → F y)"_s << 3;
    QTest::newRow("variables and parameters") << u"G(h > 5 → F[0,t] a)"_s << u"G(5 < z → F[0,u] b)"_s << 3;
    QTest::newRow("glossary entries stay apart") << u"G(armed → a)"_s << u"G(landed → a)"_s << -1;
    QTest::newRow("letter to glossary entry") << u"G(q → a)"_s << u"G(landed → a)"_s << 1;
    QTest::newRow("twelve atoms") << u"G(a → X(b ∨ X(c U d))) ∧ G(e ∧ ¬f → (g W h)) ∧ F(i ∧ X(j ∧ X(k ∧ X l)))"_s
                                  << u"F(p ∧ X(q ∧ X(r ∧ X s))) ∧ G(¬t ∧ u → (v W w)) ∧ G(m → X(n ∨ X(y U z)))"_s << 12;
}

void RulesTest::renames()
{
    QFETCH(const QString, left);
    QFETCH(const QString, right);
    QFETCH(const int, renamed);

    const Renaming renaming = findRenaming({parsed(left)}, {parsed(right)}, vehicleContext(), ample());

    QCOMPARE(renaming.answer, renamed < 0 ? Answer::No : Answer::Yes);
    if (renamed >= 0) {
        QCOMPARE(renaming.names.size(), renamed);
        const auto result = parsed(core::logic::renameAtoms(left, renaming.names));
        QCOMPARE(equivalent(result, parsed(right), vehicleContext(), ample()).answer, Answer::Yes);
    }
}

QTEST_GUILESS_MAIN(RulesTest)
#include "rulestest.moc"
