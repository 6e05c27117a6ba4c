#include "core/project/backups.h"
#include "core/project/courier.h"
#include "tests/support/deskwindow.h"

using namespace core;

/// Each test starts with Ada's project, and with a review that Ben has returned.
class BackupsWindowTest : public DeskWindowTest {
    Q_OBJECT

    QString review() const { return m_desk->path(u"ben.countersign-review"_s); }
    bool hasBensWork() const { return m_driver->navigator().record().roster().allFinished(); }

    void showBackups() const
    {
        (*m_driver->window().findChild<app::Actions*>())[app::Command::Backups]->trigger();
        m_driver->settle();
    }

    void merge() const
    {
        m_driver->window().open({review()});
        m_driver->settle();
        m_driver->press("Return");
    }

private slots:
    void init()
    {
        m_desk = std::make_unique<Desk>();
        m_desk->accept(0, u"G pump_on"_s);
        m_desk->finish();
        Desk ben(*m_desk, u"Ben"_s);
        ben.finish();
        must(writeReview(review(), must(Courier(ben.workspace()).packOwn())));
        openWindow();
    }

    void takesAMergeBackAndThenTheRestore()
    {
        merge();
        QVERIFY(hasBensWork());

        showBackups();
        m_driver->press("Return");
        VERIFY_SHOWN(*m_driver, "kept as backup 2"_L1);
        m_driver->press("Esc");
        QCOMPARE(m_driver->session().view().viewer(), u"Ada"_s);
        QVERIFY(m_driver->session().isWritable() && !hasBensWork());

        showBackups();
        m_driver->press("Return Esc");
        QVERIFY(hasBensWork());
    }

    void saysWhyAMergeWasNotBackedUpAndTriesAgain()
    {
        const QString obstacle = m_desk->write(u"project.countersign.backups"_s, {});

        merge();

        VERIFY_SHOWN(*m_driver, "No backup could be made"_L1);
        QVERIFY(!hasBensWork());
        QVERIFY(QFile::remove(obstacle));
        m_driver->press("Return");
        QVERIFY(hasBensWork());
    }

    void offersABackupWhenItRefusesADamagedProject()
    {
        showBackups();
        VERIFY_SHOWN(*m_driver, "There are no backups yet"_L1);
        m_driver->press("Alt+B");
        VERIFY_SHOWN(*m_driver, backupFolder(m_desk->path()));
        m_driver->press("Esc Ctrl+W");
        QVERIFY(QFile::resize(m_desk->path(), 9000));

        m_driver->open(m_desk->path(), u"Ada"_s);
        VERIFY_SHOWN(*m_driver, "damaged or cut off"_L1);
        m_driver->press("Return");
        VERIFY_SHOWN(*m_driver, "The damaged file is kept"_L1);
        m_driver->press("Esc");

        QCOMPARE(m_driver->state(0), CardState::Edited);
    }

    void asksWhoIsReviewingAfterAnOpeningWasStopped()
    {
        m_driver->press("Ctrl+W");
        // Both workers are kept busy, so that the opening cannot end before it is stopped.
        app::Job& job = m_driver->window().findChild<app::Activity*>()->job();
        const auto gate = std::make_shared<QSemaphore>();
        for (int worker = 0; worker < 2; ++worker) {
            job.start([gate](const std::stop_token&) { return gate->tryAcquire(1, 20'000); }, [](bool) {});
        }
        m_driver->window().presetReviewer(u"Ada"_s);
        m_driver->window().open({m_desk->path()});
        job.requestStop();
        gate->release(2);
        m_driver->settle();
        QVERIFY(!m_driver->window().session());

        m_driver->window().open({m_desk->path()});
        m_driver->settle();

        QVERIFY(!m_driver->window().session());
        VERIFY_SHOWN(*m_driver, "Who is reviewing?"_L1);
    }

    void aChangeWaitsForTheMergeThatIsBeingStored()
    {
        app::Session& session = m_driver->session();
        const Change comment = addComment(m_driver->navigator().record(), 0, u"Meanwhile"_s);
        std::optional<bool> merged;

        session.merge(std::make_shared<Parcel>(must(readParcel(review()))), this,
                      [&](const Result<>& result) { merged = result.hasValue(); });
        QVERIFY(!merged && !hasBensWork());
        VERIFY_OK(session.record(comment));

        QVERIFY(merged == true && hasBensWork());
        const Workspace reader = must(Workspace::open(m_desk->path(), Access::Read, u"Ada"_s));
        QCOMPARE(reader.past().size(), session.workspace().past().size());
        QCOMPARE(commentsOn(reader.view().documents().front(), {0}).size(), 1U);
    }
};

QTEST_MAIN(BackupsWindowTest)
#include "backupswindowtest.moc"
