#include "tests/reliability/mishaps.h"
#include "tests/support/testing.h"

#include <QTemporaryDir>

/// A few rounds of what the benchmarks "kills" and "full-disk" do a thousand times.
class SurvivalTest : public QObject {
    Q_OBJECT

    static void addRows(const QStringList& names)
    {
        QTest::addColumn<QString>("name");
        for (const QString& name : names) {
            QTest::newRow(qPrintable(name)) << name;
        }
    }

private slots:
    void aKillLosesNothing_data() { addRows(changingTrials() << u"restore"_s); }

    void aKillLosesNothing()
    {
        QFETCH(const QString, name);
        const QTemporaryDir disk;
        const auto trial = trialNamed(name);

        for (const Mishap mishap : {Mishap::Kill, Mishap::KillInTransaction}) {
            if (mishap == Mishap::Kill || changingTrials().contains(name)) {
                const Toll toll = inflict(*trial, mishap, 2, disk.path(), 1);

                QVERIFY2(toll.losses.isEmpty(), qPrintable(toll.losses.join(u'\n')));
                QCOMPARE(toll.struck, 2);
            }
        }
    }

    void runningOutOfRoomHarmsNothing_data() { addRows(changingTrials() + writingTrials()); }

    void runningOutOfRoomHarmsNothing()
    {
        QFETCH(const QString, name);
        const QTemporaryDir disk;

        const Toll toll = inflict(*trialNamed(name), Mishap::SizeLimit, 3, disk.path(), 2);

        QVERIFY2(toll.losses.isEmpty(), qPrintable(toll.losses.join(u'\n')));
        QCOMPARE(toll.struck, 3);
    }
};

QTEST_GUILESS_MAIN(SurvivalTest)
#include "survivaltest.moc"
