#include "tests/translations/catalogue.h"
#include "core/language/language.h"
#include "tests/support/testing.h"

#include <QDirIterator>
#include <QProcess>
#include <QRegularExpression>
#include <QSettings>
#include <QTemporaryDir>

#include <set>
#include <thread>

using namespace core;

namespace {

QStringList sourceFolders()
{
    return {fixturePath(u"../app"_s), fixturePath(u"../core"_s), fixturePath(u"../widgets"_s)};
}

QString cataloguePath(const QString& language)
{
    return fixturePath(u"../translations/countersign_%1.ts"_s.arg(language));
}

QString fileText(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

std::set<MessageKey> keysOf(const QList<Message>& messages)
{
    std::set<MessageKey> keys;
    std::ranges::transform(messages, std::inserter(keys, keys.end()), &Message::key);
    return keys;
}

QStringList lacking(const std::set<MessageKey>& keys, const std::set<MessageKey>& wanted)
{
    QStringList texts;
    for (const MessageKey& key : wanted) {
        if (!keys.contains(key)) {
            texts << key.first;
        }
    }
    return texts;
}

void addLanguageRows()
{
    QTest::addColumn<QString>("language");
    for (const Language& language : languages().sliced(1)) {
        QTest::newRow(qPrintable(language.code)) << language.code;
    }
}

} // namespace

#define VERIFY_NONE(faults, what)                                                                                      \
    QVERIFY2((faults).isEmpty(),                                                                                       \
             qPrintable(u"%1 %2:\n%3"_s.arg(QString::number((faults).size()), what, (faults).mid(0, 20).join(u'\n'))))

class CatalogueTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        const QString found = m_folder.filePath(u"found.ts"_s);
        QProcess lupdate;
        lupdate.start(QStringLiteral(COUNTERSIGN_LUPDATE),
                      sourceFolders() << u"-I"_s << fixturePath(u".."_s) << u"-ts"_s << found);
        QVERIFY(lupdate.waitForFinished(-1) && lupdate.exitCode() == 0);
        m_inSources = readCatalogue(found);
        QVERIFY(!m_inSources.isEmpty());
    }

    /// It skips a tr() for which it can make out no context.
    void lupdateFindsEveryCall()
    {
        static const QRegularExpression call(u"\\btr\\(\\s*\"([^\"\\\\]+)\"\\s*[,)]"_s);
        QSet<QString> found;
        for (const Message& message : std::as_const(m_inSources)) {
            found << message.key.first;
        }
        QStringList missed;
        for (const QString& folder : sourceFolders()) {
            for (QDirIterator files(folder, {u"*.cpp"_s, u"*.h"_s}, QDir::Files, QDirIterator::Subdirectories);
                 files.hasNext();) {
                for (const auto& match : call.globalMatch(fileText(files.next()))) {
                    if (!found.contains(match.captured(1))) {
                        missed << files.fileName() + u": "_s + match.captured(1);
                    }
                }
            }
        }
        VERIFY_NONE(missed, u"strings are hidden from lupdate"_s);
    }

    void isUpToDate_data() { addLanguageRows(); }
    void isUpToDate()
    {
        QFETCH(const QString, language);
        const auto listed = keysOf(readCatalogue(cataloguePath(language)));

        const QStringList added = lacking(listed, keysOf(m_inSources));
        const QStringList gone = lacking(keysOf(m_inSources), listed);

        VERIFY_NONE(added, u"strings are new. Run ./dev translate"_s);
        VERIFY_NONE(gone, u"strings have gone. Run ./dev translate"_s);
    }

    void isFinished_data() { addLanguageRows(); }
    void isFinished()
    {
        QFETCH(const QString, language);
        QStringList unfinished;
        for (const Message& message : readCatalogue(cataloguePath(language))) {
            if (message.translation.isEmpty()) {
                unfinished << message.key.first;
            }
        }
        VERIFY_NONE(unfinished, u"strings are not translated"_s);
    }

    void saysWhoTranslatedIt_data() { addLanguageRows(); }
    void saysWhoTranslatedIt()
    {
        QFETCH(const QString, language);
        QVERIFY(fileText(cataloguePath(language)).contains("\n<!-- Model-translated"_L1));
    }

    void isFoundAtRunTimeInAnyContext_data() { addLanguageRows(); }
    void isFoundAtRunTimeInAnyContext()
    {
        QFETCH(const QString, language);
        QMap<MessageKey, QString> translations;
        for (const Message& message : readCatalogue(cataloguePath(language))) {
            translations.insert(message.key, message.translation);
        }
        const Translation translation(language);

        QStringList lost;
        for (const Message& message : std::as_const(m_inSources)) {
            const QString expected = translations.value(message.key);
            for (const QByteArray& context : {message.context.toUtf8(), "core"_qba, "QObject"_qba}) {
                const QString given = QCoreApplication::translate(
                    context.constData(), qUtf8Printable(message.key.first), qUtf8Printable(message.key.second));
                if (!expected.isEmpty() && given != expected) {
                    lost << message.key.first;
                }
            }
        }

        VERIFY_NONE(lost, u"translations are not found"_s);
        QVERIFY(isTranslated());
        QVERIFY2(QCoreApplication::translate("QPlatformTheme", "Cancel") != "Cancel"_L1,
                 "Qt's own translations are missing");
    }

    void keepsPlaceholdersPatternsAndKeys_data() { addLanguageRows(); }
    void keepsPlaceholdersPatternsAndKeys()
    {
        QFETCH(const QString, language);
        const Translation translation(language);
        QStringList faults;
        for (const Message& message : readCatalogue(cataloguePath(language))) {
            const QString& source = message.key.first;
            bool kept = fixedPartsOf(source) == fixedPartsOf(message.translation)
                && source.count(u'\n') == message.translation.count(u'\n');
            // A modifier has the name that Qt gives it in the menus.
            for (const char* modifier : {"Ctrl", "Shift", "Alt"}) {
                kept &= source.count(QLatin1StringView(modifier) + u'+')
                    == message.translation.count(QCoreApplication::translate("QShortcut", modifier) + u'+');
            }
            if (!kept && !message.translation.isEmpty()) {
                faults << source + u" | "_s + message.translation;
            }
        }
        VERIFY_NONE(faults, u"translations differ from their source in what must stay"_s);
    }

    void choosesTheFirstLanguageThatWeHave_data()
    {
        QTest::addColumn<QString>("expected");
        for (const auto& [locales, expected] : {std::pair{"de_AT.UTF-8", "de"},
                                                {"fr:de:en", "de"},
                                                {"en_GB:de", "en"},
                                                {"zh", "zh_CN"},
                                                {"zh-Hans-SG", "zh_CN"},
                                                {"zh_TW", "en"},
                                                {"C", "en"},
                                                {"fr", "en"}}) {
            QTest::newRow(locales) << QString::fromLatin1(expected);
        }
    }

    void choosesTheFirstLanguageThatWeHave()
    {
        QFETCH(const QString, expected);
        QCOMPARE(languageFor(QString::fromLatin1(QTest::currentDataTag()).split(u':')), expected);
    }

    void keepsTheChoiceInTheSettings()
    {
        QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, m_folder.path());
        QCOMPARE(chosenLanguage(), QString());
        chooseLanguage(u"de"_s);
        QCOMPARE(chosenLanguage(), u"de"_s);
    }

    void givesEnglishOnOneThreadForAWhile()
    {
        const Translation translation(u"de"_s);
        {
            const Untranslated outer;
            {
                const Untranslated inner;
            }
            QVERIFY(!isTranslated());
            bool elsewhere = false;
            std::thread([&] { elsewhere = isTranslated(); }).join();
            QVERIFY(elsewhere);
        }
        QVERIFY(isTranslated());
    }

private:
    QTemporaryDir m_folder;
    QList<Message> m_inSources;
};

QTEST_GUILESS_MAIN(CatalogueTest)
#include "cataloguetest.moc"
