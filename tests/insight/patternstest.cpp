#include "core/insight/patterns.h"
#include "core/logic/parser.h"
#include "core/reasoning/trace.h"
#include "tests/insight/rows.h"
#include "tests/support/testing.h"

#include <QRandomGenerator>

using namespace core;
using namespace core::insight;

namespace {

enum Signal { P, S, Q, R };
using Steps = std::vector<std::vector<bool>>;

/// The steps from `begin` up to `end`, where a pattern applies.
struct Stretch {
    int begin = 0;
    int end = 0;
};

int firstWith(const Steps& steps, Signal signal, int from, bool value = true)
{
    while (from < int(steps.size()) && steps[from][signal] != value) {
        ++from;
    }
    return from;
}

std::vector<Stretch> stretchesOf(Scope scope, const Steps& steps)
{
    const int size = int(steps.size());
    switch (scope) {
    case Scope::Globally: return {{0, size}};
    case Scope::After: return {{firstWith(steps, Q, 0), size}};
    case Scope::Before: return {{0, firstWith(steps, Q, 0)}};
    default: break;
    }
    std::vector<Stretch> stretches;
    for (int i = firstWith(steps, Q, 0); i < size; i = firstWith(steps, Q, i + 1)) {
        if (scope == Scope::Between) {
            stretches.push_back({i, firstWith(steps, R, i)});
        } else if (i == 0 || !steps[i - 1][Q]) {
            stretches.push_back({i, firstWith(steps, Q, i, false)});
        }
    }
    return stretches;
}

/// What the menu promises, said with loops and no logic.
bool meets(Pattern pattern, Scope scope, const Steps& steps)
{
    for (const auto [begin, end] : stretchesOf(scope, steps)) {
        for (int i = begin; i < end; ++i) {
            const bool p = steps[i][P];
            const int response = firstWith(steps, S, i);
            const bool responds = response < (scope == Scope::While ? int(steps.size()) : end);
            const bool met[]
                = {!p || responds, !p || (responds && response - i <= 2), p, !p || firstWith(steps, S, begin) <= i, !p};
            if (!met[int(pattern)]) {
                return false;
            }
        }
    }
    return true;
}

reasoning::Trace traceOf(const Steps& steps)
{
    reasoning::Trace trace;
    for (const QChar name : u"psqr"_s) {
        trace.rows.push_back({name, logic::Formula::name(name)});
    }
    for (const auto& step : steps) {
        trace.columns.push_back({step});
    }
    return trace;
}

} // namespace

class PatternsTest : public QObject {
    Q_OBJECT

private slots:
    void meanWhatTheMenuSays()
    {
        QRandomGenerator random(20);
        for (const auto& pattern : patternMenu()) {
            for (const auto& scope : scopeMenu()) {
                const auto text = writePattern(pattern.kind, {u"p"_s, u"s"_s, u"2"_s}, scope.kind, {u"q"_s, u"r"_s});
                VERIFY_OK(text);
                const logic::Formula formula = *logic::parse(*text);
                for (int round = 0; round < 1000; ++round) {
                    Steps steps(1 + round % 7);
                    std::ranges::generate(steps, [&random] {
                        return std::vector{random.bounded(2) == 0, random.bounded(3) == 0, random.bounded(2) == 0,
                                           random.bounded(4) == 0};
                    });
                    const auto expected
                        = meets(pattern.kind, scope.kind, steps) ? reasoning::Truth::Holds : reasoning::Truth::Fails;
                    QVERIFY2(reasoning::evaluate(formula, traceOf(steps), {}).truth == expected,
                             qPrintable(*text + u" on "_s + reasoning::toText(traceOf(steps))));
                }
            }
        }
    }

    void keepBlanksWhole()
    {
        QCOMPARE(*writePattern(Pattern::Deadline, {u"a | b"_s, u"c -> d"_s, u"500 ms"_s}, Scope::While, {u"h > 2"_s}),
                 u"G(h > 2 ∧ (a ∨ b) → F[0,500ms](c → d))"_s);
    }

    void nameTheBlankAtFault()
    {
        QVERIFY(writePattern(Pattern::Response, {u"a"_s, u"b &"_s}).error().message.startsWith("Then"_L1));
        QVERIFY(writePattern(Pattern::Absence, {u"a"_s}, Scope::After).error().message.contains("From"_L1));
        for (const QString& time : {u"5m"_s, u"∞"_s, u"1] a & F[0,2"_s, QString()}) {
            QVERIFY(writePattern(Pattern::Deadline, {u"a"_s, u"b"_s, time}).error().message.startsWith("Within"_L1));
        }
    }

    void addScope_data()
    {
        addTextRows({
            {"G(a | b -> F c)", "G(eco ∧ h > 2 ∧ (a ∨ b) → F(c))"},
            {"G !a", "G(eco ∧ h > 2 → ¬a)"},
            {"!F a", "G(eco ∧ h > 2 → ¬a)"},
            {"a -> b", "G(eco ∧ h > 2 ∧ a → b)"},
            {"G a & G(eco -> b)", "G(eco ∧ h > 2 → a) ∧ G(h > 2 ∧ eco → b)"},
            {"G(h>2 -> (a & eco -> b))", "G(h>2 -> (a & eco -> b))"},
        });
    }

    void addScope()
    {
        QFETCH(const QString, text);
        QFETCH(const QString, expected);

        QCOMPARE(*withScope(text, u"eco & h > 2"_s), expected);
        QCOMPARE(*withScope(expected, u"eco & h > 2"_s), expected);
    }
};

QTEST_GUILESS_MAIN(PatternsTest)
#include "patternstest.moc"
