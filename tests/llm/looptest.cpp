#include "core/llm/loop.h"
#include "core/base/files.h"
#include "core/llm/couriers.h"
#include "tests/llm/asking.h"

#include <QRegularExpression>
#include <QTemporaryDir>

namespace {

/// The candidate must be the number 7.
Assessment guess(Loop& loop, const QString& candidate, qint64 tokens = 0)
{
    const auto verify = [&]() -> Assessment {
        bool isNumber = false;
        const int number = candidate.toInt(&isNumber);
        if (!isNumber) {
            return {Assessment::malformed, u"Say a number."_s};
        }
        return {std::abs(number - 7), number < 7 ? u"Higher."_s : u"Lower."_s};
    };
    return loop.take(candidate, verify, tokens);
}

} // namespace

class LoopTest : public QObject {
    Q_OBJECT

private slots:
    void aModelRecoversFromFeedback()
    {
        const ReplayServer server([](const Request& request) {
            const QMap<QString, QString> script{
                {u"Guess."_s, u"Blue"_s}, {u"Say a number."_s, u"3"_s}, {u"Higher."_s, u"7"_s}};
            return ReplayServer::completion(script.value(request.prompt()));
        });
        Conversation conversation(endpointOf(server));
        Loop loop({});

        for (QString feedback = u"Guess."_s; loop.isOpen();) {
            feedback = guess(loop, (*conversation.say(feedback, {}))->text).feedback;
        }

        QCOMPARE(loop.state(), Loop::State::Verified);
        QCOMPARE(loop.best(), 2U);
        QVERIFY(server.requests().back().body.contains("{\"role\":\"assistant\",\"content\":\"Blue\"}"));
    }

    void answersOneRepeatAndStopsAtTheNext()
    {
        Loop loop({});
        guess(loop, u"5"_s);
        guess(loop, u"20"_s);
        QCOMPARE(guess(loop, u" 20 "_s).feedback, u"You have offered this before. Lower."_s);
        QVERIFY(loop.isOpen());
        guess(loop, u"5"_s);
        QCOMPARE(loop.state(), Loop::State::Repeating);
        QCOMPARE(loop.best(), 0U);
    }

    void keepsItsLimits()
    {
        for (const auto& [limits, state] : {std::pair(LoopLimits{.rounds = 1}, Loop::State::OutOfRounds),
                                            std::pair(LoopLimits{.time = 0ms}, Loop::State::OutOfTime),
                                            std::pair(LoopLimits{.tokens = 50}, Loop::State::OutOfTokens)}) {
            Loop loop(limits);
            guess(loop, u"1"_s, 50);
            QCOMPARE(loop.state(), state);
        }
    }

    void aConversationGoesOnThroughAFolder()
    {
        const QTemporaryDir folder;
        const auto start = [&] {
            return Conversation(
                {.provider = Provider::Files, .courier = std::make_shared<FolderCourier>(folder.path())});
        };
        VERIFY_OK(writeFile(folder.filePath(u"1.reply.txt"_s), "To some other prompt"));
        QVERIFY(!*start().say(u"Guess."_s, {}));
        VERIFY_OK(writeFile(folder.filePath(u"2.reply.txt"_s), "\xEF\xBB\xBFThree\r\n"));

        Conversation again = start();
        QCOMPARE((*again.say(u"Guess."_s, {}))->text, u"Three\n"_s);
        QVERIFY(!*again.say(u"Higher."_s, {}));

        QVERIFY(readTextFile(folder.filePath(u"3.prompt.txt"_s))
                    ->contains(QRegularExpression(u"(?s)Guess.*Three.*Higher"_s)));
    }
};

QTEST_GUILESS_MAIN(LoopTest)
#include "looptest.moc"
