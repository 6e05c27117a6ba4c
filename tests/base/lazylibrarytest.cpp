#include "core/base/lazylibrary.h"

#include <QTest>

#include <zlib.h>

using namespace core;
using namespace Qt::StringLiterals;

namespace {

struct Zlib : LazyLibrary {
    explicit Zlib(const char* file)
        : LazyLibrary(file)
    {
    }

    LAZY_FUNCTION(zlibVersion);
};

} // namespace

class LazyLibraryTest : public QObject {
    Q_OBJECT

private slots:
    void callsTheLibrary()
    {
        const Zlib zlib("libz.so.1");
        QVERIFY(zlib.loaded());
        QCOMPARE(zlib.zlibVersion(), ZLIB_VERSION);
    }

    void namesWhatIsMissing_data()
    {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QString>("cause");
        QTest::newRow("the library") << QByteArray("libnowhere.so.7") << u"libnowhere.so.7"_s;
        QTest::newRow("a function") << QByteArray("libm.so.6") << u"zlibVersion"_s;
    }

    void namesWhatIsMissing()
    {
        QFETCH(const QByteArray, file);
        QFETCH(const QString, cause);

        const Result<> loaded = Zlib(file.constData()).loaded();

        QVERIFY(!loaded);
        QVERIFY2(loaded.error().message.contains(cause), qPrintable(loaded.error().message));
    }
};

QTEST_GUILESS_MAIN(LazyLibraryTest)
#include "lazylibrarytest.moc"
