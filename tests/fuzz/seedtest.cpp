#include "core/base/files.h"
#include "core/base/text.h"
#include "tests/fuzz/targets.h"
#include "tests/support/testing.h"

#include <QDir>
#include <QTest>

using Target = bool (*)(const QByteArray&);
Q_DECLARE_METATYPE(Target)

/// Replays what the fuzzers start from, and with it every input that once failed.
class SeedTest : public QObject {
    Q_OBJECT

private slots:
    void keepsItsProperties_data()
    {
        QTest::addColumn<Target>("target");
        QTest::addColumn<QString>("path");

        const std::initializer_list<std::pair<const char*, Target>> targets
            = {{"formulas", fuzz::formulas}, {"rst", fuzz::rst},       {"replies", fuzz::replies},
               {"ulog", fuzz::ulog},         {"traces", fuzz::traces}, {"exchange", fuzz::exchange},
               {"others", fuzz::others}};
        for (const auto& [name, target] : targets) {
            const QFileInfoList seeds
                = QDir(fixturePath("fuzz/seeds/"_L1 + QLatin1String(name))).entryInfoList(QDir::Files);
            QVERIFY2(!seeds.isEmpty(), name);
            for (const QFileInfo& seed : seeds) {
                QTest::addRow("%s/%s", name, qPrintable(seed.fileName())) << target << seed.filePath();
            }
        }
    }

    /// A seed that is refused reaches little code, so only one that is named so may be.
    void keepsItsProperties()
    {
        QFETCH(const Target, target);
        QFETCH(const QString, path);
        const auto bytes = core::readFile(path);
        VERIFY_OK(bytes);

        QCOMPARE(target(*bytes), !QFileInfo(path).fileName().startsWith("refused-"_L1));
    }
};

QTEST_GUILESS_MAIN(SeedTest)
#include "seedtest.moc"
