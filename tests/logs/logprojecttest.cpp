#include "core/logs/suggestions.h"
#include "core/logs/survey.h"
#include "core/review/glossaryedits.h"
#include "tests/logs/samplelogs.h"
#include "tests/support/desk.h"
#include "tests/support/testing.h"

#include <QFile>

using namespace core;
using namespace core::logs;

/// Logs and bindings as a project keeps, shares and hides them.
class LogProjectTest : public QObject {
    Q_OBJECT

    static void add(Desk& desk, const QString& name, const QByteArray& bytes)
    {
        desk.commit(addLogs(desk.view(), desk.path(), sourcesAt({desk.write(name, bytes)}), {}));
    }

    static Bindings bindingsOf(const Desk& desk) { return {desk.view(), desk.glossary()}; }

    static void bind(Desk& desk, const Atom& atom, const QString& expression)
    {
        desk.commit(bindingsOf(desk).bind(atom, {expression}));
    }

    static Survey surveyAt(const Desk& desk)
    {
        Library library(desk.path());
        return surveyOf(cardRules(desk.view(), desk.glossary()), desk.view(), library);
    }

    static QByteArray largeLog() { return "pump\n" + QByteArray("1\n").repeated(largestEmbeddedLog / 2) + "0\n"; }

private slots:
    void smallLogsTravelAndLargeOnesAreNamed()
    {
        Desk ada;
        add(ada, u"large.csv"_s, largeLog());
        add(ada, u"small.csv"_s, table("pump 1 0"));
        ada.propose(u"run"_s, {.sentences = {0}, .formulas = {u"G pump"_s}});
        QCOMPARE(tallyOf(surveyAt(ada)).text, u"Violated in 2 of 2 logs"_s);
        QVERIFY(QFileInfo(ada.path()).size() < 200'000);

        const Desk ben(ada, u"Ben"_s);
        QVERIFY(QFile::remove(ada.path(u"large.csv"_s)) && QFile::remove(ada.path(u"small.csv"_s)));
        const Survey survey = surveyAt(ben);
        QCOMPARE(tallyOf(survey).text, u"Violated in 1 of 2 logs, not checked in 1"_s);
        QVERIFY(survey.logs[0].problem.contains(ada.path(u"large.csv"_s)));

        ben.write(u"large.csv"_s, largeLog() + "1\n");
        QVERIFY(surveyAt(ben).logs[0].problem.contains("is no longer the log"_L1));
        ben.write(u"large.csv"_s, largeLog());
        QCOMPARE(surveyAt(ben).readableLogs(), 2);
    }

    void refusesAStoredLogThatUnpacksPastTheLimit()
    {
        Desk desk;
        Change change;
        const StoredLog log{
            .subject = Id::random(), .name = u"huge.csv"_s, .content = change.store(qCompress(largeLog()))};
        change.append(changeLog(log));
        desk.commit(change);
        QCOMPARE(sourceOf(log, desk.path()).error().code, ErrorCode::Damaged);
    }

    void finishingLeavesOutUndecidedCards()
    {
        Desk desk;
        desk.propose(u"run"_s, {.sentences = {0}, .formulas = {u"G pump"_s}});
        desk.accept(1, u"F open"_s);
        QCOMPARE(std::ssize(surveyAt(desk).rules), 2);
        desk.finish();
        QCOMPARE(std::ssize(surveyAt(desk).rules), 1);
        QCOMPARE(surveyAt(desk).rules.front().rule.formula, u"F open"_s);
    }

    void aQuotedValueIsNotTheConditionOfThatName()
    {
        Desk desk;
        add(desk, u"idle.csv"_s, "phase\nidle\nheating\n");
        bind(desk, {u"holding"_s}, u"phase = 'holding'"_s);
        desk.accept(0, u"G(holding ∨ phase = 'holding')"_s);
        QCOMPARE(tallyOf(surveyAt(desk)).verdict, Verdict::Violated);
    }

    void addsEachLogOnce()
    {
        Desk desk;
        add(desk, u"run.csv"_s, table("pump 1"));
        add(desk, u"copy.csv"_s, table("pump 1"));
        add(desk, u"run.csv"_s, table("pump 0"));
        const auto logs = logsOf(desk.view());
        QCOMPARE(logs.size(), 2U);
        QCOMPARE(logs[1].name, u"run.csv (2)"_s);
        QVERIFY(!addLogs(desk.view(), desk.path(), sourcesAt({desk.write(u"empty.csv"_s, "")}), {}));
        desk.commit(removeLog(logs[0]));
        QCOMPARE(logsOf(desk.view()).size(), 1U);
    }

    void readsALogAgainOnlyForANewColumn()
    {
        Desk desk;
        add(desk, u"run.csv"_s, table("pump,valve 1,0"));
        Library library(desk.path());
        const auto load = [&](const QSet<QString>& keys) {
            return must(library.load(logsOf(desk.view()).front(), {.keys = keys}));
        };
        const auto first = load({u"pump"_s});
        QCOMPARE(load({u"pump"_s, u"val"_s}), first);
        QVERIFY(load({u"valve"_s})->hasRead({u"pump"_s, u"valve"_s}) && !first->hasRead({u"valve"_s}));
    }

    void aBindingIsAsPrivateAsItsName()
    {
        Desk ada;
        ada.propose(u"run"_s, {.sentences = {0}, .formulas = {u"G pump_on"_s}});
        ada.accept(1, u"G secret_valve"_s);
        for (const QString& name : {u"pump_on"_s, u"secret_valve"_s, u"unused_name"_s}) {
            bind(ada, {name}, u"x > 1"_s);
        }
        Desk ben(ada, u"Ben"_s);
        QVERIFY(bindingsOf(ben).of({u"pump_on"_s}));
        QFile sent(ben.path());
        QVERIFY(sent.open(QIODevice::ReadOnly));
        const QByteArray bytes = sent.readAll();
        QVERIFY(bytes.contains("pump_on") && !bytes.contains("secret_valve") && !bytes.contains("unused_name"));

        ada.finish();
        ada.sitDown(u"Ben"_s);
        QVERIFY(!bindingsOf(ada).of({u"secret_valve"_s}));
        ada.finish();
        QVERIFY(bindingsOf(ada).of({u"secret_valve"_s}));
    }

    void twoCopiesMayBindANameDifferently()
    {
        Desk ada;
        ada.propose(u"run"_s, {.sentences = {0}, .formulas = {u"G pump_on"_s}});
        Desk ben(ada, u"Ben"_s);
        const Atom atom{u"pump_on"_s};
        bind(ada, atom, u"left"_s);
        bind(ben, atom, u"right"_s);
        ada.mergeReviewOf(ben);
        QVERIFY(bindingsOf(ada).isContested(atom));
        QCOMPARE(bindingsOf(ada).of(atom)->expression, u"left"_s);
        bind(ada, atom, u"left"_s);
        QVERIFY(!bindingsOf(ada).isContested(atom));
    }

    void aLetterIsBoundOnItsOwnCardAlone()
    {
        Desk desk;
        add(desk, u"run.csv"_s, table("pump 1"));
        desk.accept(0, u"G P"_s);
        desk.accept(1, u"G P"_s);
        bind(desk, surveyAt(desk).rules[0].atoms[0], u"pump"_s);
        QCOMPARE(brief(surveyAt(desk).rules[0].outcomes[0]), u"satisfied"_s);
        QCOMPARE(brief(surveyAt(desk).rules[1].outcomes[0]), u"not-checked"_s);
    }

    void aBindingFollowsARenameAndConvertsUnits()
    {
        Desk desk;
        add(desk, u"run.csv"_s, table("depth(cm) 200 201"));
        desk.accept(2, u"G(level ≤ 2)"_s, {{u"level"_s, u"the level, in m"_s}});
        bind(desk, {u"level"_s}, u"depth"_s);
        QCOMPARE(brief(surveyAt(desk).rules[0].outcomes[0]), u"violated 1"_s);

        const auto define = [&](const logic::Entry& entry) {
            desk.commit(defineEntry(desk.view(), desk.glossary(), entry, desk.document().id()));
        };
        define({.name = u"level"_s, .kind = logic::NameKind::Number, .unit = u"m"_s});
        logic::Entry entry = desk.glossary().entries().front();
        entry.name = u"water_level"_s;
        define(entry);
        const CardRule card = surveyAt(desk).rules[0];
        QCOMPARE(card.rule.formula, u"G(water_level ≤ 2)"_s);
        QCOMPARE(brief(card.outcomes[0]), u"violated 1"_s);
        bind(desk, card.atoms[0], {});
        QCOMPARE(brief(surveyAt(desk).rules[0].outcomes[0]), u"not-checked"_s);
        QVERIFY(!bindingsOf(desk).bind(card.atoms[0], {u"depth +"_s}));
    }

    void suggestsByName_data()
    {
        QTest::addColumn<QString>("best");
        const auto row = [](const char* name, const char* best) { QTest::newRow(name) << QString::fromUtf8(best); };
        row("landed", "land_detected.landed");
        row("is_landed", "land_detected.landed");
        row("battery_voltage", "battery.voltage_v V");
        row("altitude", "alt");
        row("heating", "phase = 'heating'");
        row("heating_ends", "¬(phase = 'heating') ∧ Y (phase = 'heating')");
        row("door_closed", "");
    }

    void suggestsByName()
    {
        Suggester suggester;
        suggester.add(must(readWhole(table("land_detected.maybe_landed,land_detected.landed,battery.voltage_v,alt,"
                                           "phase,door_locked 1,1,1,1,heating,1"))));
        const auto found = suggester.suggest(QString::fromLatin1(QTest::currentDataTag()));
        QTEST(found.empty() ? QString() : QString(found[0].expression + u' ' + found[0].unit).trimmed(), "best");
    }
};

QTEST_GUILESS_MAIN(LogProjectTest)
#include "logprojecttest.moc"
