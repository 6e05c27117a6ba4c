#include "core/discovery/proposers.h"
#include "core/discovery/saving.h"
#include "core/discovery/traces/logsample.h"
#include "core/discovery/traces/tracefile.h"
#include "core/logic/parser.h"
#include "core/logs/bindings.h"
#include "core/review/glossaryedits.h"
#include "tests/discovery/samples.h"
#include "tests/support/desk.h"
#include "tests/support/testing.h"

using namespace core;
using namespace core::traces;
using discovery::Ending;
using discovery::Report;

namespace {

constexpr const char* visits = "case,activity,age\n"
                               "1,admit,70\n1,lab test,\n1,treat,\n"
                               "2,admit,81\n2,lab test,\n2,lab test,\n2,treat,\n"
                               "3,admit,30\n3,treat,\n3,lab test,\n"
                               "4,admit,44\n4,treat,\n";

MarkedLog logOf(const QString& name, const QByteArray& bytes, Marking marking)
{
    return {{name, {}, bytes}, {}, std::move(marking)};
}

QByteArray flight(double top)
{
    return "time,height,armed\n0,0.5,0\n0.1,12.5,1\n0.2," + QByteArray::number(top) + ",1\n0.3,3.5,1\n0.4,0.5,0\n";
}

/// Marks two low flights as good and a high one as bad.
void addFlights(Desk& desk)
{
    const QStringList paths{desk.write(u"a.csv"_s, flight(27.3)), desk.write(u"b.csv"_s, flight(18.2)),
                            desk.write(u"c.csv"_s, flight(34.6))};
    desk.commit(logs::addLogs(desk.view(), desk.path(), logs::sourcesAt(paths), {}));
    for (const logs::StoredLog& log : logs::logsOf(desk.view())) {
        desk.commit(setMark(desk.view(), log, {}, log.name.startsWith(u'c') ? Mark::Bad : Mark::Good));
    }
}

void bind(Desk& desk, const Atom& atom, const logs::Binding& binding)
{
    desk.commit(logs::Bindings(desk.view(), desk.glossary()).bind(atom, binding));
}

discovery::Check checked(const FormulaTask& task, const QString& candidate)
{
    return must(task.verify(candidate, {}));
}

} // namespace

class SampleTest : public QObject {
    Q_OBJECT

private slots:
    void readsTheSameHoweverItIsSpelt_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("clean") << QByteArray("1,0;0,1\n---\n0,0\n---\nAll Operators\n---\np,q\n");
        QTest::newRow("loose") << QByteArray(
            "# runs\r\n 1, 0 ; 0, 1;\r\n\r\n----\r\nfalse,FALSE\r\n---\r\n---\r\np, q");
        QTest::newRow("JSON") << QByteArray("{\"positive_traces\": [{\"p\": [1, 0], \"q\": [false, true]}], "
                                            "\"negative_traces\": [{\"p\": [0], \"q\": [0]}], "
                                            "\"atomic_propositions\": [\"p\", \"q\"]}");
    }

    void readsTheSameHoweverItIsSpelt()
    {
        QFETCH(const QByteArray, text);

        QCOMPARE(writeTraces(must(parseTraces(text))), "1,0;0,1\n---\n0,0\n---\nAll Operators\n---\np,q\n");
    }

    void namesThePropositionsOfLassos()
    {
        const Sample sample
            = must(parseTraces("1,0;0,1;0,1::1\n---\n0,0::0\n---\nG,F,!,U,&,|,->,X,prop\n---\n3\n---\nG(x0)"));

        QCOMPARE(toText(sample.traceOf(sample.examples[0])), u"{x0}; loop({x1}×2)"_s);
    }

    void refusesABadFile_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("message");
        QTest::newRow("empty") << QByteArray() << u"a line \"---\""_s;
        QTest::newRow("a value") << QByteArray("1,0\n1,2\n---\n0,0") << u"Line 2: \"2\" is neither"_s;
        QTest::newRow("a width") << QByteArray("1,0\n---\n0,0;1") << u"Line 3: A step has 1 values"_s;
        QTest::newRow("an empty step") << QByteArray("1;;0\n---\n0") << u"Line 1"_s;
        QTest::newRow("a loop") << QByteArray("1;0::2\n---\n0") << u"from 0 to 1"_s;
        QTest::newRow("no loop") << QByteArray("1;0::\n---\n0") << u"from 0 to 1"_s;
        QTest::newRow("few names") << QByteArray("1,0\n---\n0,0\n---\n---\np") << u"names 1 propositions"_s;
        QTest::newRow("one name twice") << QByteArray("1,0\n---\n0,0\n---\n---\np,p") << u"a name of its own"_s;
        QTest::newRow("names for operators") << QByteArray("1,0\n---\n0,0\n---\np,q") << u"\"p\" is none"_s;
        QTest::newRow("too wide") << QByteArray("1,").repeated(5000) + "\n---" << u"up to"_s;
        QTest::newRow("JSON of uneven rows")
            << QByteArray("{\"atomic_propositions\": [\"p\", \"q\"], \"positive_traces\": [{\"p\": [1], \"q\": []}]}")
            << u"good trace 1: q needs"_s;
    }

    void refusesABadFile()
    {
        QFETCH(const QByteArray, text);
        QFETCH(const QString, message);

        const auto sample = parseTraces(text);

        QVERIFY(!sample);
        QVERIFY2(sample.error().message.contains(message), qPrintable(sample.error().message));
    }

    void reportsATraceOnBothSidesBeforeAnyProposal()
    {
        // One lasso, with its loop unrolled and turned.
        const QByteArray traces = "0;0\n1;0;1::1\n---\n1;1\n1;0;1;0;1;0::2\n";
        const auto task = taskOf(traces);

        const Report report = discover(*task, *discovery::typingProposer({u"x0"_s}), {});

        QCOMPARE(report.ending, Ending::Impossible);
        QVERIFY(report.rounds.empty());
        QVERIFY2(report.explanation.contains(u"good trace on line 2 and the bad trace on line 5"_s),
                 qPrintable(report.explanation));
        QVERIFY(searched(*must(FormulaTask::make(must(parseTraces(traces)), {.dropsConflicts = true}))).isFound());
        QVERIFY(searched(*taskOf("1\n---\n1::0")).isFound());
    }

    void needsBothSides() { QVERIFY(!FormulaTask::make(must(parseTraces("1\n---\n")), {})); }

    void splitsCasesByAnAttribute()
    {
        const auto task = taskOf(must(sampleOf({logOf(u"visits.csv"_s, visits, {.split = u"age >= 65"_s})}, {}, {})));

        QCOMPARE(countsOf(task->sample()), u"2 good and 2 bad traces"_s);
        QVERIFY(searched(*task).isFound());
        QCOMPARE(checked(*task, u"!treat U \"lab test\""_s).faults, 0);
        QCOMPARE(checked(*task, u"F \"lab test\""_s).wrong, {u"bad case 3: {admit}; {treat}; {\"lab test\"}"_s});
        QVERIFY(!checked(*task, u"F(age > 60)"_s).isJudged());
        QVERIFY(!checked(*task, u"F discharge"_s).isJudged());
    }

    void knowsAnActivityThatOneLogLacks()
    {
        const auto task = taskOf(must(sampleOf({logOf(u"a"_s, "case,activity\n1,open\n1,close\n", {Mark::Good}),
                                                logOf(u"b"_s, "case,activity\n1,open\n1,fail\n", {Mark::Bad})},
                                               {}, {})));

        QCOMPARE(searched(*task).best()->candidate, u"F(close)"_s);
        QCOMPARE(checked(*task, u"G !fail"_s).faults, 0);
    }

    void findsARoundThresholdInSignals()
    {
        const std::vector flights{logOf(u"a"_s, flight(27.3), {Mark::Good}), logOf(u"b"_s, flight(18.2), {Mark::Good}),
                                  logOf(u"c"_s, flight(34.6), {Mark::Bad})};
        const auto task = taskOf(must(sampleOf(flights, {}, {})));

        const Report report = searched(*task);

        QVERIFY(report.isFound());
        QVERIFY2(report.best()->candidate.contains(u"height > 30"_s), qPrintable(report.best()->candidate));
        // The monitor judges, so any number will do, and bounds count real time.
        QCOMPARE(checked(*task, u"G[0,250ms](height <= 28)"_s).faults, 0);
        QCOMPARE(checked(*task, u"G[0,150ms](height <= 28)"_s).faults, 1);
        QCOMPARE(searched(*taskOf(must(sampleOf(flights, {u"armed"_s}, {})))).ending, Ending::Impossible);
        QVERIFY(!sampleOf(flights, {u"F armed"_s}, {}));
        QVERIFY(!sampleOf(flights, {u"speed > 1"_s}, {}));
    }

    void tellsWhenALogOfSignalsGoesWrong()
    {
        const auto task = taskOf(must(
            sampleOf({logOf(u"a"_s, flight(27.3), {Mark::Good}), logOf(u"c"_s, flight(34.6), {Mark::Bad})}, {}, {})));

        QCOMPARE(checked(*task, u"G(height < 20)"_s).feedback,
                 u"It does not hold on the good log a, and must: 0 s {height < 20}; 0.2 s {}; 0.3 s {height < 20}. "
                 "The first violation is at 0.2 s (data row 2, counting from 0)."_s);
        const logs::Picture picture = task->sample().logs->pictureOf(*logic::parse(u"G(height < 20)"_s), 0);
        QCOMPARE(picture.lanes.front().label, u"height"_s);
        QCOMPARE(picture.marks.front().trigger, logs::ticksPerSecond / 5);
    }

    void learnsUnderTheProjectsNames()
    {
        Desk desk;
        addFlights(desk);
        desk.commit(defineEntry(
            desk.view(), desk.glossary(),
            {.name = u"altitude"_s, .kind = logic::NameKind::Number, .meaning = u"the altitude"_s, .unit = u"ft"_s},
            desk.document().id()));
        const Atom altitude = atomFor(*desk.glossary().named(u"altitude"_s));
        bind(desk, altitude, {u"height"_s, u"m"_s});
        bind(desk, {u"motors_on"_s}, {u"armed"_s});
        bind(desk, {u"speeding"_s}, {u"speed > 3"_s});
        const auto task = taskOf(must(sampleOf(desk.view(), desk.glossary(), desk.path(), {})));

        const Report report = searched(*task);

        QVERIFY2(task->prompt().contains(u"are: motors_on, altitude > 100.\naltitude means: the altitude"_s),
                 qPrintable(task->prompt().right(600)));
        QVERIFY(report.isFound());
        QCOMPARE(task->account(report.best()->candidate).specification.atoms, std::vector{altitude});
        QCOMPARE(checked(*task, u"G(altitude < 28m & height < 28)"_s).faults, 0);
        QVERIFY(discovery::save(desk.workspace(), *task, report));
    }

    void takesAUnitFromAMeaningOnACard()
    {
        Desk desk;
        addFlights(desk);
        const Atom altitude{u"altitude"_s, u"the altitude, in ft"_s};
        desk.accept(0, u"G(altitude < 400)"_s, {altitude});
        bind(desk, altitude, {u"height"_s, u"m"_s});
        const auto task = taskOf(must(sampleOf(desk.view(), desk.glossary(), desk.path(), {})));

        QCOMPARE(checked(*task, u"G(altitude < 100)"_s).faults, 0);
        QCOMPARE(task->account(u"G(altitude < 100)"_s).specification.atoms, std::vector{altitude});
    }

    void takesABoundNameThatIsAlsoAValue()
    {
        ProjectNames names{.atoms = {{u"holding"_s}}};
        names.vocabulary.bindings = {{u"holding"_s, {u"phase = 'holding'"_s}}};
        const std::vector cycles{logOf(u"a"_s, "time,phase\n0,idle\n1,holding\n2,idle\n", {Mark::Good}),
                                 logOf(u"b"_s, "time,phase\n0,idle\n1,idle\n", {Mark::Bad})};

        QCOMPARE(searched(*taskOf(must(sampleOf(cycles, {}, names)))).best()->candidate, u"F(holding)"_s);
    }

    void savesNoNameOfABlindPass()
    {
        Desk desk;
        desk.sitDown(u"Ben"_s);
        desk.accept(1, u"G(running)"_s);
        desk.sitDown(u"Ada"_s);
        addFlights(desk);
        desk.accept(0, u"G(!too_high)"_s);
        bind(desk, {u"too_high"_s}, {u"height > 29"_s});
        const auto task = taskOf(must(sampleOf(desk.view(), desk.glossary(), desk.path(), {})));

        const Report report = searched(*task);

        QVERIFY2(report.best()->candidate.contains(u"too_high"_s), qPrintable(report.best()->candidate));
        const auto saving = discovery::save(desk.workspace(), *task, report);
        QVERIFY(!saving && saving.error().message.contains(u"blind pass of manual"_s));
    }

    void barsWhatABoundSplitRestsOn()
    {
        ProjectNames names{.atoms = {{u"elderly"_s}, {u"retired"_s}, {u"tested"_s}}};
        names.vocabulary.bindings
            = {{u"elderly"_s, {u"age >= 65"_s}}, {u"retired"_s, {u"age > 66"_s}}, {u"tested"_s, {u"\"lab test\""_s}}};
        const auto task = taskOf(must(sampleOf({logOf(u"visits.csv"_s, visits, {.split = u"elderly"_s})}, {}, names)));

        QVERIFY(task->prompt().contains(u"The propositions are: tested, admit, treat."_s));
        QCOMPARE(checked(*task, u"!treat U tested"_s).faults, 0);
        QVERIFY(!checked(*task, u"F retired"_s).isJudged());
        QVERIFY(!checked(*task, u"F(age > 60)"_s).isJudged());
    }

    void keepsMarksInTheProject()
    {
        Desk desk;
        desk.commit(
            logs::addLogs(desk.view(), desk.path(), logs::sourcesAt({desk.write(u"visits.csv"_s, visits)}), {}));
        const logs::StoredLog log = logs::logsOf(desk.view()).front();
        desk.commit(setMark(desk.view(), log, {}, Mark::Good));
        desk.commit(setMark(desk.view(), log, u"3"_s, Mark::Bad));
        desk.commit(setMark(desk.view(), log, u"4"_s, Mark::Bad));
        desk.commit(setMark(desk.view(), log, u"4"_s, Mark::None));
        QVERIFY(!setSplit(desk.view(), log, u"age >"_s));
        desk.sitDown(u"Ben"_s);

        const Marking marking = markingsOf(desk.view()).value(log.subject);

        QCOMPARE(describe(marking), u"✓ good, 1 case marked"_s);
        QCOMPARE(countsOf(must(sampleOf({logOf(log.name, visits, marking)}, {}, {}))), u"3 good and 1 bad traces"_s);
    }
};

QTEST_GUILESS_MAIN(SampleTest)
#include "sampletest.moc"
