#include "core/base/files.h"
#include "core/base/text.h"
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
        QCOMPARE(runCapped(u"add p.countersign pump.md"_s).status, 0);
    }

    void refusesInput_data()
    {
        QTest::addColumn<Oversized>("input");
        for (const Oversized& input :
             oversizedDocuments() + oversizedArchives() + oversizedLogs() + otherOversizedInputs()) {
            QTest::newRow(input.name) << input;
        }
    }

    void refusesInput()
    {
        QFETCH(const Oversized, input);
        const QString command = QLatin1String(input.command);
        const QByteArray project = *core::readFile(m_folder.filePath(u"p.countersign"_s));
        if (input.forEver.isEmpty()) {
            const QString path = m_folder.filePath(command.section(u' ', -1));
            QFile file(path);
            QVERIFY(file.open(QIODevice::WriteOnly) && file.write(input.bytes()) >= 0);
            QVERIFY(file.resize(std::max(input.size, file.pos())));
        }

        const Output output
            = input.forEver.isEmpty() ? runCapped(command) : runCapped(command, input.bytes(), input.forEver);

        QVERIFY2((output.err + output.out).contains(input.refusal), describe(output));
        QCOMPARE(output.status, command.startsWith("check --strict"_L1) ? 1 : 2);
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
