#include "core/base/files.h"
#include "core/documents/reader.h"
#include "core/extraction/replyreader.h"
#include "tests/support/testing.h"

#include <QDir>

using namespace core;

namespace {

/// The numbers in a text, so that "2 seconds" has one in common with "F[0,2s]".
QSet<QString> numbersIn(const QString& text)
{
    static const QRegularExpression number(uR"((?<![\w])[1-9]\d*)"_s);
    QSet<QString> numbers;
    for (const auto& match : number.globalMatch(text)) {
        numbers << match.captured();
    }
    return numbers;
}

} // namespace

class ExampleTest : public QObject {
    Q_OBJECT

private slots:
    void everyOfferAttaches_data()
    {
        QTest::addColumn<QString>("run");
        QTest::newRow("model-a") << u":/example/model-a"_s;
        QTest::newRow("model-b") << u":/example/model-b"_s;
    }

    void everyOfferAttaches()
    {
        QFETCH(const QString, run);
        const auto manual = readDocument(u":/example/manual.md"_s);
        VERIFY_OK(manual);
        const SentenceMatcher matcher(*manual);
        const QFileInfoList files = QDir(run).entryInfoList(QDir::Files);
        QCOMPARE(files.size(), 4);

        QSet<int> marked;
        QSet<int> converted;
        int sharingANumber = 0;
        for (const QFileInfo& file : files) {
            const Reply reply = readReply(*manual, matcher, *readTextFile(file.filePath()));
            QCOMPARE(reply.problem, QString());
            QCOMPARE(reply.unmatched, QStringList());
            for (const Specification& offer : reply.offers) {
                const int sentence = offer.sentences.front();
                (reply.stage == Stage::Annotation ? marked : converted) << sentence;
                QVERIFY(reply.stage == Stage::Conversion || offer.category != Category::None);
                sharingANumber += numbersIn(manual->sentenceText(sentence).toString())
                                      .intersects(numbersIn(offer.formulas.value(0)));
            }
        }
        QCOMPARE(converted, marked);
        // The replies go by ids, so an edit to the manual could shift them to other sentences that exist.
        QCOMPARE(manual->sentenceCount(), 60);
        QVERIFY(sharingANumber >= 12);
    }
};

QTEST_GUILESS_MAIN(ExampleTest)
#include "exampletest.moc"
