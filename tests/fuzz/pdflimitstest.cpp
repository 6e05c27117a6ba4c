#include "core/documents/excerpt.h"
#include "core/documents/pdfpages.h"
#include "tests/documents/outline.h"
#include "tests/documents/samples.h"
#include "tests/fuzz/pdfbombs.h"

#include <QFile>

#include <csignal>
#include <thread>

using namespace core;
using namespace core::pdf;
using namespace std::chrono_literals;

namespace {

constexpr qint64 megabyte = 1 << 20;
constexpr Limits small{100ms, 60s, 256 * megabyte};
constexpr Limits patient{60s, 60s, 256 * megabyte};

template <typename T>
QString refusalOf(const Result<T>& result, ErrorCode code = ErrorCode::TooLarge)
{
    return result ? u"Accepted"_s : (result.error().code == code ? QString() : u"Other: "_s) + result.error().message;
}

} // namespace

/// With small limits, to be quick. LimitsTest reaches the real ones.
class PdfLimitsTest : public QObject {
    Q_OBJECT

private slots:
    void refusesBomb_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        for (const PdfBomb& bomb : pdfBombs()) {
            QTest::newRow(bomb.name) << bomb.bytes;
        }
    }

    void refusesBomb()
    {
        QFETCH(const QByteArray, bytes);
        const QString refusal = refusalOf(readPages(bytes, small, {}));
        QVERIFY2(refusal.contains("unpacks to more than"_L1), qPrintable(refusal));
    }

    void limitsMemory()
    {
        QCOMPARE(
            refusalOf(readPages(pdfOfSavedStates(), patient, {})),
            u"Page 1 unpacks to more than can be read within the limit of 256 MB of memory. Add the document without that page."_s);
    }

    void givesEachPageItsOwnTime() { VERIFY_OK(readPages(pdfOfSharedContents(80), small, {})); }

    void limitsAllPagesTogether()
    {
        QCOMPARE(refusalOf(readPages(pdfOfSharedContents(2000), {60s, 600ms, small.memory}, {})),
                 u"It unpacks to more than can be read within the limit of 1 s."_s);
    }

    void limitsWords()
    {
        const QByteArray bytes = makePdf(QList<PdfPage>(10, pdfLines(70, 100, "The pump shall stop.")));
        VERIFY_OK(readPages(bytes, small, {}, 40));
        QVERIFY(refusalOf(readPages(bytes, small, {}, 39)).contains("39 words"_L1));
    }

    void limitsDrawing()
    {
        const auto file = File::open(pdfOfAHugePicture(), small, {});
        VERIFY_OK(file);
        VERIFY_OK(file->words(2));
        const QString refusal = refusalOf(file->draw(2, 100));
        QVERIFY2(refusal.startsWith("Page 2 unpacks"_L1), qPrintable(refusal));
        QCOMPARE(refusalOf(file->words(1)), refusal);
    }

    void showsWhyASourcePageIsNotDrawn()
    {
        const Document document = *parsed(pdfOfSharedContents(1), "a.pdf");
        const QString refusal = refusalOf(excerptOf({u"a.pdf"_s, pdfOfSavedStates()}, document, 0));
        QVERIFY2(refusal.startsWith("Page 1 unpacks"_L1), qPrintable(refusal));
    }

    void stopsWithinAPage()
    {
        std::stop_source stop;
        const auto file = File::open(pdfOfSpaces(), patient, stop.get_token());
        VERIFY_OK(file);
        const std::jthread canceller([&] {
            std::this_thread::sleep_for(50ms);
            stop.request_stop();
        });
        QCOMPARE(refusalOf(file->words(1), ErrorCode::Cancelled), u"Cancelled."_s);
    }

    void survivesACrash()
    {
        const auto file = File::open(pdfOfSharedContents(1), small, {});
        VERIFY_OK(file);
        QFile children(u"/proc/thread-self/children"_s);
        if (!children.open(QIODevice::ReadOnly)) {
            QSKIP("This system does not list a thread's children");
        }
        const pid_t onlyChild = children.readAll().trimmed().toInt();
        QVERIFY(onlyChild > 0 && kill(onlyChild, SIGSEGV) == 0);
        QVERIFY(refusalOf(file->words(1), ErrorCode::Damaged).startsWith("Page 1 is damaged"_L1));
    }
};

QTEST_GUILESS_MAIN(PdfLimitsTest)
#include "pdflimitstest.moc"
