#include "core/base/files.h"
#include "core/project/courier.h"
#include "tests/reliability/inventory.h"
#include "tests/reliability/showcase.h"
#include "tests/support/desk.h"
#include "tests/support/testing.h"

#include <QDir>

using namespace core;

namespace {

constexpr auto projectName = "project.countersign"_L1;
constexpr auto reviewName = "ben.countersign-review"_L1;
constexpr auto inventoryName = "inventory.txt"_L1;

QDir folderOf(int version)
{
    return {fixturePath(u"reliability/fixtures/format-%1"_s.arg(version))};
}

/// Writes what this version of the program would leave as its fixtures.
void writeFixtures(const QDir& folder)
{
    makeShowcase(folder.filePath(projectName), [](Voice, const QString& text) { return text; });
    Workspace workspace = must(Workspace::open(folder.filePath(projectName), Access::Read, u"Ben"_s));
    must(writeReview(folder.filePath(reviewName), must(Courier(workspace).packOwn())));
    must(writeFile(folder.filePath(inventoryName), inventoryOf(workspace).join(u'\n').toUtf8() + '\n'));
}

void compareWithInventory(Workspace& workspace, int version)
{
    const QStringList expected = must(readTextFile(folderOf(version).filePath(inventoryName))).trimmed().split(u'\n');
    const QStringList read = inventoryOf(workspace);
    const auto [ours, theirs] = std::ranges::mismatch(read, expected);
    QVERIFY2(ours == read.end() && theirs == expected.end(),
             qPrintable(u"Read: %1\nKept: %2"_s.arg(read.value(ours - read.begin()),
                                                    expected.value(theirs - expected.begin()))));
}

} // namespace

/// Files that earlier versions wrote. They are never made anew or changed: a new format, or a new kind of event, which
/// needs a new format, gets a folder of its own.
class KeptFormatsTest : public QObject {
    Q_OBJECT

    static void addVersions()
    {
        QTest::addColumn<int>("version");
        for (int version = 1; version <= formatVersion; ++version) {
            QTest::addRow("format %d", version) << version;
        }
    }

private slots:
    void thisFormatHasFixturesWithEveryKindOfEvent()
    {
        const QDir folder = folderOf(formatVersion);
        if (!folder.exists()) {
            QVERIFY(QDir().mkpath(folder.path()));
            writeFixtures(folder);
            QFAIL(qPrintable(u"There were no fixtures. Check and commit the new ones in "_s + folder.path()));
        }
        for (const QLatin1String name : {projectName, reviewName}) {
            const std::vector<Event> events = must(readParcel(folder.filePath(name))).change.events;
            for (int kind = 0; kind <= int(Kind::Withdraw); ++kind) {
                QVERIFY2(std::ranges::count(events, Kind(kind), &Event::kind) > 0, kindName(Kind(kind)).data());
            }
        }
    }

    void aProjectOpensWholeAndTakesMoreWork_data() { addVersions(); }

    void aProjectOpensWholeAndTakesMoreWork()
    {
        QFETCH(const int, version);
        const QTemporaryDir folder;
        const QString path = folder.filePath(projectName);
        VERIFY_OK(writeFile(path, must(readFile(folderOf(version).filePath(projectName)))));

        for (const Access access : {Access::Read, Access::Write}) {
            Workspace workspace = must(Workspace::open(path, access, u"Ben"_s));
            compareWithInventory(workspace, version);
            QCOMPARE(workspace.commit(addComment(workspace.view().documents().front(), 0, u"Years later"_s)).hasValue(),
                     access == Access::Write);
        }
    }

    void aReturnedReviewMergesWhole_data() { addVersions(); }

    void aReturnedReviewMergesWhole()
    {
        QFETCH(const int, version);
        const Parcel whole = must(readParcel(folderOf(version).filePath(projectName)));
        const Parcel review = must(readParcel(folderOf(version).filePath(reviewName)));
        // The project without a thing that the review is to bring.
        Parcel rest{whole.identity};
        std::ranges::copy_if(whole.change.events, std::back_inserter(rest.change.events), [](const Event& event) {
            return event.author != "Ben"_L1 || (event.audience == Audience::Author && event.document.isNull());
        });
        const QTemporaryDir folder;
        VERIFY_OK(writeProject(folder.filePath(projectName), rest));
        Workspace workspace = must(Workspace::open(folder.filePath(projectName), Access::Write, u"Ben"_s));

        VERIFY_OK(Courier(workspace).merge(review));

        compareWithInventory(workspace, version);
        QVERIFY(review.change.contents == whole.change.contents);
        QCOMPARE(must(Courier(workspace).merge(whole)), 0);
    }
};

QTEST_GUILESS_MAIN(KeptFormatsTest)
#include "keptformatstest.moc"
