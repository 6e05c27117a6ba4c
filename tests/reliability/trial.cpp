#include "tests/reliability/trial.h"

#include "core/base/files.h"
#include "core/base/json.h"
#include "core/documents/reader.h"
#include "core/project/backups.h"
#include "core/project/courier.h"
#include "core/tables/zip.h"
#include "tests/support/commandline.h"
#include "tests/support/desk.h"
#include "tests/support/replayserver.h"
#include "tests/support/testing.h"

#include <QDirIterator>
#include <QProcess>

using namespace core;
using namespace std::chrono_literals;

namespace {

constexpr int sentences = 800;

void copyFolder(const QDir& from, const QDir& to)
{
    for (QDirIterator files(from.path(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        const QString copy = to.filePath(from.relativeFilePath(files.next()));
        to.mkpath(QFileInfo(copy).path());
        QFile::copy(files.filePath(), copy);
    }
}

/// What a project's events say, without the ids, times and ports that differ from run to run.
Result<QStringList> eventsIn(const QString& path)
{
    const auto parcel = readParcel(path);
    if (!parcel) {
        return parcel.error();
    }
    QStringList lines;
    for (const Event& event : parcel->change.events) {
        if (event.kind != Kind::Run) {
            const bool isCard = isDecision(event.kind) || event.kind == Kind::Proposal;
            lines << u"%1 %2 %3 %4"_s.arg(kindName(event.kind), event.author, event.document.toString(),
                                          isCard ? QString::fromUtf8(event.body) : QString());
        }
    }
    lines.sort();
    return lines;
}

/// What a file holds, in a form that two runs share.
Result<QStringList> substanceOf(const QString& path)
{
    if (isProjectFile(path)) {
        return eventsIn(path);
    }
    const auto bytes = readFile(path);
    if (!bytes || !bytes->startsWith("PK")) {
        return bytes ? Result<QStringList>(QStringList(QString::fromUtf8(*bytes))) : bytes.error();
    }
    auto zip = ZipArchive::open(*bytes, path);
    if (!zip) {
        return zip.error();
    }
    QStringList parts;
    for (const QString& name : zip->names().filter(u"xl/"_s)) {
        const auto part = zip->read(name);
        parts << (part ? QString::fromUtf8(*part) : part.error().message);
    }
    return parts;
}

/// A command after which the file `target` is as it was, or else as the whole command leaves it.
class CommandTrial final : public Trial {
public:
    CommandTrial(const QString& arguments, QString target, const std::function<void(Desk&)>& setScene)
        : m_arguments(QProcess::splitCommand(arguments))
        , m_target(std::move(target))
        , m_desk(manual())
    {
        m_desk.accept(0, u"G decided_earlier"_s);
        setScene(m_desk);
        m_desk.close();
        const QTemporaryDir calm;
        copyFolder(m_desk.path({}), calm.path());
        m_project = must(eventsIn(m_desk.path()));
        m_before = must(substanceOf(calm.filePath(m_target)));
        const Output output = runCli(calm.path(), m_arguments);
        m_after = must(substanceOf(calm.filePath(m_target)));
        m_files = QDir(calm.path()).entryList(QDir::Files);
        m_backsUp = backupsOf(calm.filePath(project)).size() > backupsOf(m_desk.path()).size();
        if (output.status != 0 || (m_before == m_after && !m_backsUp)) {
            qFatal("%s did nothing: %s", qPrintable(arguments), output.err.constData());
        }
    }

    Command prepare(const QDir& folder, QRandomGenerator& /*random*/) override
    {
        copyFolder(m_desk.path({}), folder);
        return {commandLinePath(), m_arguments};
    }

    Result<int> judge(const QDir& folder, const Ending& ending) override
    {
        const auto opened = reopen(folder);
        const auto now = opened ? substanceOf(folder.filePath(m_target)) : opened.error();
        const auto backedUp = now ? hasNewBackup(folder) : now.error();
        if (!backedUp) {
            return backedUp.error();
        }
        const bool whole = *now == m_after && *backedUp == m_backsUp;
        if (!whole && (*now != m_before || (!ending.killed && ending.status == 0))) {
            return loss(u"%1 is half written, or has no backup"_s.arg(m_target));
        }
        if (!ending.killed && (whole != (ending.status == 0) || folder.entryList(QDir::Files) != m_files)) {
            return loss(u"a failure left something behind: %1"_s.arg(folder.entryList(QDir::Files).join(u' ')));
        }
        if (!whole) {
            const Output again = runCli(folder.path(), m_arguments);
            if (const auto then = substanceOf(folder.filePath(m_target));
                again.status != 0 || !then || *then != m_after) {
                return loss(u"it cannot be done again: %1"_s.arg(QString::fromUtf8(again.err)));
            }
        }
        return whole ? 1 : 0;
    }

private:
    static QString manual()
    {
        QString text;
        for (int sentence = 0; sentence < sentences; ++sentence) {
            text += u"Valve %1 opens.\n\n"_s.arg(sentence);
        }
        return text;
    }

    /// A backup that is listed must be whole.
    Result<bool> hasNewBackup(const QDir& folder) const
    {
        const std::vector<Backup> backups = backupsOf(folder.filePath(project));
        if (backups.size() == backupsOf(m_desk.path()).size()) {
            return false;
        }
        const auto events = backups.empty() ? loss(u"a backup is gone"_s) : eventsIn(backups.front().path);
        if (!events || *events != m_project) {
            return events ? loss(u"the backup is not the project as it was"_s) : events.error();
        }
        return true;
    }

    QStringList m_arguments;
    QString m_target;
    Desk m_desk;
    QStringList m_project;
    QStringList m_before;
    QStringList m_after;
    QStringList m_files;
    bool m_backsUp = false;
};

/// An extraction keeps whole replies, and goes on without asking for them again.
class ExtractionTrial final : public Trial {
public:
    ExtractionTrial()
        : m_server(replies())
    {
        for (int number = 1; number < 8; ++number) {
            m_desk.commit(m_desk.workspace().addition(
                u"part %1"_s.arg(number),
                must(parseDocument(u"Gate %1 opens. Then it shuts."_s.arg(number), DocumentFormat::Markdown))));
        }
        m_desk.accept(0, u"G decided_earlier"_s);
        m_desk.close();
        const QTemporaryDir calm;
        copyFolder(m_desk.path({}), calm.path());
        const Output output = runCli(calm.path(), argumentsFor(m_server));
        m_after = must(eventsIn(calm.filePath(project)));
        m_requests = m_server.requests().size();
        if (output.status != 0 || m_after.filter(u"proposal "_s).size() != 16) {
            qFatal("The extraction failed: %s%s", output.out.constData(), output.err.constData());
        }
    }

    Command prepare(const QDir& folder, QRandomGenerator& /*random*/) override
    {
        copyFolder(m_desk.path({}), folder);
        return {commandLinePath(), argumentsFor(m_server)};
    }

    Result<int> judge(const QDir& folder, const Ending& /*ending*/) override
    {
        const auto opened = reopen(folder);
        const auto kept = opened ? eventsIn(folder.filePath(project)) : opened.error();
        if (!kept) {
            return kept.error();
        }
        const qsizetype stored = kept->filter(u"annotation "_s).size() + kept->filter(u"conversion "_s).size();
        const ReplayServer server(replies()); // The first may still get a request from the dead program.
        const Output again = runCli(folder.path(), argumentsFor(server));
        if (const auto then = eventsIn(folder.filePath(project)); again.status != 0 || !then || *then != m_after) {
            return loss(u"continuing gives another run: %1"_s.arg(QString::fromUtf8(again.err)));
        }
        if (stored + server.requests().size() != m_requests) {
            return loss(u"%1 replies were kept, and %2 asked for again"_s.arg(stored).arg(server.requests().size()));
        }
        return int(stored);
    }

private:
    static ReplayServer::Handler replies()
    {
        const auto item = [](int sentence, const char* key, const char* value) {
            return Json{{"section-id", 0}, {"sentence-id", sentence}, {key, value}};
        };
        const auto both = [&](const char* key, const char* value) {
            return QString::fromUtf8(dumpJson(Json::array({item(0, key, value), item(1, key, value)})));
        };
        return ReplayServer::replaying({both("category", "system constraint")}, both("formula", "G F moving"), 2ms);
    }

    static QStringList argumentsFor(const ReplayServer& server)
    {
        return QProcess::splitCommand(
            u"extract %1 --name run --provider openai --model replay --plain --base-url %2"_s.arg(project,
                                                                                                  server.baseUrl()));
    }

    ReplayServer m_server;
    Desk m_desk;
    QStringList m_after;
    size_t m_requests = 0;
};

QByteArray records()
{
    QByteArray lines;
    for (int sentence = 0; sentence < sentences; ++sentence) {
        lines += dumpJson({{"sentence", u"Valve %1 opens."_s.arg(sentence)}, {"formula", u"F open_%1"_s.arg(sentence)}})
            + '\n';
    }
    return lines;
}

void reviewAll(Desk& desk)
{
    must(desk.import({Party::Role::Reviewer}, records()));
}

std::unique_ptr<Trial> command(const char* arguments, const QString& target, const std::function<void(Desk&)>& setScene)
{
    return std::make_unique<CommandTrial>(QString::fromLatin1(arguments).arg(Trial::project), target, setScene);
}

} // namespace

QStringList changingTrials()
{
    return {u"review"_s, u"extraction"_s, u"import"_s, u"merge"_s};
}

QStringList writingTrials()
{
    return {u"export"_s, u"workbook"_s, u"share"_s, u"return"_s, u"backup"_s, u"restore"_s};
}

std::unique_ptr<Trial> trialNamed(const QString& name)
{
    const QString project = Trial::project;
    if (name == "review"_L1) {
        return reviewTrial();
    }
    if (name == "extraction"_L1) {
        return std::make_unique<ExtractionTrial>();
    }
    if (name == "import"_L1) {
        return command("import %1 records.jsonl --document manual --reviewer Ada", project,
                       [](Desk& desk) { desk.write(u"records.jsonl"_s, records()); });
    }
    if (name == "merge"_L1) {
        return command("merge %1 ben.txt", project, [](Desk& desk) {
            Desk ben(desk, u"Ben"_s);
            reviewAll(ben);
            must(writeReview(desk.path(u"ben.txt"_s), must(Courier(ben.workspace()).packOwn())));
        });
    }
    if (name == "export"_L1) {
        return command("export %1 --reviewer Ada -o old.csv", u"old.csv"_s,
                       [](Desk& desk) { desk.write(u"old.csv"_s, "An older export"); });
    }
    if (name == "workbook"_L1) {
        return command("export %1 --reviewer Ada -o old.xlsx", u"old.xlsx"_s, [](Desk& desk) {
            reviewAll(desk);
            desk.write(u"old.xlsx"_s, "An older export");
        });
    }
    if (name == "share"_L1) {
        return command("share %1 --for Ben --no-wait -o old.countersign", u"old.countersign"_s, [](Desk& desk) {
            must(writeProject(desk.path(u"old.countersign"_s), must(Courier(desk.workspace()).packFor(u"Ben"_s))));
            desk.propose(u"run"_s, {.sentences = {1}, .formulas = {u"F later"_s}});
        });
    }
    if (name == "return"_L1) {
        return command("return %1 --reviewer Ada -o old.txt", u"old.txt"_s, [](Desk& desk) {
            must(writeReview(desk.path(u"old.txt"_s), must(Courier(desk.workspace()).packOwn())));
            desk.accept(1, u"F later"_s);
        });
    }
    const auto backUpAndGoOn = [](Desk& desk) {
        must(backUp(desk.path(), Backup::Cause::Request));
        desk.accept(1, u"F later"_s);
    };
    Q_ASSERT(name == "backup"_L1 || name == "restore"_L1);
    return command(name == "backup"_L1 ? "backups %1 --make" : "restore %1 1", project, backUpAndGoOn);
}

Error loss(const QString& what)
{
    return {ErrorCode::Damaged, what};
}

Result<> reopen(const QDir& folder)
{
    const QString path = folder.filePath(Trial::project);
    const auto project = Project::open(path, Access::Write);
    auto database = project ? Database::open(path, Database::Missing::Fail) : project.error();
    if (!database) {
        return database.error();
    }
    return database->run("PRAGMA integrity_check", {}, [](const Database::Row& row) -> Result<> {
        const QString verdict = QString::fromUtf8(row.bytes(0));
        return verdict == "ok"_L1 ? Result<>(Done{}) : loss(verdict);
    });
}
