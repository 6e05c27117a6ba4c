#include "core/logs/picture.h"
#include "tests/logs/samplelogs.h"
#include "tests/support/desk.h"
#include "tests/support/testing.h"

using namespace core;
using namespace core::logs;

/// What each verdict means, on logs small enough to check by eye.
class MonitorTest : public QObject {
    Q_OBJECT

    static QString verdictOf(const QString& formula, const QByteArray& log, const Vocabulary& vocabulary = {})
    {
        return brief(check({formula, vocabulary}, must(readWhole(log)), Ending::Open));
    }

    /// Thirty rows a second apart, then a pause of a minute, and ten more. `p` is true in the last row before it.
    static QByteArray withGap()
    {
        QByteArray log = "time,p,q\n";
        for (int row = 0; row < 40; ++row) {
            log += QByteArray::number(row < 30 ? row : row + 60) + (row == 29 ? ",1,0\n" : ",0,0\n");
        }
        return log;
    }

private slots:
    void judges_data()
    {
        QTest::addColumn<QString>("formula");
        QTest::addColumn<QByteArray>("log");
        QTest::addColumn<QString>("open");
        QTest::addColumn<QString>("finished");
        const auto row = [](const char* name, const char* formula, const char* log, const char* open,
                            const char* finished = nullptr) {
            QTest::newRow(name) << QString::fromUtf8(formula) << table(log) << QString::fromUtf8(open)
                                << QString::fromUtf8(finished ? finished : open);
        };
        row("answered", "G(p → F[0,2] q)", "p,q 1,0 0,0 0,1", "satisfied");
        row("late: the trigger's row", "G(p → F[0,2] q)", "p,q 0,0 1,0 0,0 0,0 0,1", "violated 1");
        row("no implication: the deciding row", "G(¬p ∨ F[0,2] q)", "p,q 0,0 1,0 0,0 0,0 0,1", "violated 3");
        row("open at the end", "G(p → F[0,2] q)", "p,q 0,0 1,0 0,0", "pending", "violated 1");
        row("ends on the deadline", "G(p → F[0,2] q)", "p,q 1,0 0,0 0,0", "violated 0");
        row("never triggered", "G(p → F q)", "p,q 0,0 0,1", "never-triggered");
        row("inner condition never met", "G(p → (q → X p))", "p,q 1,0 0,1", "never-triggered");
        row("one conjunct has no condition", "G(p → q) ∧ G ¬p", "p,q 0,0 0,1", "satisfied");
        row("eventually", "F q", "q 0 0 0", "pending", "violated 2");
        row("until breaks", "p U q", "p,q 1,0 0,0 0,1", "violated 1");
        row("weak next", "G(p → X q)", "p,q 0,0 1,0", "satisfied");
        row("strong next", "G(p → X[!] q)", "p,q 0,0 1,0", "pending", "violated 1");
        row("earliest conjunct", "G p ∧ G q", "p,q 1,1 1,0 0,1", "violated 1");
        row("real time", "G(p → F[0,2s] q)", "time,p,q 0,1,0 2.5,0,1", "violated 0");
        row("many rows in little time", "G(p → F[0,500ms] q)", "time,p,q 0,1,0 0.1,0,0 0.2,0,0 0.5,0,1", "satisfied");
        row("tenths are exact", "G(p → F[0,0.3] q)", "time,p,q 0.1,1,0 0.4,0,1", "satisfied");
        row("open end", "G(p → F[0,0.3) q)", "time,p,q 0.1,1,0 0.4,0,1", "violated 0");
        row("looking back", "G(q → O[0,2] p)", "time,p,q 0,1,0 5,0,1", "violated 1");
        row("window between samples", "G(p → F[2] q)", "time,p,q 0,1,0 1.9,0,1 2.1,0,0", "satisfied");
        row("rows out of order", "G(p → F[0,1] q)", "time,p,q 5,1,0 0,0,1 9,0,1", "violated 0");
        row("missing decides nothing", "G(x > 0)", "time,x 0,1 1, 2,1", "unknown");
        row("missing is not zero", "G(x < 1)", "time,x 0,0 1,NaN 2,0", "unknown");
        row("missing does not matter", "G(p → x > 0)", "p,x 1,1 0,", "satisfied");
        row("violated despite missing", "G(x > 0)", "time,x 0,1 1, 2,0", "violated 2");
        row("missing may be the answer", "G(p → F q)", "p,q 1,0 0, 0,0", "unknown");
        row("text among numbers", "G(x > 0)", "x 1 ERR 1", "unknown");
        row("missing time", "G(x > 0)", "time,x 0,1 ,0 2,1", "unknown");
        row("division by zero", "G(x / y < 5)", "x,y 1,1 1,0", "unknown");
        row("slower signal holds", "G(x > y)", "time,x,y 0,5,1 1,5, 2,5,4 3,3, 4,5,1", "violated 3");
        row("next is the formula's own", "G(y = 1 → X y = 4)", "time,x,y 0,5,1 1,5, 2,5,4 3,3, 4,5,2", "satisfied");
        row("rounding", "G(|x - y| ≤ 2)", "x,y 134.3,132.3 0.3,2.3", "satisfied");
        row("chain", "G(0 ≤ x < 3)", "x 0 2 3", "violated 2");
        row("units", "G(height ≤ 110cm)", "height(m) 1.1 1.11", "violated 1");
        row("bare number", "G(height ≤ 110)", "height[cm] 110 111", "violated 1");
        row("no unit beside a base unit", "G(height ≤ 2m)", "height 1 3", "violated 1");
        row("no unit beside another", "G(height ≤ 110cm)", "height 100", "not-checked");
        row("no unit in a sum", "G(height + 5cm ≤ 2m)", "height 100", "not-checked");
        row("angles", "G(roll < 30deg)", "roll(rad) 0.5 0.53", "violated 1");
        row("temperatures", "G(heat ≤ 100°C)", "heat(°F) 212 213", "violated 1");
        row("ratio of percentages", "G(x / 60% ≤ 0.5 ∧ 30% / 60% = 0.5)", "x(%) 30 31", "violated 1");
        row("share of a percentage", "G(x * 50% ≤ 15%)", "x(%) 30 31", "violated 1");
        row("percent", "G(x ≤ 50% * y)", "x,y 5,10 6,10", "violated 1");
        row("a unit in capitals", "G(height ≤ 1.1m)", "height(CM) 110 111", "violated 1");
        row("a compound unit in capitals", "G(speed ≤ 10m/s)", "speed(KM/H) 36 37", "violated 1");
        row("a unit of mixed case in capitals", "G(load ≤ 1bar)", "load(KPA) 100 101", "violated 1");
        row("pounds on a square inch", "G(supply ≤ 1bar)", "supply(psi) 14.5037 14.5038", "violated 1");
        row("a column of water", "G(peep ≤ 1kPa)", "peep(CMH2O) 10.197 10.198", "violated 1");
        row("a column of mercury", "G(cuff ≤ 120mmHg)", "cuff(kPa) 15.998 15.999", "violated 1");
        row("pounds", "G(load ≤ 1tonne)", "load(lb) 2204.62 2204.63", "violated 1");
        row("mega or milli", "G(load ≤ 1W)", "load(MW) 1", "not-checked");
        row("an unknown unit", "G(load ≤ 800kg)", "time,load s,t 0,1.2", "not-checked");
        row("an unknown unit in a term", "G(|2 * load| ≤ 800kg)", "time,load s,t 0,1.2", "not-checked");
        row("an unknown unit added to", "G(load + 1kg ≤ 800)", "time,load s,t 0,1.2", "not-checked");
        row("two unknown units", "G(load ≤ most)", "time,load,most s,t,st 0,1,900", "not-checked");
        row("an unknown unit and bare numbers", "G(load ≤ most - 1)", "time,load,most s,t,t 0,1,3", "satisfied");
        row("an ambiguous unit", "G(voltage ≥ 5V)", "TIME,VOLTAGE S,MV 0,3300", "not-checked");
        row("a dash for no unit", "G(voltage ≥ 5V)", "time,voltage s,- 0,6", "satisfied");
        row("a row of units with a gap", "G(height ≤ 2m)", "time,height(cm) s, 0,110", "satisfied");
        row("units that do not fit", "G(height < 3s)", "height(m) 1", "not-checked");
        row("words", "G(mode = RTL → X mode ∈ {LAND, 'RTL'})", "mode RTL LAND RTL AUTO", "violated 2");
        row("spellings of one word", "G(mode = idle)", "mode Idle IDLE. busy", "violated 2");
        row("a word that never comes", "G(mode = RTL → p)", "mode,p AUTO,0", "never-triggered");
        row("two columns of words", "G(want = have)", "want,have up,up down,left", "violated 1");
        row("truth words", "G(p ↔ q = true)", "p,q TRUE,yes false,No on,OFF", "violated 2");
        row("text is no number", "G(mode > 1)", "mode RTL", "not-checked");
        row("loose names", "G door_open", "DoorOpen 1 0", "violated 1");
        row("unbound", "G(p → r)", "p,q 0,0", "not-checked");
        row("malformed", "G(p →", "p 0", "not-checked");
        row("a bound between rows", "F[0,500ms] p", "p 1", "not-checked");
        row("cases end apart", "G(a → F b)", "case,activity 1,a 2,b 1,c", "pending", "violated 0");
        row("an attribute holds through its case", "G(b → cost > 5)", "case,activity,cost 1,a,9 1,b, 2,a,1 2,b,",
            "violated 3");
        row("an unknown activity", "F z", "case,activity 1,a", "not-checked");
        row("events do not hold", "G(a → F[1,2] a)", "case,activity,time 1,a,0 1,b,5", "violated 0");
    }

    void judges()
    {
        QFETCH(const QString, formula);
        QFETCH(const QByteArray, log);
        const Log read = must(readWhole(log));
        QTEST(brief(check({formula}, read, Ending::Open)), "open");
        QTEST(brief(check({formula}, read, Ending::Finished)), "finished");
    }

    void knowsNothingWithinAGap()
    {
        QCOMPARE(verdictOf(u"G(p → F[0,5] q)"_s, withGap()), u"unknown"_s);
        QCOMPARE(verdictOf(u"G(p → F[20,30] q)"_s, withGap()), u"unknown"_s);
        QCOMPARE(verdictOf(u"G(p → q)"_s, withGap()), u"violated 29"_s);
        const Log held = must(readWhole(withGap(), {.longestHold = u"none"_s}));
        QCOMPARE(brief(check({u"G(p → F[0,5] q)"_s}, held, Ending::Open)), u"violated 29"_s);
    }

    void mergesSignalsThatComeApart()
    {
        const QByteArray log
            = table("{'t':0,'a':1} {'t':1,'b':1} {'t':2,'a':0} {'t':2,'b':0} {'t':9,'c':0}").replace('\'', '"');
        QCOMPARE(verdictOf(u"G(a ↔ b)"_s, log), u"satisfied"_s);
        QCOMPARE(verdictOf(u"G(¬a → F[0,5] b)"_s, log), u"violated 2"_s);
        QCOMPARE(verdictOf(u"G(¬a → F[0,8] b)"_s, log), u"pending"_s);
    }

    void followsBindingsAndTheGlossary()
    {
        const QByteArray log = table("time,z,state 0,-250,4 1,-50,5 4,0,5");
        Vocabulary words{.bindings = {{u"height"_s, {u"-z"_s, u"cm"_s}},
                                      {u"mode"_s, {u"state"_s}},
                                      {u"RTL"_s, {u"5"_s}},
                                      {u"returns"_s, {u"state = 5 ∧ Y (state ≠ 5)"_s}},
                                      {u"z"_s, {u"position.z"_s}},
                                      {u"wet"_s, {u"rain > 0"_s}}}};
        words.context.glossary
            = {{u"height"_s, {.kind = logic::NameKind::Number, .unit = u"m"_s}},
               {u"DELAY"_s, {.kind = logic::NameKind::Constant, .unit = u"ms"_s, .value = u"2500"_s}}};
        QCOMPARE(verdictOf(u"G(height ≤ 2.5)"_s, log, words), u"satisfied"_s);
        QCOMPARE(verdictOf(u"G(mode = RTL → height > 0.1)"_s, log, words), u"violated 2"_s);
        QCOMPARE(verdictOf(u"G(returns → F[0,DELAY] height = 0)"_s, log, words), u"violated 1"_s);
        QCOMPARE(verdictOf(u"G(returns = true → F[0,2*DELAY] height = 0)"_s, log, words), u"satisfied"_s);
        QCOMPARE(verdictOf(u"G(z < 0)"_s, log, words), u"violated 2"_s); // Its binding is for another log.

        const Outcome unbound = check({u"G(wet → cold)"_s, words}, must(readWhole(log)), Ending::Open);
        QCOMPARE(unbound.unbound, QStringList({u"wet"_s, u"cold"_s}));
        QVERIFY(unbound.explanation.contains("its binding needs rain"_L1));
    }

    void anUnknownUnitNeedsOneInItsBinding()
    {
        const QByteArray log = "time,supply (atm)\n0,8\n";
        const QString rule = u"G(pressure ≤ 500000Pa)"_s;
        Vocabulary words{.bindings = {{u"pressure"_s, {u"\"supply (atm)\""_s}}}};
        QVERIFY(check({rule, words}, must(readWhole(log)), Ending::Open).explanation.contains(u"“atm”"));

        words.context.glossary = {{u"pressure"_s, {.kind = logic::NameKind::Number, .unit = u"kPa"_s}}};
        QCOMPARE(verdictOf(u"G(pressure ≤ 500)"_s, log, words), u"not-checked"_s);

        words.bindings[u"pressure"_s] = {u"101.325 * \"supply (atm)\""_s, u"kPa"_s};
        QCOMPARE(verdictOf(rule, log, words), u"violated 0"_s);
    }

    void takesConstantsFromAFlightLog()
    {
        const QString rule = u"G(land.landed → F[0,DISARM_DELAY%1] status.arming_state = 1)"_s;
        QCOMPARE(verdictOf(rule.arg(QString()), shortFlight().bytes), u"violated 6"_s);
        QCOMPARE(verdictOf(rule.arg(" + 250ms"_L1), shortFlight().bytes), u"satisfied"_s);
        QCOMPARE(verdictOf(u"G(0.1 ≤ status.height ≤ 2.7)"_s, shortFlight().bytes), u"satisfied"_s);

        const QByteArray changed = shortFlight().parameter("DISARM_DELAY", 3).bytes;
        QCOMPARE(verdictOf(rule.arg(QString()), changed), u"not-checked"_s);
        QCOMPARE(verdictOf(u"G(DISARM_DELAY < 3)"_s, changed), u"violated 1"_s);
    }

    void tellsASilentSensorFromATopicThatIsSentOnChange()
    {
        ULogWriter log;
        log.add('F', "fix:uint64_t timestamp;bool ok;").subscribe(0, 0, "fix").subscribe(1, 1, "fix");
        for (quint64 tenth = 0; tenth < 600; ++tenth) {
            if (tenth < 200 || tenth > 230) {
                log.sample(0, tenth * 100'000, true);
            }
            if (tenth % 200 < 20) {
                log.sample(1, tenth * 100'000, true);
            }
        }
        QCOMPARE(verdictOf(u"G fix.ok"_s, log.bytes), u"unknown"_s);
        QCOMPARE(verdictOf(u"G fix[1].ok"_s, log.bytes), u"satisfied"_s);
        QCOMPARE(verdictOf(u"F[0,50] ¬fix[1].ok"_s, log.bytes), u"violated 59"_s);
    }

    void marksEachViolationToItsDeadline()
    {
        const Log log = must(readWhole(table("x,q 0,0 7,0 8,0 0,0 0,0 0,1 9,0 0,0 0,0 0,0")));
        const Picture picture = pictureOf({u"G(x > 5 → F[0,2] q)"_s}, log, Ending::Open);
        QCOMPARE(picture.marks.size(), 2U);
        QCOMPARE(std::pair(picture.marks[0].trigger, picture.marks[0].deadline), std::pair(Ticks(1), Ticks(4)));
        QCOMPARE(std::pair(picture.marks[1].trigger, picture.marks[1].deadline), std::pair(Ticks(6), Ticks(8)));
        QCOMPARE(picture.lanes.size(), 2U);
        QCOMPARE(picture.lanes[0].thresholds, std::vector{5.0});
        QCOMPARE(picture.lanes[1].textAt(5), u"true"_s);
        QCOMPARE(pictureOf({u"G(x = 7 → x > 0 W q)"_s}, log, Ending::Open).marks.front().deadline, 3);
    }

    void findsTheExtentOfAnyStretch()
    {
        const auto valueAt = [](size_t sample) { return double(sample * 7919 % 1009); };
        const Lane lane({}, Lane::Kind::Number, std::make_shared<const Series>(Series::of(1000, valueAt)));
        for (size_t begin = 0; begin < 1000; begin += 37) {
            Extent expected;
            for (size_t end = begin + 1; end <= 1000; ++end) {
                expected.include({valueAt(end - 1), valueAt(end - 1)});
                QVERIFY(lane.extent(begin, end) == expected);
            }
        }
    }
};

QTEST_GUILESS_MAIN(MonitorTest)
#include "monitortest.moc"
