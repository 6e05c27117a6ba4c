#include "core/base/files.h"
#include "tests/support/desk.h"
#include "tests/support/testing.h"

#include <QRandomGenerator>

#include <csignal>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace core;

namespace {

/// Runs `work` in a child process, which may give up rights. Its result is the exit status.
pid_t spawn(const std::function<bool()>& work)
{
    const pid_t child = fork();
    if (child == 0) {
        _exit(work() ? 0 : 1);
    }
    return child;
}

bool succeeds(pid_t child)
{
    int status = 0;
    return waitpid(child, &status, 0) == child && WIFEXITED(status) && WEXITSTATUS(status) == 0;
}

Change comment(const Workspace& workspace, const QString& text)
{
    return addComment(workspace.view().documents().front(), 0, text);
}

} // namespace

class StoreTest : public QObject {
    Q_OBJECT

private slots:
    void opensWholeWhenCopiedAlone()
    {
        Desk desk;
        desk.accept(0, u"G(request → F[0,3] pump_on)"_s, {{u"request"_s, u"somebody asks 💧"_s}});
        const Event stored = *desk.card(0).work.event;
        QVERIFY(QFile::copy(desk.path(), desk.path(u"copy"_s)));

        const Workspace copy = must(Workspace::open(desk.path(u"copy"_s), Access::Read, u"Ada"_s));

        QCOMPARE(copy.view().documents().front().content(), desk.document().content());
        QCOMPARE(*copy.view().standing(stored.subject), stored);
    }

    void refusesASecondWriterButNotAReader()
    {
        Desk desk;
        QVERIFY(QFile::link(desk.path(), desk.path(u"link"_s)));

        QCOMPARE(Project::open(desk.path(), Access::Write).error().code, ErrorCode::InUse);
        QCOMPARE(Project::open(desk.path(u"link"_s), Access::Write).error().code, ErrorCode::InUse);
        Workspace reader = must(Workspace::open(desk.path(), Access::Read, u"Ada"_s));
        QCOMPARE(reader.commit(comment(reader, u"no"_s)).error().code, ErrorCode::ReadOnly);
    }

    void takesOverALockWhoseProcessDiedBeforeItSigned()
    {
        Desk desk;
        desk.close();
        desk.write(u"project.countersign.lock"_s, {});
        desk.write(u"project.countersign.lock.rmlock"_s, {});

        VERIFY_OK(Project::open(desk.path(), Access::Write));
    }

    void leavesALockFromAnotherMachine()
    {
        Desk desk;
        desk.close();
        desk.write(u"project.countersign.lock"_s, "7\ncountersign\nanother-desk\n");

        QVERIFY(Project::open(desk.path(), Access::Write).error().message.contains("process 7 on another-desk"_L1));
    }

    void refusesToWriteBehindAWriterThatGotPastTheLock()
    {
        Desk desk;
        QVERIFY(QFile::remove(desk.path() + ".lock"_L1));
        Workspace other = must(Workspace::open(desk.path(), Access::Write, u"Ada"_s));
        VERIFY_OK(other.commit(comment(other, u"first"_s)));

        QCOMPARE(desk.workspace().commit(comment(desk.workspace(), u"second"_s)).error().code, ErrorCode::InUse);
    }

    void leavesOtherFilesAlone_data()
    {
        Desk desk;
        const QByteArray whole = must(readFile(desk.path()));
        constexpr int userVersionByte = 63;
        constexpr int applicationIdByte = 71;
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<ErrorCode>("code");

        QTest::newRow("a document") << QByteArray("# Manual\n\nThe pump runs.\n").repeated(50) << ErrorCode::Damaged;
        QTest::newRow("cut off") << whole.chopped(4096) << ErrorCode::Damaged;
        QTest::newRow("a changed word") << QByteArray(whole).replace("exceeds 2 m", "exceeds 3 m")
                                        << ErrorCode::Damaged;
        QTest::newRow("another program's")
            << QByteArray(whole).replace(applicationIdByte, 1, "x") << ErrorCode::Damaged;
        QTest::newRow("newer") << QByteArray(whole).replace(userVersionByte, 1, "\x02") << ErrorCode::NewerFormat;
    }

    void leavesOtherFilesAlone()
    {
        QFETCH(const QByteArray, bytes);
        QFETCH(const ErrorCode, code);
        const Desk desk;
        const QString path = desk.write(u"other"_s, bytes);

        const auto opened = Project::open(path, Access::Create);

        QVERIFY(!opened);
        QCOMPARE(opened.error().code, code);
        QVERIFY(opened.error().message.contains(path));
        QCOMPARE(must(readFile(path)), bytes);
    }

    void damageNeverPassesForOtherWork()
    {
        Desk desk;
        std::vector<Event> stored;
        for (int sentence = 0; sentence < 6; ++sentence) {
            desk.accept(sentence, u"G(a → F b)"_s);
            stored.push_back(*desk.card(sentence).work.event);
        }
        const QByteArray whole = must(readFile(desk.path()));
        QRandomGenerator random(1);
        int refused = 0;
        for (int round = 0; round < 400; ++round) {
            QByteArray bytes = whole;
            bytes[random.bounded(int(bytes.size()))] ^= char(1 + random.bounded(255));
            QFile file(desk.path(u"damaged"_s));
            QVERIFY(file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.flush());

            const auto opened = Workspace::open(file.fileName(), Access::Read, u"Ada"_s);

            refused += opened ? 0 : 1;
            for (const Event& event : opened ? stored : std::vector<Event>()) {
                QVERIFY(opened->view().standing(event.subject));
                QCOMPARE(*opened->view().standing(event.subject), event);
            }
        }
        QVERIFY(refused > 0);
    }

    void readsButDoesNotWriteInAReadOnlyFolder()
    {
        Desk desk;
        desk.close();
        const QString folder = QFileInfo(desk.path()).absolutePath();
        const auto restore
            = qScopeGuard([folder, before = QFile::permissions(folder)] { QFile::setPermissions(folder, before); });
        QVERIFY(QFile::setPermissions(desk.path(),
                                      QFile::ReadOwner | QFile::WriteOwner | QFile::ReadOther | QFile::WriteOther));
        QVERIFY(QFile::setPermissions(folder, QFile::ReadOwner | QFile::ExeOwner | QFile::ReadOther | QFile::ExeOther));

        QVERIFY(succeeds(spawn([&] {
            constexpr uid_t nobody = 65534; // Permissions do not bind root.
            if (getuid() == 0 && (setgid(nobody) != 0 || setuid(nobody) != 0)) {
                return false;
            }
            const auto writer = Project::open(desk.path(), Access::Write);
            return !writer && writer.error().code == ErrorCode::ReadOnly && Project::open(desk.path(), Access::Read);
        })));
    }

    void aChangeThatDoesNotFitChangesNothing()
    {
        Desk desk;
        desk.close();

        QVERIFY(succeeds(spawn([&] {
            Workspace workspace = must(Workspace::open(desk.path(), Access::Write, u"Ada"_s));
            const rlimit room{rlim_t(QFileInfo(desk.path()).size()), RLIM_INFINITY};
            const rlimit plenty{RLIM_INFINITY, RLIM_INFINITY};
            return std::signal(SIGXFSZ, SIG_IGN) != SIG_ERR && setrlimit(RLIMIT_FSIZE, &room) == 0
                && !workspace.commit(comment(workspace, QString(100'000, u'x')))
                && workspace.view().documents().front().at(0).isEmpty() && setrlimit(RLIMIT_FSIZE, &plenty) == 0
                && workspace.commit(comment(workspace, u"fits"_s));
        })));

        desk.sitDown(u"Ada"_s);
        QCOMPARE(desk.card(0).comments.size(), 1U);
        QCOMPARE(desk.card(0).comments.front().text, u"fits"_s);
    }
};

QTEST_GUILESS_MAIN(StoreTest)
#include "storetest.moc"
