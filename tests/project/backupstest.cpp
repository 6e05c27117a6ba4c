#include "core/base/files.h"
#include "core/base/json.h"
#include "core/project/courier.h"
#include "core/project/restoring.h"
#include "core/project/upgrade.h"
#include "tests/support/commandline.h"
#include "tests/support/desk.h"
#include "tests/support/testing.h"

#include <QDir>

using namespace core;

namespace {

std::vector<Event> eventsIn(const QString& path)
{
    return must(readParcel(path)).change.events;
}

QString listed(const Desk& desk)
{
    QStringList words;
    for (const Backup& backup : backupsOf(desk.path())) {
        words << QString::number(backup.number) + u' ' + causeName(backup.cause);
    }
    return words.join(", "_L1);
}

void mergeAComment(Desk& ada, Desk& ben)
{
    ben.commit(addComment(ben.document(), 0, u"Once more"_s));
    ada.mergeReviewOf(ben);
}

Result<std::optional<Backup>> restoreNumber(Desk& desk, int number, const QString& reviewer = u"Ada"_s)
{
    desk.close();
    const std::vector<Backup> backups = backupsOf(desk.path());
    auto replaced = restore(desk.path(), *std::ranges::find(backups, number, &Backup::number), reviewer);
    desk.sitDown(u"Ada"_s);
    return replaced;
}

Result<> addNotes(Database& database)
{
    const auto made = database.run("CREATE TABLE notes AS SELECT count(*) AS n FROM events");
    return made ? database.run("PRAGMA user_version = 2") : made;
}

Result<> doubleNotes(Database& database)
{
    const auto made = database.run("UPDATE notes SET n = 2 * n");
    return made ? database.run("PRAGMA user_version = 3") : made;
}

Result<Database> upgradedBy(const Desk& desk, Access access, const std::vector<UpgradeStep>& steps)
{
    return upgraded(must(Database::open(desk.path(), Database::Missing::Fail)), desk.path(), access, steps);
}

} // namespace

class BackupsTest : public QObject {
    Q_OBJECT

private slots:
    void aMergeIsBackedUpAndARestoreCanBeTakenBack()
    {
        Desk ada;
        Desk ben(ada, u"Ben"_s);
        ada.accept(0, u"G pump_on"_s);
        const auto before = eventsIn(ada.path());
        mergeAComment(ada, ben);
        QCOMPARE(ada.mergeReviewOf(ben), 0);
        QCOMPARE(listed(ada), u"1 merge"_s);
        const Backup backup = backupsOf(ada.path()).front();
        QVERIFY(!QFile::permissions(backup.path).testFlag(QFile::WriteOwner));
        QVERIFY(std::abs(backup.time.secsTo(QDateTime::currentDateTime())) < 600);
        ada.accept(1, u"F valve_open"_s);
        const auto after = eventsIn(ada.path());

        VERIFY_OK(restoreNumber(ada, 1));
        QVERIFY(eventsIn(ada.path()) == before);
        QVERIFY(QFile::permissions(ada.path()).testFlag(QFile::WriteOwner));
        QCOMPARE(listed(ada), u"2 restore, 1 merge"_s);

        VERIFY_OK(restoreNumber(ada, 2));
        QVERIFY(eventsIn(ada.path()) == after);
    }

    void noMergeWithoutABackup()
    {
        Desk ada;
        const Desk ben(ada, u"Ben"_s);
        ada.write(u"project.countersign.backups"_s, "A file is in the folder's way.");
        const auto before = eventsIn(ada.path());

        const auto merged = Courier(ada.workspace()).merge(must(readParcel(ben.path())));

        QVERIFY(merged.error().message.startsWith("No backup could be made in "_L1 + backupFolder(ada.path())));
        QVERIFY(eventsIn(ada.path()) == before);
    }

    void prunesOnlyWhatTheProjectStillHolds()
    {
        Desk ada;
        Desk ben(ada, u"Ben"_s);
        const auto mergeOften = [&] {
            for (int count = 0; count < keptMergeBackups + 1; ++count) {
                mergeAComment(ada, ben);
            }
        };
        const Desk other;
        QVERIFY(QDir().mkdir(backupFolder(ada.path())));
        QVERIFY(QFile::copy(other.path(), backupFolder(ada.path()) + "/1-merge-2020-01-01T00-00-00Z.countersign"_L1));
        VERIFY_OK(backUp(ada.path(), Backup::Cause::Request));

        mergeOften();
        QVERIFY2(listed(ada).endsWith("5 merge, 4 merge, 2 request, 1 merge"_L1), qPrintable(listed(ada)));
        QVERIFY(restoreNumber(ada, 1).error().message.contains("another project"_L1));

        VERIFY_OK(restoreNumber(ada, 4));
        mergeOften();
        QVERIFY2(listed(ada).contains("16 merge, 14 restore, 13 merge"_L1), qPrintable(listed(ada)));
        QCOMPARE(backupsOf(ada.path()).size(), 2U * keptMergeBackups + 3);
    }

    void aRestoreReopensNoBlindPass()
    {
        Desk ada;
        Desk ben(ada, u"Ben"_s);
        ada.accept(0, u"G pump_on"_s);
        VERIFY_OK(backUp(ada.path(), Backup::Cause::Request));
        ada.finish();
        ben.accept(0, u"F pump_on"_s);
        ben.finish();
        ada.mergeReviewOf(ben);
        QCOMPARE(ada.card(0).others.size(), 1U);

        for (const QString& asker : {u"Ada"_s, QString()}) {
            QVERIFY(restoreNumber(ada, 1, asker).error().message.contains("Ada is still reviewing manual blind"_L1));
        }
        QCOMPARE(listed(ada), u"2 merge, 1 request"_s);

        VERIFY_OK(restoreNumber(ada, 2));
        QVERIFY(ada.card(0).others.empty());
        QCOMPARE(ada.document().roster().finished, QStringList{u"Ada"_s});
        // Nor does it in two steps.
        QVERIFY(!restoreNumber(ada, 1).hasValue());
    }

    void refusesADamagedBackupAndAProjectInUse()
    {
        Desk desk;
        const Backup backup = must(backUp(desk.path(), Backup::Cause::Request));
        QCOMPARE(restore(desk.path(), backup, {}).error().code, ErrorCode::InUse);
        const QByteArray changed = must(readFile(backup.path)).replace("exceeds 2 m", "exceeds 3 m");
        removeBackup(backup);
        VERIFY_OK(writeFile(backup.path, changed));

        QCOMPARE(restoreNumber(desk, 1).error().code, ErrorCode::Damaged);
        QCOMPARE(listed(desk), u"1 request"_s);
    }

    void theCommandLineOffersABackupForALostProject_data()
    {
        QTest::addColumn<int>("bytesLeft");
        QTest::newRow("cut off") << 9000;
        QTest::newRow("emptied") << 0;
        QTest::newRow("deleted") << -1;
    }

    void theCommandLineOffersABackupForALostProject()
    {
        QFETCH(const int, bytesLeft);
        Desk desk;
        desk.accept(0, u"G pump_on"_s);
        desk.close();
        const auto run = [&](const char* arguments) { return runCli(desk.path({}), QString::fromLatin1(arguments)); };
        QVERIFY(run("backups project.countersign --json").json()["backups"].empty());
        QVERIFY(run("backups project.countersign --make --json").json()["backups"][0]["cause"] == "request");
        const QByteArray rest = must(readFile(desk.path())).left(bytesLeft);
        QVERIFY(bytesLeft < 0 ? QFile::remove(desk.path()) : QFile::resize(desk.path(), bytesLeft));

        const Output refusal = run("export project.countersign --reviewer Ada");
        QCOMPARE(refusal.status, 2);
        QVERIFY2(refusal.err.contains("countersign-cli restore \"project.countersign\" 1"), refusal.err);
        QCOMPARE(run("restore project.countersign 7").status, 2);
        const Json replaced = run("restore project.countersign 1 --json").json()["replaced"];

        QCOMPARE(run("export project.countersign --reviewer Ada").field("formula"), QStringList{u"G pump_on"_s});
        QCOMPARE(listed(desk), bytesLeft < 0 ? u"1 request"_s : u"2 damaged, 1 request"_s);
        QVERIFY(bytesLeft < 0 ? replaced.is_null() : must(readFile(textOf(replaced, "file"))) == rest);
    }

    void anUpgradeRunsTheStepsThatAreDueAfterABackup()
    {
        const Desk desk;
        const auto events = eventsIn(desk.path());

        QCOMPARE(must(must(upgradedBy(desk, Access::Write, {addNotes})).number("SELECT n FROM notes")), 2);
        QVERIFY(eventsIn(backupsOf(desk.path()).at(0).path) == events);
        for (int opening = 0; opening < 2; ++opening) {
            Database database = must(upgradedBy(desk, Access::Write, {addNotes, doubleNotes}));
            QCOMPARE(must(database.number("SELECT n FROM notes")), 4);
            QCOMPARE(listed(desk), u"2 upgrade, 1 upgrade"_s);
        }
        QCOMPARE(upgradedBy(desk, Access::Write, {addNotes}).error().code, ErrorCode::NewerFormat);
    }

    void anUpgradeThatFailsOrOnlyReadsChangesNothing()
    {
        const Desk desk;
        const QByteArray before = must(readFile(desk.path()));
        const UpgradeStep failing = [](Database&) -> Result<> { return Error{ErrorCode::DiskFull}; };

        QCOMPARE(must(must(upgradedBy(desk, Access::Read, {addNotes})).number("SELECT n FROM notes")), 2);
        QCOMPARE(listed(desk), QString());
        QCOMPARE(upgradedBy(desk, Access::Write, {addNotes, failing}).error().code, ErrorCode::DiskFull);

        QCOMPARE(must(readFile(desk.path())), before);
    }
};

QTEST_GUILESS_MAIN(BackupsTest)
#include "backupstest.moc"
