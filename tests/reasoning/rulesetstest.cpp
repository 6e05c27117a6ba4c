// Large sets of rules are checked by repairing short witnesses. These tests hold that against asking the complete
// solver about the whole set each time.

#include "core/logic/parser.h"
#include "core/reasoning/connectives.h"
#include "core/reasoning/evaluator.h"
#include "core/reasoning/problem.h"
#include "core/reasoning/rules.h"
#include "core/reasoning/triggers.h"
#include "core/reasoning/unrolling.h"
#include "tests/oracle/randomformulas.h"
#include "tests/oracle/references.h"
#include "tests/reasoning/contexts.h"
#include "tests/support/testing.h"

using namespace core::reasoning;
using core::logic::Context;
using core::logic::Formula;
using core::logic::Op;
using oracle::parsed;

namespace {

using Found = RuleFinding::Kind;

/// Mostly triggers and responses, as people write them.
std::vector<Rule> randomRules(oracle::RandomFormulas& random, int count, const std::vector<Formula>& propositions,
                              oracle::Language language, const QString& prefix)
{
    const auto part = [&] { return random.formula(random.below(3), propositions, language); };
    std::vector<Rule> rules;
    for (int index = 0; index < count; ++index) {
        const Formula trigger = allOf({propositions[random.below(int(propositions.size()))], part()});
        const Formula rule = applied(Op::Always, Formula::make(Op::Implies, {trigger, part()}));
        rules.push_back({prefix + QString::number(index), {random.below(4) == 0 ? part() : rule}});
    }
    return rules;
}

/// Judges a report by putting each of its questions to the solver.
class Examiner {
public:
    Examiner(const std::vector<Rule>& rules, const std::vector<Rule>& assumptions, Context context)
        : m_context(std::move(context))
        , m_report(checkRules(rules, assumptions, m_context, ample()))
    {
        for (const std::vector<Rule>* list : {&rules, &assumptions}) {
            for (const Rule& rule : *list) {
                m_formulas.insert(rule.id, rule.formulas[0]);
                m_inForce.append(rule.id);
            }
        }
    }

    const RuleReport& report() const { return m_report; }

    /// What is wrong with it, if anything.
    QString fault()
    {
        for (const RuleFinding& finding : m_report.findings) {
            if (!isTrue(finding)) {
                return u"a finding about %1 (%2) is wrong"_s.arg(finding.rule, finding.causes.join(u','));
            }
            if (finding.kind == Found::Duplicate) {
                m_inForce.removeAll(finding.rule);
            } else if (finding.kind == Found::Conflict) {
                m_inForce.removeIf([&](const QString& id) {
                    return (finding.causes.isEmpty() ? finding.assumptions : finding.causes).contains(id);
                });
            }
        }
        if (isContradictory({}, m_inForce) && !isUndecided({})) {
            return u"a conflict was missed"_s;
        }
        for (const QString& id : std::as_const(m_inForce)) {
            if (!id.startsWith(u'A') && !isUndecided(id) && !isComplete(id)) {
                return u"a finding about %1 was missed"_s.arg(id);
            }
        }
        return {};
    }

    QString listing() const
    {
        QString text;
        for (const auto [id, formula] : m_formulas.asKeyValueRange()) {
            text += u"\n%1: %2"_s.arg(id, core::logic::print(formula));
        }
        return text;
    }

private:
    bool isContradictory(const Formula& goal, const QStringList& ids) const
    {
        std::vector all{goal};
        std::ranges::transform(ids, std::back_inserter(all), [&](const QString& id) { return m_formulas[id]; });
        return satisfiable(all, m_context, ample()).answer == Answer::No;
    }

    bool isUndecided(const QString& id) const
    {
        return std::ranges::count(m_report.undecided, id, &UndecidedRule::id) > 0;
    }

    Formula difference(const QString& one, const QString& other) const
    {
        return negationOf(Formula::make(Op::Iff, {m_formulas[one], m_formulas[other]}));
    }

    bool takesAll(const Formula& goal, const QStringList& ids, bool irreducible) const
    {
        const auto canBeSpared = [&](const QString& id) {
            QStringList rest = ids;
            return rest.removeOne(id) && isContradictory(goal, rest);
        };
        return isContradictory(goal, ids) && (!irreducible || std::ranges::none_of(ids, canBeSpared));
    }

    bool isTrue(const RuleFinding& finding) const
    {
        const Formula rule = m_formulas[finding.rule];
        const QStringList causes = finding.causes + finding.assumptions;
        const auto isDead = [&](const Trigger& trigger) {
            return trigger.condition == finding.trigger
                && takesAll(allOf({rule, trigger.firing}), causes, finding.irreducible);
        };
        switch (finding.kind) {
        case Found::Conflict: return takesAll({}, causes, finding.irreducible);
        case Found::Duplicate:
            return finding.causes.size() == 1 && finding.causes[0].toInt() < finding.rule.toInt()
                && takesAll(difference(finding.rule, finding.causes[0]), finding.assumptions, finding.irreducible);
        case Found::Implied:
            return !causes.contains(finding.rule) && takesAll(negationOf(rule), causes, finding.irreducible);
        case Found::DeadTrigger: return std::ranges::any_of(triggersOf(rule), isDead);
        }
        return false;
    }

    bool isComplete(const QString& id) const
    {
        const auto reported = [&](Found kind) {
            return std::ranges::count_if(m_report.findings,
                                         [&](const RuleFinding& each) { return each.kind == kind && each.rule == id; });
        };
        QStringList others = m_inForce;
        others.removeOne(id);
        const QStringList assumptions = others.filter(u"A"_s);
        const auto isDead = [&](const Trigger& trigger) { return isContradictory(trigger.firing, m_inForce); };
        const auto isTwin = [&](const QString& other) {
            return !assumptions.contains(other) && !isUndecided(other)
                && isContradictory(difference(id, other), assumptions);
        };
        const Formula broken = negationOf(m_formulas[id]);
        const bool implied = isContradictory(broken, others);
        return reported(Found::Implied) >= int(implied)
            && reported(Found::DeadTrigger) >= std::ranges::count_if(triggersOf(m_formulas[id]), isDead)
            && (!implied || isContradictory(broken, assumptions) || std::ranges::none_of(others, isTwin));
    }

    Context m_context;
    RuleReport m_report;
    QMap<QString, Formula> m_formulas;
    QStringList m_inForce;
};

/// The trace of a sketch, whose atoms are these propositions.
Trace traceOf(const Sketch& sketch, const std::vector<Formula>& propositions)
{
    Trace trace{.columns = std::vector<Column>(sketch.outline().length), .loopStart = sketch.outline().loopStart};
    for (int atom = 0; atom < std::ssize(propositions); ++atom) {
        trace.rows.push_back({propositions[atom].text(), propositions[atom]});
        for (size_t step = 0; step < trace.columns.size(); ++step) {
            trace.columns[step].cells.push_back(sketch.atom(atom)[step]);
        }
    }
    return trace;
}

} // namespace

class RuleSetsTest : public QObject {
    Q_OBJECT

private slots:
    void sketchesAgreeWithThePlainEvaluator();
    void agreesWithTheCompleteSolver_data();
    void agreesWithTheCompleteSolver();
    void aRingOfResponsesIsDecided();
};

void RuleSetsTest::sketchesAgreeWithThePlainEvaluator()
{
    oracle::RandomFormulas random(3);
    const std::vector<Formula> letters = oracle::letters(3);
    const Context context;
    const Deadline deadline(ample());
    int solved = 0;
    for (int round = 0; round < rounds(3000); ++round) {
        const bool past = round % 3 > 0;
        const Formula formula = random.formula(1 + random.below(6), letters, {past, round % 2 == 0 ? 4 : 14});
        Problem problem(context);
        QVERIFY(problem.add(allOf(letters)));
        const Ref ref = *problem.add(formula);
        const int loopStart = 1 + random.below(4);
        const Outline outline{loopStart + 1 + random.below(4), loopStart};
        Sketch sketch(problem.graph(), problem.lowering(), outline);
        for (int atom = 0; atom < std::ssize(letters); ++atom) {
            sketch.setAtom(atom, random.below(1 << outline.length));
        }
        const QByteArray text = core::logic::print(formula).toUtf8();
        for (int step = 0; step < 3 * outline.length; ++step) {
            const Formula later = parsed(u"X[%1](%2)"_s.arg(step).arg(QString::fromUtf8(text)));
            const bool truth = *holdsOn(later, traceOf(sketch, letters), context, deadline);
            QVERIFY2(!sketch.holds(ref.negatedIf(truth))[outline.after(0, step)], text);
            QVERIFY2(past || sketch.holds(ref.negatedIf(!truth))[outline.after(0, step)], text);
        }

        const Ref recurring = problem.graph().always(Direction::Future, ref);
        Sketch found = sketch;
        Unrolling unrolling(problem.graph(), sketch, deadline);
        if (unrolling.sat().solve(std::array{unrolling.switchFor(recurring)}, {}) == Answer::Yes) {
            for (const Ref atom : unrolling.atoms()) {
                found.setAtom(problem.graph().number(atom), unrolling.stepsOf(atom));
            }
            QVERIFY2(found.holds(recurring)[0], text);
            ++solved;
        }
    }
    QVERIFY(solved > rounds(2000));
}

void RuleSetsTest::agreesWithTheCompleteSolver_data()
{
    QTest::addColumn<bool>("past");
    QTest::addColumn<int>("maxBound");
    QTest::addColumn<bool>("finite");
    QTest::addColumn<QString>("propositions"); // Beside five letters.

    QTest::newRow("future") << false << 0 << false << u"f; g"_s;
    QTest::newRow("past and bounds") << true << 4 << false << u"f; g"_s;
    QTest::newRow("finite") << true << 3 << true << u"f; g"_s;
    QTest::newRow("thresholds") << true << 2 << false << u"alt > 2m; alt ≤ 350cm; alt = 5m; mode = RTL; mode = AUTO"_s;
    QTest::newRow("tangled numbers") << false << 0 << false << u"x < y; y < z; z < x; x + y > 2"_s;
    QTest::newRow("constants") << false << 0 << false << u"LIMIT > 3; LIMIT > 5; f"_s;
    QTest::newRow("parameters") << false << 2 << false << u"F[0,t] f; G[0,t] f; f"_s;
}

void RuleSetsTest::agreesWithTheCompleteSolver()
{
    QFETCH(const bool, past);
    QFETCH(const int, maxBound);
    QFETCH(const bool, finite);
    QFETCH(const QString, propositions);
    std::vector<Formula> all = oracle::letters(5);
    std::ranges::transform(propositions.split(u';'), std::back_inserter(all), parsed);
    Context context = vehicleContext();
    context.finite = finite;
    oracle::RandomFormulas random(5);
    QSet<int> kinds;
    size_t undecided = 0;

    for (int round = 0; round < rounds(30); ++round) {
        std::vector<Rule> rules = randomRules(random, 6 + random.below(8), all, {past, maxBound}, {});
        rules.back().formulas = rules[random.below(int(rules.size()))].formulas;
        Examiner examiner(rules, randomRules(random, random.below(3), all, {past, maxBound}, u"A"_s), context);

        const QString fault = examiner.fault();
        QVERIFY2(fault.isEmpty(), qPrintable(fault + examiner.listing()));
        QCOMPARE(examiner.report().checked, int(rules.size()));
        for (const RuleFinding& finding : examiner.report().findings) {
            kinds << int(finding.kind);
        }
        undecided += std::ranges::count_if(examiner.report().undecided, [](const UndecidedRule& rule) {
            return rule.reason.cause != Cause::UnboundParameter;
        });
    }
    QCOMPARE(kinds.size(), 4);
    QCOMPARE(undecided, 0);
}

/// Each trigger sets off all the others, so no witness can leave any rule at rest.
void RuleSetsTest::aRingOfResponsesIsDecided()
{
    constexpr int count = 600;
    std::vector<Rule> rules;
    const auto add
        = [&](const QString& formula) { rules.push_back({QString::number(rules.size()), {parsed(formula)}}); };
    for (int index = 0; index < count; ++index) {
        add(u"G(p%1 → F[0,%2] p%3)"_s.arg(index).arg(3 + index % 9).arg((index + 1) % count));
    }
    add(u"G(p9 → F[0,7] p11)"_s);
    add(u"G(p18 → F[0,6] p20)"_s);

    const RuleReport report = checkRules(rules, {}, {}, ample());

    QCOMPARE(report.checked, count + 2);
    QVERIFY(report.undecided.empty());
    QCOMPARE(report.findings.size(), 1);
    QCOMPARE(report.findings[0].rule, u"600"_s);
    QCOMPARE(report.findings[0].causes, (QStringList{u"9"_s, u"10"_s}));
}

QTEST_GUILESS_MAIN(RuleSetsTest)
#include "rulesetstest.moc"
