#include "core/base/files.h"
#include "core/base/json.h"
#include "core/project/courier.h"
#include "tests/support/desk.h"
#include "tests/support/driver.h"
#include "tests/support/replayserver.h"
#include "tests/support/testing.h"
#include "widgets/formulaeditor.h"

#include <QDirIterator>
#include <QDropEvent>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QSettings>

using namespace core;
using namespace std::chrono_literals;

namespace {

QString fixture(const char* name)
{
    return must(readTextFile(fixturePath(u"app/fixtures/"_s + QLatin1String(name))));
}

ReplayServer::Handler gateReplies()
{
    return ReplayServer::replaying({fixture("annotation-1.txt"), fixture("annotation-2.txt")},
                                   fixture("conversion.txt"));
}

void openDocument(Driver& driver, const QString& path)
{
    driver.press("Ctrl+O");
    driver.type(path);
    driver.press("Return");
    driver.type(u"Ada"_s);
    driver.press("Return");
}

void openWithDrafts(Driver& driver)
{
    QSettings().remove(app::rulesFirstSetting);
    openDocument(driver, fixturePath(u"app/fixtures/gate.md"_s));
    VERIFY_SHOWN(driver, "not from a model"_L1);
}

void startExtraction(Driver& driver, const ReplayServer& server, const QString& key = {})
{
    driver.press("Ctrl+E");
    driver.type(server.baseUrl());
    driver.press("Tab");
    driver.type(key);
    driver.press("Alt+M Ctrl+A");
    driver.type(u"replay"_s);
    driver.press("Return");
}

void switchTo(Driver& driver, const QString& reviewer)
{
    driver.press("Ctrl+R");
    driver.type(reviewer);
    driver.press("Return");
}

/// `choices` are the keys to press in the export dialog.
QByteArray exported(Driver& driver, const QString& name, const char* choices)
{
    driver.press("Ctrl+Shift+E");
    driver.press(choices);
    driver.type(driver.path(name));
    driver.press("Return");
    return must(readFile(driver.path(name)));
}

QStringList fieldOf(const QByteArray& lines, const char* field)
{
    QStringList values;
    for (const QByteArray& line : lines.trimmed().split('\n')) {
        values << textOf(must(parseJson(line)), field);
    }
    return values;
}

} // namespace

class MainJobTest : public QObject {
    Q_OBJECT

private slots:
    void twoPeopleTakeADocumentToGroundTruth()
    {
        const QString key = u"sk-do-not-store-me"_s;
        const ReplayServer server(gateReplies());
        Driver driver;
        openDocument(driver, fixturePath(u"app/fixtures/gate.md"_s));
        VERIFY_SHOWN(driver, "Nothing is marked yet"_L1);

        startExtraction(driver, server, key);
        VERIFY_SHOWN(driver, "5 sentences marked, 4 formulas, 2 unknown ids dropped"_L1);
        QCOMPARE(server.requests().back().headers["authorization"], "Bearer " + key.toLatin1());
        QCOMPARE(driver.navigator().sentence(), 1);
        VERIFY_SHOWN(driver, "replay 3/3"_L1);

        // Ada accepts, adds the missing G, fails to accept a missing bracket and mends it, and rejects the advice.
        driver.press("A F A A");
        VERIFY_SHOWN(driver, "cannot be accepted until it parses"_L1);
        driver.press("Ctrl+. Return R 2");
        // She writes the formula that the model left out, and marks the sentence that it missed.
        driver.press("E");
        driver.type(u"G(power_cut -> gate_closed W reset)"_s);
        driver.press("Return Down N");
        driver.type(u"G(speed <= 0.5m/s)"_s);
        driver.press("Return 2");
        VERIFY_SHOWN(driver, "Every card is decided"_L1);
        driver.press("Ctrl+Return Return");
        VERIFY_SHOWN(driver, "Waiting for a second reviewer"_L1);

        switchTo(driver, u"Ben"_s);
        QCOMPARE(driver.navigator().queue().progress().open, 5);
        QCOMPARE(driver.state(6), CardState::None);
        QCOMPARE(driver.card().editor()->formulas(), QStringList{u"G(badge_shown → F[0,5s] gate_open)"_s});
        driver.press("A F A F A R 2 U Ctrl+Return Return");
        VERIFY_SHOWN(driver, "3 agreed, 2 disputed"_L1);

        // Ben takes Ada's version of the last sentence, and stays unsure of the one before.
        driver.press("J");
        VERIFY_SHOWN(driver, "Ada accepted it"_L1);
        driver.press("1 A");

        const QByteArray lines = exported(driver, u"truth.jsonl"_s, "Return");
        VERIFY_SHOWN(driver, "4 agreed, 1 disputed"_L1);
        QCOMPARE(fieldOf(lines, "formula"),
                 (QStringList{u"G(badge_shown → F[0,5s] gate_open)"_s, u"G(B → ¬M)"_s,
                              u"G(gate_moving → lamp_flashing)"_s, u"G(speed ≤ 0.5m/s)"_s}));
        QCOMPARE(fieldOf(lines, "category").front(), u"expected state change"_s);
        QVERIFY(exported(driver, u"truth.csv"_s, "Alt+A Down Return")
                    .contains(",The gate never moves faster than 0.5 m/s.,"));

        driver.press("Ctrl+W");
        QSettings().sync();
        for (QDirIterator files(driver.path({}), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
             files.hasNext();) {
            QVERIFY2(!must(readFile(files.next())).contains(key.toLatin1()), qPrintable(files.filePath()));
        }
    }

    void twoPeopleReviewAPageOfTheStudy()
    {
        SKIP_WITHOUT_SHARED_DATA();
        const QDir folder(sharedPath(u"study/documents/ap_rtl-mode"_s));
        const auto reply = [&](const QString& name) { return must(readTextFile(folder.filePath(name))); };
        const QString annotation = u"annotation/Claude-3.5-Sonnet_%1.txt"_s;
        const ReplayServer server(
            ReplayServer::replaying({reply(annotation.arg(0)), reply(annotation.arg(1)), reply(annotation.arg(2))},
                                    reply(u"conversion/Claude-3.5-Sonnet.txt"_s)));
        Driver driver;
        openDocument(driver, QDir::cleanPath(folder.filePath(u"sentences.json"_s)));
        startExtraction(driver, server);
        VERIFY_SHOWN(driver, "Extraction finished"_L1);
        const int cards = driver.navigator().queue().progress().cards;
        QVERIFY(cards > 20);

        // Ada rejects every fourth card and Ben every third. Both reject what cannot be right as it stands.
        std::array<QStringList, 2> accepted;
        for (const int person : {0, 1}) {
            for (int card = 1; card <= cards; ++card) {
                const QString shown = driver.shown();
                const bool sound = !driver.work().specification.formulas.isEmpty() && !shown.contains(u"× "_s);
                if (sound && card % (4 - person) != 0) {
                    accepted.at(person)
                        << driver.navigator().record().content().sentenceText(driver.navigator().sentence()).toString();
                    driver.press("A");
                } else {
                    driver.press("R 5");
                }
            }
            VERIFY_SHOWN(driver, "Every card is decided"_L1);
            driver.press("Ctrl+Return Return");
            switchTo(driver, u"Ben"_s);
        }

        accepted[0].removeIf([&](const QString& sentence) { return !accepted[1].contains(sentence); });
        QStringList agreed = fieldOf(exported(driver, u"truth.jsonl"_s, "Return"), "sentence");
        agreed.removeDuplicates();
        agreed.sort();
        accepted[0].sort();
        QVERIFY(agreed.size() > 5);
        QCOMPARE(agreed, accepted[0]);
    }

    void aStoppedOrFailedRunKeepsItsMarksAndContinues()
    {
        enum class Mood { Slow, Refusing, Willing };
        std::atomic mood = Mood::Slow;
        const ReplayServer server([&mood, replay = gateReplies()](const ReplayServer::Request& request) {
            ReplayServer::Response response = replay(request);
            if (request.asksForConversion() && mood == Mood::Refusing) {
                return ReplayServer::Response{401, {}, R"({"error": {"message": "<b>Bad</b> key"}})"};
            }
            response.delay = request.asksForConversion() && mood == Mood::Slow ? 10min : 0ms;
            return response;
        });
        Driver driver;
        openDocument(driver, fixturePath(u"app/fixtures/gate.md"_s));

        startExtraction(driver, server);
        QTRY_COMPARE(server.requests().size(), 5U);
        QTRY_COMPARE(driver.navigator().queue().progress().open, 5);
        driver.press("E");
        driver.type(u"G mine"_s);
        driver.press("Esc Shift+Esc");
        VERIFY_SHOWN(driver, "Extraction stopped. What had arrived is kept"_L1);

        mood = Mood::Refusing;
        driver.press("Ctrl+E Return");
        VERIFY_SHOWN(driver, "<b>Bad</b> key"_L1);

        mood = Mood::Willing;
        driver.press("Ctrl+E Return");
        VERIFY_SHOWN(driver, "Extraction finished"_L1);
        QCOMPARE(std::ranges::count(server.requests(), false, &ReplayServer::Request::asksForConversion), 4);
        QCOMPARE(driver.work().specification.formulas, QStringList{u"G mine"_s});
        VERIFY_SHOWN(driver, u"badge_shown → F[0,5s]"_s);
        driver.press("Ctrl+Shift+R");
        QVERIFY(driver.visible<QPlainTextEdit>()->toPlainText().contains("\"sentence-id\": 1"_L1));
    }

    void theRulesDraftsMakeWayForAModelExceptWhereItMarksNothing()
    {
        const ReplayServer server(gateReplies());
        Driver driver;
        openWithDrafts(driver);
        QCOMPARE(driver.state(6), CardState::Open); // The model misses it.
        driver.press("A");
        const int accepted = driver.navigator().queue().progress().cards - driver.navigator().queue().progress().open;
        QCOMPARE(accepted, 1);

        startExtraction(driver, server);

        VERIFY_SHOWN(driver, "1 sentence that only the rules marked keeps its card."_L1);
        QCOMPARE(driver.state(6), CardState::Open);
        QCOMPARE(driver.state(1), CardState::Accepted);
        QVERIFY(!driver.shown().contains(rulesRunName()));
        driver.navigator().goTo(0, 6);
        VERIFY_SHOWN(driver, rulesRunName());
    }

    void theRulesDraftsStayOnceAnotherReviewerHasBegun()
    {
        const ReplayServer server(gateReplies());
        Driver driver;
        openWithDrafts(driver);
        driver.press("A");
        switchTo(driver, u"Ben"_s);

        startExtraction(driver, server);

        VERIFY_SHOWN(driver, "Extraction finished"_L1);
        QCOMPARE(driver.state(6), CardState::Open);
    }

    void theRulesDraftsStayInACopyThatWasSent()
    {
        const ReplayServer server(gateReplies());
        Driver driver;
        openWithDrafts(driver);
        const QString copy = driver.path(u"ben.countersign"_s);
        VERIFY_OK(writeProject(copy, must(Courier(driver.session().workspace()).packFor(u"Ben"_s))));
        driver.open(copy, u"Ben"_s);

        startExtraction(driver, server);

        VERIFY_SHOWN(driver, "Extraction finished"_L1);
        QCOMPARE(driver.state(6), CardState::Open);
    }

    void theNewsOfAnExtractionStaysWithItsDocument()
    {
        const ReplayServer server(gateReplies());
        Driver driver;
        VERIFY_OK(writeFile(driver.path(u"lamp.md"_s), "The lamp is lit."));
        driver.window().presetReviewer(u"Ada"_s);
        driver.window().open({fixturePath(u"app/fixtures/gate.md"_s), driver.path(u"lamp.md"_s)});
        driver.settle();
        startExtraction(driver, server);
        VERIFY_SHOWN(driver, "Extraction finished"_L1);

        driver.press("J");
        VERIFY_SHOWN(driver, "Extraction finished"_L1);
        driver.press("]");

        QVERIFY(!driver.shown().contains("Extraction finished"_L1));
    }

    void theDialogTestsTheConnectionAndKeepsAKeyToItsHost()
    {
        const ReplayServer first(gateReplies());
        const ReplayServer second(gateReplies());
        Driver driver;
        openDocument(driver, fixturePath(u"app/fixtures/gate.md"_s));
        qputenv("OPENAI_API_KEY", "sk-for-another-server");

        driver.press("Ctrl+E");
        driver.type(first.baseUrl());
        driver.press("Tab");
        driver.type(u"sk-for-the-first"_s);
        driver.press("Alt+A Ctrl+A");
        driver.type(second.baseUrl());
        driver.press("Alt+T");

        VERIFY_SHOWN(driver, "Connected"_L1);
        QVERIFY(!second.requests().at(0).headers.contains("authorization"));
    }

    void theExampleOpensAsTheUsersOwnCopy()
    {
        Driver driver;
        driver.press("Ctrl+T");
        driver.type(u"Ada"_s);
        driver.press("Return A");
        const Progress progress = driver.navigator().queue().progress();
        QCOMPARE(progress.open, progress.cards - 1);
        QVERIFY(driver.session().workspace().project().path().startsWith(QDir(driver.path({})).canonicalPath()));

        driver.press("Ctrl+T Return");
        QCOMPARE(driver.navigator().queue().progress().open, progress.cards);
        driver.press("Ctrl+W 2 Return");
        QCOMPARE(driver.navigator().queue().progress().open, progress.open);
    }

    void takesADroppedFolderAndImportsReplies()
    {
        Driver driver;
        QVERIFY(QDir().mkpath(driver.path(u"docs"_s)));
        VERIFY_OK(writeFile(driver.path(u"docs/a-gate.md"_s), fixture("gate.md").toUtf8()));
        VERIFY_OK(writeFile(driver.path(u"docs/b-lamp.rst"_s), "Lamp\n====\n\nThe lamp is lit.\n"));
        VERIFY_OK(writeFile(driver.path(u"docs/package.json"_s), "[]"));
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(driver.path(u"docs"_s))});
        QDragEnterEvent enter({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(driver.window().windowHandle(), &enter);
        QCoreApplication::sendEvent(driver.window().windowHandle(), &drop);
        driver.settle();
        driver.type(u"Ada"_s);
        driver.press("Return");
        VERIFY_SHOWN(driver, "Added 2 documents. These could not be read"_L1);

        driver.press("Esc Ctrl+I");
        driver.type(fixturePath(u"app/fixtures/conversion.txt"_s));
        driver.press("Return Return");

        VERIFY_SHOWN(driver, "4 imported, 0 unmatched"_L1);
        driver.press("]");
        QCOMPARE(driver.navigator().record().name(), u"b-lamp"_s);
        driver.press("Ctrl+Shift+Del Return");
        QCOMPARE(driver.session().view().documents().size(), 1);
        driver.press("Ctrl+Z");
        QCOMPARE(driver.session().view().documents().size(), 2);
    }
};

QTEST_MAIN(MainJobTest)
#include "mainjobtest.moc"
