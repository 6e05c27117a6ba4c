#include "core/base/json.h"
#include "tests/support/commandline.h"
#include "tests/support/desk.h"
#include "tests/support/replayserver.h"
#include "tests/support/testing.h"

#include <QRegularExpression>

using namespace core;

namespace {

constexpr int badInput = 2;

/// What a run of commands printed, sent and stored, under a name for each part.
using Transcript = QMap<QString, QString>;

Output runIn(const QString& language, const Desk& desk, const QString& arguments, const QByteArray& input = {})
{
    qputenv("LANGUAGE", language.toLatin1());
    return runCli(desk.path({}), arguments, input);
}

QByteArray record(const char* sentence, const char* formula)
{
    return dumpJson({{"sentence", sentence}, {"formula", formula}, {"category", "system constraint"}}) + '\n';
}

QByteArray pass()
{
    return record("The pump starts within 3 seconds of a request.", "G(request -> F[0,3] pump_on)")
        + record("The level never exceeds 2 m.", "G(level <= 2m)")
        + record("An alarm stops the pump.", "G(O alarm -> !pump_on)");
}

/// Without what differs from one run to the next.
QString steady(QString text)
{
    static const QRegularExpression varying(
        u"\"(time|seconds|elapsed\\w*)\": ?\"?[0-9.e-]+|\\d{4}-\\d\\d-\\d\\dT[0-9:.Z+]+|127.0.0.1:\\d+"_s);
    return text.remove(varying);
}

/// Every event that stands, with the stored contents that it names.
QString storedIn(Desk& desk)
{
    static const QRegularExpression hex(u"[0-9a-f]{32,}"_s);
    desk.sitDown(u"Ada"_s);
    QStringList lines;
    for (int kind = 0; kind < int(Kind::Withdraw); ++kind) {
        for (const Event* event : desk.view().standing(Kind(kind))) {
            const QString body = QString::fromUtf8(event->body);
            QString line = event->run + event->version.toString() + QString(body).remove(hex);
            for (const auto& match : hex.globalMatch(body)) {
                const auto content = desk.workspace().content(Id::fromString(match.captured()));
                line += content ? QString::fromUtf8(*content) : QString();
            }
            lines << steady(line);
        }
    }
    lines.sort();
    return lines.join(u'\n');
}

/// Goes through the product's jobs, with input that provokes findings, repairs and remarks.
Transcript transcriptIn(const QString& language)
{
    Desk desk;
    desk.close();
    desk.write(u"pass.jsonl"_s, pass());
    desk.write(u"formulas.txt"_s, "a -> F[2] b\nG(a | !a)\nG(a &\n");
    desk.write(u"log.csv"_s, "time,request,pump_on,alarm,level\n0,1,0,0,1\n1,0,0,0,\n9,0,0,0,3\n");
    desk.write(u"runs.trace"_s, "1,0;0,1::1\n---\n1,0;0,0::1\n");
    const auto item = [](int sentence) { return Json{{"section-id", 0}, {"sentence-id", sentence}}; };
    Json converted = item(0);
    converted["formula"] = "request -> F[2] pump_on";
    const ReplayServer server(ReplayServer::replaying(
        {QString::fromUtf8(dumpJson({{"specifications", {item(0), item(99)}}})), u"I cannot say."_s},
        QString::fromUtf8(dumpJson({{"specifications", Json::array({converted})}}))));

    Transcript transcript;
    const auto run = [&](const QString& command) {
        QString arguments = command;
        const Output output
            = runIn(language, desk,
                    arguments.replace("PROJECT"_L1, "project.countersign"_L1).replace("SERVER"_L1, server.baseUrl()));
        if (output.status == badInput) {
            qFatal("%s: %s", qPrintable(command), output.err.constData());
        }
        // Output for people may differ.
        const bool forPrograms = command.contains("--json"_L1) || command.contains("--format"_L1);
        const QString text = QString::fromUtf8(forPrograms ? output.out : "");
        transcript[command] = QString::number(output.status) + steady(text);
    };
    for (const char* command : {
             "check formulas.txt --strict --json",
             "extract PROJECT --name model --provider openai --model m --base-url SERVER --runs 1",
             "extract PROJECT --name cut --provider openai --model m --base-url SERVER --runs 2 --plain --parallel 1",
             "extract PROJECT --name rules --provider rules",
             "import PROJECT pass.jsonl --document manual --reviewer Ada",
             "import PROJECT pass.jsonl --document manual --reviewer Ben",
             "status PROJECT --json",
             "protocol PROJECT --json",
             "agreement PROJECT --json",
             "release PROJECT v1 --reviewer Ada",
             "releases PROJECT v1 --json",
             "evaluate PROJECT --json",
             "evaluate PROJECT --format csv",
             "evaluate PROJECT --format latex",
             "monitor PROJECT log.csv --json",
             "learn-formula runs.trace --save project.countersign --reviewer Ada",
             "synthesize --formula \"F grant\" --inputs request --outputs grant --json",
             "learn-formula runs.trace --json",
             "export PROJECT --run rules --format jsonl",
         }) {
        run(QString::fromLatin1(command));
    }
    for (const QString& format :
         u"jsonl csv spot nusmv nuxmv rtamt latex reqif fret label-studio nl2spec study chat"_s.split(u' ')) {
        run(u"export PROJECT --release v1 --format "_s + format);
    }
    QStringList prompts;
    for (const ReplayServer::Request& request : server.requests()) {
        prompts << QString::fromUtf8(request.body);
    }
    prompts.sort();
    transcript[u"prompts"_s] = prompts.join(u'\n');
    transcript[u"stored"_s] = storedIn(desk);
    return transcript;
}

QString firstDifference(const QString& german, const QString& english)
{
    constexpr qsizetype around = 60;
    const qsizetype start
        = std::max<qsizetype>(0, std::ranges::mismatch(german, english).in1 - german.begin() - around);
    return german.mid(start, 3 * around) + u"\nEnglish: "_s + english.mid(start, 3 * around);
}

} // namespace

/// Only what people read depends on the language.
class IndependenceTest : public QObject {
    Q_OBJECT

private slots:
    void isTheSameAsInEnglish_data()
    {
        QTest::addColumn<QString>("german");
        QTest::addColumn<QString>("english");
        const Transcript german = transcriptIn(u"de"_s);
        const Transcript english = transcriptIn(u"en"_s);
        QVERIFY2(english[u"prompts"_s].contains("With no G around it"_L1), "No finding went back to the model");
        for (const auto [part, text] : english.asKeyValueRange()) {
            QTest::newRow(qPrintable(part)) << german[part] << text;
        }
    }

    void isTheSameAsInEnglish()
    {
        QFETCH(const QString, german);
        QFETCH(const QString, english);
        QVERIFY2(german == english, qPrintable(firstDifference(german, english)));
    }

    void reviewsInTwoLanguagesMergeAndAgree()
    {
        Desk desk;
        desk.close();
        const auto german = [&](const QString& arguments) { return runIn(u"de"_s, desk, arguments, pass()); };
        const auto english = [&](const QString& arguments) { return runIn(u"en"_s, desk, arguments, pass()); };
        QCOMPARE(english(u"import project.countersign - --document manual --reviewer Ada"_s).status, 0);
        QCOMPARE(english(u"share project.countersign --for Ben -o ben.countersign"_s).status, 0);
        QCOMPARE(german(u"import ben.countersign - --document manual --reviewer Ben"_s).status, 0);
        QCOMPARE(german(u"return ben.countersign -o ben.txt"_s).status, 0);

        QCOMPARE(english(u"merge project.countersign ben.txt"_s).status, 0);
        QCOMPARE(german(u"merge ben.countersign project.countersign"_s).status, 0);

        const Output here = english(u"export project.countersign --ground-truth"_s);
        const Output there = german(u"export ben.countersign --ground-truth"_s);
        QCOMPARE(here.err.trimmed(), "3 agreed");
        QCOMPARE(there.err.trimmed(), "3 einstimmig");
        QCOMPARE(there.out, here.out);
    }

    void followsTheEnvironment_data()
    {
        QTest::addColumn<QByteArray>("word");
        QTest::newRow("LANG=de_DE.UTF-8") << "Formeln"_qba;
        QTest::newRow("LANG=de_DE.UTF-8 LC_MESSAGES=en_GB.UTF-8") << "formulas"_qba;
        QTest::newRow("LC_MESSAGES=en_GB.UTF-8 LC_ALL=zh_CN.UTF-8") << "公式"_qba;
        QTest::newRow("LC_ALL=en_GB.UTF-8 LANGUAGE=fr:de") << "Formeln"_qba;
        QTest::newRow("LANG=fr_FR.UTF-8") << "formulas"_qba;
    }

    void followsTheEnvironment()
    {
        QFETCH(const QByteArray, word);
        std::ranges::for_each(std::array{"LANG", "LANGUAGE", "LC_ALL", "LC_MESSAGES"}, qunsetenv);
        for (const QByteArray& setting : QByteArray(QTest::currentDataTag()).split(' ')) {
            qputenv(setting.split('=').first().constData(), setting.split('=').last());
        }
        const Output help = runCli(QDir::tempPath(), u"check --help"_s);
        QVERIFY2(help.out.contains(word), help.out.constData());
    }
};

QTEST_GUILESS_MAIN(IndependenceTest)
#include "independencetest.moc"
