#include "core/base/files.h"
#include "core/base/json.h"
#include "core/base/specification.h"
#include "tests/support/filesizelimit.h"
#include "tests/support/testing.h"

#include <QTemporaryDir>

using namespace core;

class BaseTest : public QObject {
    Q_OBJECT

private slots:
    void readsText_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("text");

        QTest::newRow("UTF-8") << QByteArray("a\xC2\xB0\n") << u"a°\n"_s;
        QTest::newRow("byte order mark") << QByteArray("\xEF\xBB\xBFz") << u"z"_s;
        QTest::newRow("UTF-16") << QByteArray("\xFF\xFEz\0", 4) << u"z"_s;
        QTest::newRow("other line ends") << QByteArray("a\r\nb\rc") << u"a\nb\nc"_s;
        QTest::newRow("Latin-1 is refused") << QByteArray("45\xB0") << QString();
        QTest::newRow("binary is refused") << QByteArray("a\0b", 3) << QString();
    }

    void readsText()
    {
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, text);
        const QTemporaryDir folder;
        VERIFY_OK(writeFile(folder.filePath(u"a"_s), bytes));

        const auto read = readTextFile(folder.filePath(u"a"_s));

        QCOMPARE(read.hasValue(), !text.isNull());
        QCOMPARE(read ? *read : QString(), text);
    }

    void refusesAFileOverTheLimit()
    {
        const QTemporaryDir folder;
        VERIFY_OK(writeFile(folder.filePath(u"a"_s), "12345"));
        VERIFY_OK(readFile(folder.filePath(u"a"_s), 5));
        QCOMPARE(readFile(folder.filePath(u"a"_s), 4).error().code, ErrorCode::TooLarge);
    }

    void saysWhyAFileDidNotFit_data()
    {
        QTest::addColumn<int>("size");
        QTest::newRow("within Qt's buffer") << 100;
        QTest::newRow("beyond it") << 100'000;
    }

    void saysWhyAFileDidNotFit()
    {
        QFETCH(const int, size);
        const QTemporaryDir folder;
        const QString path = folder.filePath(u"a"_s);
        VERIFY_OK(writeFile(path, "old"));

        const Result<> written = [&] {
            const FileSizeLimit limit(10);
            return writeFile(path, QByteArray(size, 'x'));
        }();

        QVERIFY(!written);
        QVERIFY2(written.error().message.contains(qt_error_string(EFBIG)), qPrintable(written.error().message));
        QCOMPARE(*readFile(path), "old");
    }

    void refusesDeepJson()
    {
        const auto nested = [](int depth) -> QByteArray { return QByteArray(depth, '[') + QByteArray(depth, ']'); };
        VERIFY_OK(parseJson(nested(maxJsonDepth)));
        VERIFY_OK(parseJson(QByteArray("\"\\\"" + QByteArray(100, '[') + '"')));
        QCOMPARE(parseJson(nested(maxJsonDepth + 1)).error().code, ErrorCode::TooLarge);
        for (const char* comment : {"/* \" */", "// \"\n"}) {
            VERIFY_OK(parseJson(QByteArray(comment + nested(maxJsonDepth))));
            QCOMPARE(parseJson(QByteArray(comment + nested(maxJsonDepth + 1))).error().code, ErrorCode::TooLarge);
        }
    }

    void readsCategories()
    {
        for (const Category category : allCategories) {
            QCOMPARE(parseCategory(categoryName(category).toUpper()), category);
        }
        QCOMPARE(parseCategory(u"Expect post-action"_s), Category::PostAction);
        QCOMPARE(parseCategory(u" "_s), Category::None);
        QVERIFY(!parseCategory(u"advice"_s));
        QVERIFY(!parseCategory(u"constraint or state change"_s));
    }
};

QTEST_GUILESS_MAIN(BaseTest)
#include "basetest.moc"
