#include "core/insight/findings.h"
#include "tests/insight/rows.h"
#include "tests/support/testing.h"

using namespace core;
using namespace core::insight;
using logic::NameKind;

namespace {

logic::Context washer()
{
    logic::Context context;
    for (const logic::Entry& entry : std::initializer_list<logic::Entry>{
             {.name = u"locked"_s},
             {.name = u"level"_s, .kind = NameKind::Number, .unit = u"cm"_s},
             {.name = u"SOAK_TIME"_s, .kind = NameKind::Constant, .unit = u"min"_s, .value = u"2"_s},
             {.id = u"7"_s, .name = u"cycle"_s, .kind = NameKind::Enumeration, .values = {u"wash"_s, u"spin"_s}}}) {
        context.glossary.insert(entry.name, entry);
    }
    return context;
}

/// The codes of all findings on a card whose formulas are separated by ";".
QString codesOf(const QString& formulas, const QString& sentence = {}, const std::vector<Atom>& atoms = {})
{
    QStringList codes;
    for (const Check& check :
         checkFormulas({formulas.split(u';'), atoms, sentence, u"The drum holds 40 L."_s}, washer())) {
        for (const Finding& finding : check.findings) {
            codes.append(codeName(finding.code));
        }
    }
    return codes.join(u' ');
}

Finding onlyFinding(const QString& formula, const std::vector<Atom>& atoms = {})
{
    const auto findings = checkFormulas({{formula}, atoms}, washer()).front().findings;
    return findings.size() == 1 ? findings.front() : Finding();
}

} // namespace

class FindingsTest : public QObject {
    Q_OBJECT

private slots:
    void putsInTheSentencesNumbers_data()
    {
        addTextRows({
            {"G(a -> F b) # It drains within 30 seconds.", "G(a -> F[0,30s] b)"},
            {"G(a -> eventually b) # It drains within two minutes.", "G(a -> eventually[0,2min] b)"},
            {"G(a -> !b) # It stops within 4 s.", "G(a -> F[0,4s] !b)"},
            {"G(a -> b & c) # It stops within 1 s.", "G(a -> F[0,1s](b & c))"},
            {"G(a -> !b) # It shall not restart within 30 s.", ""},
            {"G(a -> F b) # If no reply comes within 3 s, it resends.", ""},
            {"G(!a -> F b) # If no reply comes it shall resend within 3 s.", "G(!a -> F[0,3s] b)"},
            {"G(a -> F[0,60s] b) # It locks for at least 60 seconds.", "G(a -> G[0,60s] b)"},
            {"G(a -> c & (always[0,120] b)) # It locks within two minutes.", "G(a -> c & (F[0,120] b))"},
            {"G(tries < 5) # The tries MUST NOT exceed 5.", "G(tries ≤ 5)"},
            {"G((x + y) <= -2 -> b) # It stops below -2.", "G((x + y) < -2 -> b)"},
            {"G(1 < x <= 16) # It is at least 1 and at most 16.", "G(1 ≤ x <= 16)"},
            {"G(a -> F b & F c) # It stops within 1 s.", ""},
            {"G(a -> F b) # It spins for 30 seconds.", ""},
            {"G(a -> F[0,5] b) # It drains within 5 minutes.", "G(a -> F[0,5min] b)"},
            {"G(a -> F[0,5]b) # It drains soon.", "G(a -> F b)"},
            {"G(a -> F[0,3] b) # 系统应在5秒内响应。", ""},
            {"G(a -> G[0,5] b) # It drains.", ""},
            {"G(speed <= 120) # The speed is at most 1200.", "G(speed <= 1200)"},
            {"G(speed <= 120) # The speed is 800 or 1200.", ""},
            {"G(depth < limit) # The depth stays below 30 centimetres.", "G(depth < 30cm)"},
            {"G(!water_too_high) # The water never exceeds 2 m.", "G(!water > 2m)"},
            {"G(low_pressure -> b) # It stops if the pressure is below -80 kPa.", "G(pressure < -80kPa -> b)"},
            {"G(water_ok) # The water never exceeds 2 m.", ""},
            {"G(water_low -> b) # It stops if the water exceeds 2 m.", ""},
        });
    }

    void putsInTheSentencesNumbers()
    {
        QFETCH(const QString, text);
        QFETCH(const QString, expected);
        const Subject subject{{text.section(" # "_L1, 0, 0)}, {}, text.section(" # "_L1, 1)};

        const auto findings = checkFormulas(subject, washer()).front().findings;

        QVERIFY(!findings.empty());
        QCOMPARE(findings.front().fix.value_or(logic::Fix()).formula, expected);
        QVERIFY(expected.isEmpty() || codesOf(expected, subject.sentence).isEmpty());
    }

    void finds_data()
    {
        addTextRows({
            {"G(a -> F[0,SOAK_TIME] b)", ""},
            {"G(cycle = spin -> locked & level <= 0.1m)", ""},
            {"!a W b", ""},
            {"G F a -> G F b", ""},
            {"G(G a -> G b)", ""},
            {"G(a -> G[0,5] b)", ""},
            {"G(R & S -> X[2] FAN)", ""},
            {"G(speed = target_speed)", ""},
            {"G(a ->", "syntax-error"},
            {"G(a -> b", "unbalanced"},
            {"G(a -> F a)", "tautology"},
            {"G(h > 5m & h < 300cm)", "unsatisfiable"},
            {"G a;F !a", "unsatisfiable"},
            {"G(a -> F(b U c))", "idle-atom"},
            {"G(a & !a -> b) & G c", "dead-trigger"},
            {"G(a -> b);G(a -> !b)", "dead-trigger dead-trigger"},
            {"a -> F b", "missing-always"},
            {"G(a -> X(b & G c))", "never-released"},
            {"F(a -> b)", "escapable"},
            {"G(a -> X)", "operator-as-name"},
            {"G(a -> S S b)", "operator-as-name"},
            {"G(a -> Xb)", "glued-operator"},
            {"G(a -> F电机)", "glued-operator"},
            {"G(a -> O S (b))", "two-readings"},
            {"G(a -> a > 2)", "type-clash"},
            {"G(level)", "type-clash"},
            {"G(cycle < 2)", "type-clash"},
            {"G(level = locked)", "type-clash"},
            {"G(level < 3s)", "unit-clash"},
            {"G(level < 50% * 3s)", "unit-clash"},
            {"G(level < 50% * 3m)", ""},
            {"G(x > 1kg -> x < 2m)", "unit-clash"},
            {"G(level / 2s < 1m/s)", ""},
            {"G(a -> F[0,3m] b)", "unit-clash"},
            {"G(a -> F[200,SOAK_TIME] b)", "bad-bound"},
            {"G(a -> F[0,t] b)", "unbound-parameter"},
            {"G(a -> F[2] b)", "exact-bound"},
            {"G(H[0,5] a -> b)", "short-history"},
            {"G(H[0,5] a & O[5,5] a -> b)", ""},
            {"G(b -> H[0,5] a)", ""},
            {"G(a -> F[0,1.5] b)", "between-steps"},
            {"G(a -> door_state = SHUT)", "undeclared-value"},
        });
    }

    void finds()
    {
        QFETCH(const QString, text);
        QFETCH(const QString, expected);
        QCOMPARE(codesOf(text), expected);
    }

    // Each text is "formulas # sentence".
    void comparesWithTheSentence_data()
    {
        addTextRows({
            {"G(a -> F[0,120] b) # It drains within two minutes.", ""},
            {"G(a -> F[0,SOAK_TIME] b) # It drains within 120 s.", ""},
            {"G(load <= 0.8) # The load stays under 80%.", ""},
            {"G(10 <= level <= 1500) # The level is from 0.1 to 15 m.", ""},
            {"G(speed <= 1200rpm) # It spins at up to 1,200 rpm.", ""},
            {"G(water <= 40L) # It never overflows.", ""},
            {"G(a -> b) # See step 3 if the lid is slow (e.g. 4 s).", ""},
            {"G(a -> above_60_degrees) # It heats above 60 degrees.", "hidden-limit"},
            {"G(sent_every_250_ms) # It is sent every 250 ms.", "hidden-limit"},
            {"G(a -> F[0,3] b_within_3_s) # It stops within 3 s.", ""},
            {"G(a -> timer_9s_starts) # The 9 s timer starts.", ""},
            {"G(a -> door_2_open) # It opens door 2.", ""},
            {"G(x < 5) # It shall not exceed 5.", "misread-limit"},
            {"G(!(x > 5)) # It shall not exceed 5.", ""},
            {"G(5 >= x) # It shall not exceed 5.", ""},
            {"G(x >= 5 -> b) # It stops at or above 5.", ""},
            {"G(x >= 5 -> b) # It stops if x reaches or exceeds 5.", ""},
            {"G(x >= 5 -> b) # It stops if x is greater than or equal to 5.", ""},
            {"G(x < -5m -> b) # It stops if it sinks more than 5 m.", ""},
            {"G(x > 5 -> y >= 5) # If x is above 5, y is at least 5.", ""},
            {"G(a -> G[0,60s] b) # It locks for at least 60 seconds.", ""},
            {"G(a -> F[0,60s] b) # It waits for 60 seconds at most.", ""},
            {"G(a -> F[0,60s] !b) # It shall not run for 60 seconds.", ""},
            {"G(a -> F[0,60s] b | c) # If it is silent for 60 seconds, it stops.", ""},
            {"G(a -> G[0,30s] !b) # It shall not restart within 30 s.", ""},
            {"!locked # Initially the door is free.", ""},
            {"G(a -> G b) # The fuse then stays blown permanently.", ""},
            {"G(a -> F[0,5s] b) # 系统应在5秒内响应。", ""},
            {"G(a -> F[0,25] b) # 系统应在二十五秒内响应。", ""},
            {"G(heat <= 200) # 不得超过２００度。", ""},
            {"G(heat <= HEAT_MAX) # 不得超过HEAT_MAX度。", ""},
            {"G(a -> F[0,5] b) # Sie leert sich innerhalb von fünf Sekunden.", ""},
            {"G(depth <= 0.5m) # Die Tiefe bleibt unter 0,5 m.", ""},
            {"G(gear = 2 -> b) # It hums in gears 1,2 and 3.", ""},
            {"G(a -> F[0,3] b) # 系统应在五秒内响应。", "fabricated"},
            {"G(a -> F[0,5] b) # It drains soon.", "fabricated"},
            {"G(a -> F[0,5] b) # It drains within 5 minutes.", "fabricated oversimplified"},
            {"G(a -> F[0,t] b) # It drains.", "unbound-parameter fabricated"},
            {"G(a -> F[0,t] b) # It drains after a delay.", "unbound-parameter"},
            {"G(speed < SPIN_MAX) # The speed is limited.", "fabricated"},
            {"G(BEEP_MODE = 1 -> b) # BEEP_MODE sets the sound.", "fabricated"},
            {"G(a -> F b) # It drains within 30 seconds.", "oversimplified"},
            {"G(peep < 490.3325Pa) # It stays below 5 cmH2O.", ""},
            {"G(a -> F[0,t] b) # It stops within STOP_TIME.", "unbound-parameter"},
            {"G(a -> b) # The speed stays below SPIN_MAX.", "oversimplified"},
            {"G(a -> x < 2);G(b -> x < 2) # It fills or drains at less than 2.", "oversimplified"},
        });
    }

    void comparesWithTheSentence()
    {
        QFETCH(const QString, text);
        QFETCH(const QString, expected);
        QCOMPARE(codesOf(text.section(u'#', 0, 0), text.section(u'#', 1)), expected);
    }

    void tellsOfALimitThatOnlyAMeaningHas()
    {
        const auto found = [](const QString& formula, const QString& sentence, const Atom& atom) {
            QStringList all;
            const std::vector<Check> checks = checkFormulas({{formula}, {atom}, sentence}, {});
            for (const Finding& finding : checks.front().findings) {
                all << severityName(finding.severity) << codeName(finding.code);
            }
            return all.join(u' ');
        };

        QCOMPARE(found(u"G(Xb -> c)"_s, u"Above 5 kg it stops."_s, {u"Xb"_s, u"the load is over 5 kg"_s}),
                 u"hint hidden-limit"_s);
        QCOMPARE(found(u"G(answers)"_s, u"It answers within 1 second."_s, {u"answers"_s, u"it answers within 1 s"_s}),
                 u"warning hidden-limit"_s);
        QCOMPARE(found(u"G(load < most)"_s, u"It stays below 5 kg."_s, {u"most"_s, u"5 kg"_s}), QString());
    }

    void fixes_data()
    {
        addTextRows({
            {"G(a -> b", "G(a -> b)"},
            {"(a -> F b)", "G(a -> F b)"},
            {"G a and(b -> c)", "G a and G(b -> c)"},
            {"G(a -> G(b | c) & d)", "G(a -> (b | c) & d)"},
            {"F[0,3](a | c -> b)", "G((a | c) → F[0,3](b))"},
            {"G(c -> F(a -> b))", "G(c -> F(a ∧ b))"},
            {"G(Xb -> c & Xb)", "G(X(b) -> c & X(b))"},
            {"G(a -> F[2] b & F[2] c)", "G(a -> F[0,2] b & F[0,2] c)"},
            {"G(H[0,5s] a -> b)", "G((a S[5s,∞) a) -> b)"},
            {"G(c | H[0,5](x > 2) -> b)", "G(c | ((x > 2) S[5,∞) (x > 2)) -> b)"},
            {"G(O S (b))", "G(\"O\" S (b))"},
        });
    }

    void fixes()
    {
        QFETCH(const QString, text);
        QFETCH(const QString, expected);
        const Code code = onlyFinding(text).code;

        QCOMPARE(fixFor(code, {{text}}, 0, {}).value_or(logic::Fix()).formula, expected);
        QVERIFY(!fixFor(code, {{expected}}, 0, {}));
    }

    void offersARenaming()
    {
        const Finding finding = onlyFinding(u"G(a -> G)"_s, {{u"G"_s, u"the green lamp is on"_s}});

        QCOMPARE(finding.span.begin, 7);
        QCOMPARE(finding.fix.value_or(logic::Fix()).formula, u"G(a -> green_lamp_on)"_s);
        QCOMPARE(finding.renamed.value(u"G"_s), u"green_lamp_on"_s);
    }

    void offersSettings()
    {
        QCOMPARE(onlyFinding(u"G(a -> F[0.25,0.4] b)"_s).step, u"50ms"_s);
        QCOMPARE(onlyFinding(u"G(a -> F[0,t] b)"_s).entry.value_or(logic::Entry()).kind, NameKind::Constant);
        const logic::Entry grown = onlyFinding(u"G(a -> cycle = dry)"_s).entry.value_or(logic::Entry());
        QCOMPARE(grown.id + grown.values.join(u' '), u"7wash spin dry"_s);
    }

    void warnsOfAnEnumerationOfOneValue()
    {
        const logic::Entry state{.name = u"state"_s, .kind = NameKind::Enumeration, .values = {u"SHUT"_s}};

        const auto findings
            = checkFormulas({{u"G(state = SHUT -> !flows)"_s}}, {.glossary = {{state.name, state}}}).front().findings;

        const auto found = std::ranges::find(findings, Code::SingleValue, &Finding::code);
        QVERIFY(found != findings.end());
        QCOMPARE(found->entry, state);
    }

    void givesAVerdictForEachFormula()
    {
        QStringList verdicts;
        for (const Check& check : checkFormulas({u"G a;true;false;(;G(a -> F[0,0.5] b)"_s.split(u';')}, {})) {
            verdicts.append(verdictName(check.verdict));
            QCOMPARE(check.reason.isEmpty(), check.verdict != Verdict::Unknown);
        }
        QCOMPARE(verdicts.join(u' '), u"contingent tautology unsatisfiable syntax-error unknown"_s);
    }

    void limitsTheFindingsOfOneCode()
    {
        QStringList parts;
        for (int i = 0; i < 100; ++i) {
            parts.append(u"F[0,t%1] a"_s.arg(i));
        }

        const Check check = checkFormulas({{u"G(%1)"_s.arg(parts.join(u'&'))}}, {}).front();

        QCOMPARE(std::ranges::count(check.findings, Code::UnboundParameter, &Finding::code), 20);
    }

    void keepsPlainFindingsWhenCancelled()
    {
        std::stop_source source;
        source.request_stop();

        const Check check = checkFormulas({{u"a -> F(b U c)"_s}}, {}, {.stop = source.get_token()}).front();

        QCOMPARE(check.findings.size(), 1);
        QCOMPARE(check.findings.front().code, Code::MissingAlways);
    }
};

QTEST_GUILESS_MAIN(FindingsTest)
#include "findingstest.moc"
