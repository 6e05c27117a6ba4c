#include "core/discovery/discovery.h"
#include "core/discovery/proposers.h"
#include "core/discovery/saving.h"
#include "core/discovery/synthesis/goals.h"
#include "tests/support/desk.h"
#include "tests/support/replayserver.h"
#include "tests/support/testing.h"
#include "tests/synthesis/games.h"

using namespace core;
using namespace core::discovery;
using namespace games;

namespace {

Statement granting()
{
    return statementOf(u"F grant\nG(grant -> request)"_s, u"request"_s, u"loop({request})\n{}×2; loop({request})"_s);
}

Report searched(const Task& task)
{
    return discover(task, *task.search(), {.time = std::chrono::minutes(1)});
}

ReplayServer::Handler saying(const QStringList& replies)
{
    return [replies, next = 0](const auto&) mutable { return ReplayServer::completion(replies.value(next++)); };
}

Report withModel(const Task& task, const ReplayServer& server)
{
    return discover(task, *modelProposer(task, {server.baseUrl(), u"scripted"_s}), usualLimits(Provider::OpenAi));
}

} // namespace

class StrategyTaskTest : public QObject {
    Q_OBJECT

private slots:
    void aModelGoesWrongAndRecovers()
    {
        Statement statement = granting();
        statement.failing = u"{request}; loop({})"_s;
        const ReplayServer server(
            saying({u"```\nalways grant\n```"_s, u"```\ns -> s {grant}\n```"_s, u"```\ns→s{ grant }\n```"_s,
                    u"Then wait.\n```text\ns -> t if request {grant}\ns -> s {}\n```"_s}));
        const Report report = withModel(*taskOf(statement), server);

        QVERIFY(report.isFound());
        const auto requests = server.requests();
        QCOMPARE(requests.size(), 4);
        QVERIFY(requests[0].prompt().contains("Inputs: request\nOutputs: grant"_L1));
        QVERIFY(requests[0].prompt().contains(u"{}×2; loop({request})"_s));
        QVERIFY(requests[0].prompt().contains("known to fail:\n{request}; loop({})"_L1));
        QVERIFY(requests[1].prompt().contains("is not a rule"_L1));
        QVERIFY(requests[2].prompt().contains("It loses on admissible sequence 2."_L1));
        QVERIFY(requests[2].prompt().contains("however it goes on:\n{grant}\n"_L1));
        QVERIFY(report.rounds[2].repeated);
    }

    void aModelsClaimProvesNothing()
    {
        const ReplayServer server(saying({u"```\ns -> s {}\n```"_s, u"NO ANSWER: requests may never come."_s}));
        const Report report = withModel(*taskOf(granting()), server);

        QCOMPARE(report.ending, Ending::Claimed);
        QCOMPARE(report.best()->check.wrong,
                 (QStringList{u"Sequence 1: loop({request})"_s, u"Sequence 2: {}×2; loop({request})"_s}));
    }

    void failingPlaysDoNotChangeWhatWins()
    {
        Statement statement = granting();
        statement.failing = u"{request, grant}"_s;
        QCOMPARE(searched(*taskOf(statement)).best()->candidate, u"s0 -> s0 {grant if request}"_s);
    }

    void thePromptsExamplesCanBeRead()
    {
        for (const MoveOrder order : {MoveOrder::Mealy, MoveOrder::Moore}) {
            const auto task = taskOf({u"F lamp"_s, {u"knock locked dark"_s, u"motor lamp"_s}, {}, {}, order});
            VERIFY_OK(readTransducer(task->prompt().section("other names:"_L1, 1), task->problem()));
        }
    }

    void saysWhatIsWrongWithACandidate_data()
    {
        QTest::addColumn<QString>("candidate");
        QTest::addColumn<QString>("feedback");

        QTest::newRow("no braces") << u"s -> s if i"_s << u"is not a rule"_s;
        QTest::newRow("no if") << u"s -> s i {}"_s << u"is not a rule"_s;
        QTest::newRow("only a remark") << u"# none"_s << u"at least one rule"_s;
        QTest::newRow("an output as condition")
            << u"s -> t {}\nt -> t if o {}"_s << u"Line 2: o is not one of the inputs (i)"_s;
        QTest::newRow("an input as output") << u"s -> s {i}"_s << u"i is not one of the outputs"_s;
        QTest::newRow("temporal") << u"s -> s if X i {}"_s << u"no temporal operator"_s;
        QTest::newRow("malformed condition") << u"s -> s if i & {}"_s << u"does not parse"_s;
        QTest::newRow("twice") << u"s -> s {o, o}"_s << u"set twice"_s;
        QTest::newRow("peeking by rule") << u"s -> s if i {o}; s -> s {}"_s << u"moves first"_s;
        QTest::newRow("peeking by output") << u"s -> s {o if i}"_s << u"moves first"_s;
        QTest::newRow("a gap") << u"s -> s if i {}"_s << u"the state s has no rule"_s;
        QTest::newRow("impossible numbers") << u"s -> s {v > 2, v < 1}"_s << u"No numbers give the outputs"_s;
    }
    void saysWhatIsWrongWithACandidate()
    {
        QFETCH(const QString, candidate);
        QFETCH(const QString, feedback);

        const auto task = taskOf(statementOf(u"F(i & o) | (v > 2 & v < 1)"_s, u"i"_s, {}, MoveOrder::Moore));
        const Check check = must(task->verify(candidate, {std::chrono::minutes(1)}));
        QVERIFY(check.faults > 0);
        QVERIFY2(check.feedback.contains(feedback), qPrintable(check.feedback));
    }

    void refusesABadProblem_data()
    {
        QTest::addColumn<QStringList>("parts");
        const auto row
            = [](const char* name, const char* parts) { QTest::newRow(name) << QString::fromUtf8(parts).split(u'/'); };

        row("no formula", " /i/o//Give the formula");
        row("malformed", "F i\nG(o/i/o//Line 2:");
        row("nobody's name", "i & o & x/i/o//x is neither");
        row("both sides", "i & o/i o/o//o is both");
        row("a misspelt name", "input & o/imput///imput is not in the formula");
        row("no lists", "i////Name the inputs");
        row("a mixed comparison", "i < o/i/o//compares an input with an output");
        row("a bare value", "i = RTL/i/o//single quotes");
        row("a parameter", "F[0,DELAY] o/i/o//without a value");
        row("a long bound", "F[0,100000] o/i/o//temporal operators at most");
        row("no loop", "o/i/o/{i}; {}/ends in a loop");
        row("an empty loop", "o/i/o/{i}; loop()/at least one step");
        row("steps after the loop", "o/i/o/loop({i}); loop({})/is not a step");
        row("an output in a sequence", "o/i/o/\nloop({o})/Line 2: o is not one of the inputs");
        row("no times", "o/i/o/{}×0; loop({})/is not a step");
        row("too long", "o/i/o/{}×99999999999; loop({})/steps in all");
        row("impossible inputs", "i > 1 | i > 2/i/o/loop({i > 2})/No numbers");
    }
    void refusesABadProblem()
    {
        QFETCH(const QStringList, parts);
        const auto list
            = [&](int index) { return parts[index].isEmpty() ? std::nullopt : std::optional(parts[index]); };

        const auto problem = pose({parts[0], {list(1), list(2)}, parts[3]});
        QVERIFY(!problem);
        QVERIFY2(problem.error().message.contains(parts[4]), qPrintable(problem.error().message));
    }

    void readsWhatPeopleWrite()
    {
        const Problem problem = must(pose({u"# A goal\nF(\"door; open\" &\n  at(a, b) & h>3)"_s,
                                           {u"at(a,b), h"_s},
                                           u" {h>3 , at(a,b)} x2 , LOOP ( {}*2; { h > 3 } ) "_s}));

        QCOMPARE(toText(problem.admissible.at(0), problem.alphabet), u"{at(a, b), h > 3}×2; loop({}×2; {h > 3})"_s);
        const QString rule = u"s -> t if at(a, b) {\"door; open\" if h > 3}"_s;
        QCOMPARE(toText(must(readTransducer(rule, problem)), problem.alphabet), rule);
    }

    void savesAStrategyForChosenSpecifications()
    {
        Desk desk;
        desk.accept(0, u"F(pump & A)"_s, {{u"A"_s, u"the alarm is on"_s}});
        desk.accept(1, u"G(!A & (pump -> full))"_s, {{u"A"_s, u"air is in the pipe"_s}});
        desk.decide(Kind::Reject, {{2}, {}, {u"false"_s}});
        const std::vector<Goal> goals = goalsOf(desk.view(), desk.glossary());
        QCOMPARE(goals.size(), 2);

        Statement statement = statementOf({}, u"full"_s, u"{}; loop({full})"_s);
        aimAt(statement, goals);
        const auto task = taskOf(statement);
        QCOMPARE(task->problem().alphabet.size(), 4);
        const Report report = searched(*task);
        QVERIFY(report.isFound());
        desk.commit(must(save(desk.workspace(), *task, report)).change);
        const Card card = readCard(desk.view(), desk.glossary(), desk.view().documents().back(), 0);
        QCOMPARE(card.work.specification.kind, SpecificationKind::Strategy);
        QCOMPARE(card.work.specification.text, report.best()->candidate);

        desk.sitDown(u"Ben"_s);
        QVERIFY(goalsOf(desk.view(), desk.glossary()).empty());
        desk.accept(3, u"F pump"_s);
        QVERIFY(save(desk.workspace(), *task, report).error().message.contains("blind pass"_L1));
    }
};

QTEST_GUILESS_MAIN(StrategyTaskTest)
#include "strategytasktest.moc"
