#include "core/base/files.h"
#include "core/base/text.h"
#include "core/logs/reading/formats.h"
#include "tests/fuzz/oversized.h"
#include "tests/support/commandline.h"
#include "tests/support/replayserver.h"
#include "tests/support/testing.h"

#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

#include <csignal>

#include <sys/resource.h>

Q_DECLARE_METATYPE(Oversized)
Q_DECLARE_METATYPE(ReplayServer::Response)

namespace {

void applyCaps()
{
    // A sanitizer maps terabytes, and is many times slower.
    constexpr bool sanitized = COUNTERSIGN_SANITIZED;
    constexpr rlim_t bytes = sanitized ? RLIM_INFINITY : rlim_t(1) << 30;
    constexpr rlim_t seconds = sanitized ? 100 : 5;
    for (const auto& [resource, most] : {std::pair(RLIMIT_AS, bytes), {RLIMIT_CPU, seconds}, {RLIMIT_CORE, 0}}) {
        const rlimit cap{most, most};
        setrlimit(resource, &cap);
    }
}

} // namespace

/// Runs the real command under the caps that docs/limits.md states.
class LimitsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        QVERIFY(std::signal(SIGPIPE, SIG_IGN) != SIG_ERR);
        VERIFY_OK(core::writeFile(m_folder.filePath(u"pump.md"_s), "The pump shall start."));
        VERIFY_OK(core::writeFile(m_folder.filePath(u"names.txt"_s), "a"));
        VERIFY_OK(core::writeFile(m_folder.filePath(u"others.txt"_s), "b"));
        VERIFY_OK(core::writeFile(m_folder.filePath(u"small.ttl"_s),
                                  "<p> a <http://www.w3.org/2002/07/owl#ObjectProperty> . <a> <p> <b> ."));
        QCOMPARE(runCapped(u"add p.countersign pump.md"_s).status, 0);
    }

    void refusesInput_data()
    {
        QTest::addColumn<Oversized>("input");
        for (const Oversized& input : oversizedDocuments() + oversizedArchives() + oversizedLogs()
                 + otherOversizedInputs() + oversizedForLearners()) {
            QTest::newRow(input.name) << input;
        }
    }

    void refusesInput()
    {
        QFETCH(const Oversized, input);
        const QString command = QLatin1String(input.command);
        const QByteArray project = *core::readFile(m_folder.filePath(u"p.countersign"_s));
        const QString last = command.section(u' ', -1);
        const bool isPiped = last.startsWith(u'-');
        if (!isPiped) {
            QFile file(m_folder.filePath(last));
            QVERIFY(file.open(QIODevice::WriteOnly) && file.write(input.bytes()) >= 0);
            QVERIFY(file.resize(std::max(input.size, file.pos())));
        }

        const Output output = isPiped ? runCapped(command, input.bytes(), input.forEver) : runCapped(command);

        QVERIFY2((output.err + output.out).contains(input.refusal), describe(output));
        QCOMPARE(output.status, input.status);
        QCOMPARE(*core::readFile(m_folder.filePath(u"p.countersign"_s)), project);
    }

    void refusesReply_data()
    {
        using Response = ReplayServer::Response;
        QTest::addColumn<Response>("response");
        QTest::addColumn<QString>("refusal");

        QTest::newRow("huge") << Response{.body = QByteArray(17 << 20, ' ')} << "too large";
        QTest::newRow("gzip bomb") << Response{.headers = {{"Content-Encoding", "gzip"}},
                                               .body = gzipBomb("[", ' ', 4000)}
                                   << "too large";
        QTest::newRow("huge header") << Response{.headers = {{"X-Long", QByteArray(17 << 20, 'a')}}} << "127.0.0.1";
        QTest::newRow("deep body") << Response{.body = QByteArray(1 << 20, '[')} << "127.0.0.1";
        QTest::newRow("deep text") << ReplayServer::completion(u"[{\"a\":"_s.repeated(100'000)) << "no list";
    }

    void refusesReply()
    {
        QFETCH(ReplayServer::Response, response);
        QFETCH(const QString, refusal);
        const ReplayServer server([&](const ReplayServer::Request&) { return response; });

        const Output output = runCapped(
            u"extract p.countersign --name \"%1\" --provider openai --base-url %2 --model m --runs 1 --plain"_s.arg(
                QLatin1String(QTest::currentDataTag()), server.baseUrl()));

        QVERIFY2((output.err + output.out).contains(refusal.toUtf8()), describe(output));
        QCOMPARE(output.status, 3);
    }

    void stopsAConverterThatPrintsWithoutEnd()
    {
        const Output output = runCapped(u"extract p.countersign --name yes --provider rules --convert-command yes"_s);

        QVERIFY2(output.err.contains("printed too much"), describe(output));
        QCOMPARE(output.status, 3);
    }

    /// The real limit takes minutes to reach.
    void refusesALogsRows()
    {
        using namespace core::logs;
        const std::array samples
            = {std::tuple(&readSeparated, "t,a\n", "1,2\n", ""), std::tuple(&readJsonLines, "", "{\"a\": 1}\n", ""),
               std::tuple(&readXes, "<log><trace>", "<event><int key='a' value='1'/></event>", "</trace></log>")};
        for (const auto& [read, head, row, tail] : samples) {
            for (const int rows : {10, 11}) {
                const Source source{.name = u"log"_s, .bytes = head + QByteArray(row).repeated(rows) + tail};
                const Settings settings{.maxRows = 10};
                Input input(source, settings);
                const auto log = read(input, settings);
                QCOMPARE(!log && log.error().message.contains("10 rows at most"_L1), rows > 10);
                QCOMPARE(log.hasValue(), rows == 10);
            }
        }
    }

private:
    static QByteArray describe(const Output& output)
    {
        return "Status " + QByteArray::number(output.status) + ": " + (output.err + output.out).right(400);
    }

    Output runCapped(const QString& command, const QByteArray& input = {}, const QByteArray& forEver = {}) const
    {
        QProcess process;
        process.setWorkingDirectory(m_folder.path());
        process.setChildProcessModifier(applyCaps);
        process.start(commandLinePath(), QProcess::splitCommand(command));
        process.write(input);
        const QByteArray more = forEver.repeated((1 << 20) / (forEver.size() + 1));
        while (!more.isEmpty() && (process.bytesToWrite() > 0 || process.write(more) > 0)
               && process.waitForBytesWritten(-1)) { }
        process.closeWriteChannel();
        process.waitForFinished(-1);
        return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1, process.readAllStandardOutput(),
                process.readAllStandardError()};
    }

    QTemporaryDir m_folder;
};

QTEST_GUILESS_MAIN(LimitsTest)
#include "limitstest.moc"
