#include "core/base/files.h"
#include "tests/documents/samples.h"
#include "tests/support/commandline.h"
#include "tests/support/testing.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>

using namespace core;

namespace {

QStringList matchesIn(const QString& text, const QString& pattern)
{
    QStringList found;
    for (const auto& match : QRegularExpression(pattern, QRegularExpression::MultilineOption).globalMatch(text)) {
        found << match.captured(1);
    }
    return found;
}

QString helpOf(const QString& command)
{
    return QString::fromUtf8(runCli(u"."_s, command + " --help"_L1).out);
}

QStringList commands()
{
    return matchesIn(helpOf({}), uR"(^  ([a-z][\w-]*)(?:  |$))"_s);
}

QStringList optionsOf(const QString& command)
{
    return matchesIn(helpOf(command), uR"(^  (?:-\w, )?(--[\w-]+))"_s);
}

} // namespace

/// What `cmake --install` installs, judged by the programs that will read it.
class PackagingTest : public QObject {
    Q_OBJECT

    QString share(const char* path) const { return m_prefix.filePath("share/"_L1 + QLatin1String(path)); }

    /// Its status, and all that it printed. It runs in a folder with a project and a document.
    std::pair<int, QString> run(const QString& program, const QStringList& arguments) const
    {
        QProcess process;
        process.setWorkingDirectory(m_home.path());
        process.setProcessChannelMode(QProcess::MergedChannels);
        process.start(program, arguments);
        const int status = process.waitForFinished(-1) ? process.exitCode() : -1;
        return {status, QString::fromUtf8(process.readAll())};
    }

    /// What bash offers after a line.
    QStringList offers(const QString& line) const
    {
        QStringList words = run(u"bash"_s, {fixturePath(u"packaging/complete.sh"_s), share(""), line})
                                .second.split(u'\n', Qt::SkipEmptyParts);
        words.sort();
        words.removeDuplicates();
        return words;
    }

    QTemporaryDir m_prefix;
    QTemporaryDir m_home;

private slots:
    void initTestCase()
    {
        qputenv("LANGUAGE", "en");
        const auto [status, output]
            = run(QStringLiteral(COUNTERSIGN_CMAKE),
                  {u"--install"_s, QStringLiteral(COUNTERSIGN_BUILD_DIR), u"--prefix"_s, m_prefix.path()});
        QVERIFY2(status == 0, qPrintable(output));
        VERIFY_OK(writeFile(m_home.filePath(u"pump manual.md"_s), "The pump shall stop."));
        QCOMPARE(runCli(m_home.path(), uR"(add pump.countersign "pump manual.md")"_s).status, 0);
        QVERIFY(commands().contains("learn-formula"_L1));
    }

    void theInstalledCommandFindsItsReaderOfPdfs()
    {
        const QString command = m_prefix.filePath(u"bin/countersign-cli"_s);
        const QStringList arguments{u"sentences"_s, m_prefix.filePath(u"pump.pdf"_s)};
        VERIFY_OK(writeFile(arguments.last(), makePdf({pdfLines(70, 300, "The pump shall stop.")})));
        QVERIFY(run(command, arguments).second.contains("The pump shall stop."_L1));

        QVERIFY(QFile::remove(m_prefix.filePath(u"libexec/countersign/countersign-pdf"_s)));
        QVERIFY(run(command, arguments).second.contains("Install Countersign again."_L1));
    }

    void validatorsHaveNoComplaint()
    {
        const std::pair silent(0, QString());
        QCOMPARE(run(u"desktop-file-validate"_s, {share("applications/countersign.desktop")}), silent);

        QStringList arguments{u"-Tlint"_s, u"-Wwarning"_s};
        for (const QFileInfo& page : QDir(share("man/man1")).entryInfoList(QDir::Files)) {
            arguments << page.filePath();
        }
        QCOMPARE(run(u"mandoc"_s, arguments), silent);

        const auto [status, output]
            = run(u"appstreamcli"_s,
                  {u"validate"_s, u"--no-net"_s, share("metainfo/local.countersign.Countersign.metainfo.xml")});
        QVERIFY2(status == 0, qPrintable(output));
    }

    void theDesktopKnowsOurFilesByNameAndByContent()
    {
        QCOMPARE(run(u"update-mime-database"_s, {share("mime")}).first, 0);
        qputenv("XDG_DATA_HOME", share("").toUtf8());
        const QByteArray record = R"({"sentence": "The pump shall stop.", "formula": "G stopped"})";
        QCOMPARE(runCli(m_home.path(), u"import pump.countersign - --reviewer Ada"_s, record).status, 0);
        const QTemporaryDir outbox;
        const QString review = outbox.filePath(u"ada.countersign-review"_s);
        QCOMPARE(runCli(m_home.path(), u"return pump.countersign --reviewer Ada -o \"%1\""_s.arg(review)).status, 0);
        const QString entry = *readTextFile(share("applications/countersign.desktop"));

        for (const auto& [path, name] :
             {std::pair(m_home.filePath(u"pump.countersign"_s), u"project"_s), std::pair(review, u"review"_s)}) {
            const QString type = "application/x-countersign-"_L1 + name;
            const QString nameless = outbox.filePath(name);
            const QString named = outbox.filePath("other."_L1 + QFileInfo(path).suffix());
            QVERIFY(QFile::copy(path, nameless));
            VERIFY_OK(writeFile(named, "?"));
            for (const QString& file : {nameless, named}) {
                const QString said = run(u"gio"_s, {u"info"_s, u"--attributes=standard::content-type"_s, file}).second;
                QVERIFY2(said.contains(type), qPrintable(said));
            }
            QVERIFY(entry.contains(type + u';'));
            QVERIFY(QFile::exists(share("icons/hicolor/scalable/mimetypes/") + QString(type).replace(u'/', u'-')
                                  + ".svg"_L1));
        }
    }

    void everyOptionIsInItsManualPageAndIsCompleted()
    {
        for (const QString& command : commands()) {
            QStringList options = optionsOf(command);
            const QString page = share("man/man1/countersign-cli-") + command + ".1"_L1;
            const QString shown = run(u"mandoc"_s, {u"-Tascii"_s, page}).second.remove(QRegularExpression(u".\b"_s));
            for (const QString& option : options) {
                QVERIFY2(shown.contains(option), qPrintable(command + u' ' + option));
            }
            options.sort();
            QCOMPARE(offers(u"countersign-cli %1 --"_s.arg(command)), options);
        }
    }

    void completes_data()
    {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* line, const char* expected) {
            QTest::newRow(line) << QString::fromLatin1(line) << QString::fromLatin1(expected);
        };

        row("countersign-cli learn", "learn-concept,learn-formula");
        row("countersign-cli --reviewer add --json extr", "extract");
        row("countersign-cli add ", "pump.countersign");
        row("countersign-cli add --name first p", "pump.countersign");
        row("countersign-cli add pump.countersign p", "pump manual.md,pump.countersign");
        row("countersign-cli add pump.countersign a.md p", "pump manual.md,pump.countersign");
        row("countersign-cli extract pump.countersign --provider a", "anthropic,azure");
        row("countersign-cli extract pump.countersign --provider=o", "ollama,openai");
        row("countersign-cli extract --method=two-stage p", "pump.countersign");
        row("countersign-cli extract pump.countersign --runs ", "");
        row("countersign-cli prompts pump.countersign sec", "second-look");
        row("countersign-cli export pump.countersign -o p", "pump manual.md,pump.countersign");
        row("countersign-cli models ", "--base-url,--help,--json,--provider,--reviewer,-h");
        row("countersign --rev", "--reviewer");
        row("countersign pump.countersign p", "pump manual.md,pump.countersign");
    }

    void completes()
    {
        QFETCH(const QString, line);
        QFETCH(const QString, expected);
        QCOMPARE(offers(line).join(u','), expected);
    }

    void theManualAgreesWithTheHelp()
    {
        const QString manual = *readTextFile(share("doc/countersign/docs/command-line.md"));
        const QStringList all = commands();
        int checked = 0;
        for (const QString& command : all) {
            const QStringList uses
                = matchesIn(manual, uR"((?:`|^countersign-cli )%1((?: [^`\n]*)?)(?:`|$))"_s.arg(command));
            QVERIFY2(!uses.isEmpty(), qPrintable("docs/command-line.md does not name "_L1 + command));
            const QStringList options = optionsOf(command);
            for (const QString& option : matchesIn(uses.join(u' '), uR"((--[\w-]+))"_s)) {
                QVERIFY2(options.contains(option), qPrintable(command + " has no "_L1 + option));
                ++checked;
            }
        }
        QVERIFY(checked > 0);
    }

    void namesWhatIsWrongWithTheArguments_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QByteArray>("cause");
        const auto row = [](const char* arguments, const char* cause) {
            QTest::newRow(cause) << QString::fromLatin1(arguments) << QByteArray(cause);
        };

        row("--json", "Name a command.");
        row("extract p", "missing: --name, --provider.");
        row("extract p --nmae first", "does not take \"--nmae\".");
        row("check a b", "does not take \"b\".");
        row("check a --step", "--step needs a value.");
        row("check a --step 1s --step 2s", "--step may be given only once.");
        row("models --provider open", "not one of: openai, anthropic");
        row("extract p --name a --provider rules --runs 2.5", "not a whole number from 1 to 25.");
    }

    void namesWhatIsWrongWithTheArguments()
    {
        QFETCH(const QString, arguments);
        QFETCH(const QByteArray, cause);
        const Output output = runCli(m_home.path(), arguments);
        QCOMPARE(output.status, 2);
        QVERIFY2(output.err.contains(cause), output.err.constData());
    }
};

QTEST_GUILESS_MAIN(PackagingTest)
#include "packagingtest.moc"
