#include "core/language/language.h"

#include "core/base/text.h"

#include <QLibraryInfo>
#include <QLocale>
#include <QSettings>
#include <QTranslator>

#include <algorithm>
#include <clocale>

namespace core {
namespace {

constexpr auto setting = "language"_L1;

int& untranslatedDepth()
{
    thread_local int depth = 0;
    return depth;
}

/// Finds a text whatever context asks for it. lupdate and the compiler disagree about the context of a tr() outside a
/// QObject, so our .ts files have only one.
class OneContext final : public QTranslator {
public:
    QString translate(const char* /*context*/, const char* text, const char* disambiguation, int count) const override
    {
        return untranslatedDepth() > 0 ? QString() : QTranslator::translate("Countersign", text, disambiguation, count);
    }
};

} // namespace

QList<Language> languages()
{
    return {{u"en"_s, u"English"_s},
            {u"de"_s, u"Deutsch (von einem Modell übersetzt)"_s},
            {u"zh_CN"_s, u"简体中文（由模型翻译）"_s}};
}

QString languageFor(const QStringList& locales)
{
    for (const QString& name : locales) {
        const QLocale wanted(name);
        for (const Language& language : languages()) {
            const QLocale offered(language.code);
            if (offered.language() == wanted.language() && offered.script() == wanted.script()) {
                return language.code;
            }
        }
    }
    return u"en"_s;
}

QString systemLanguage()
{
    return languageFor(QLocale::system().uiLanguages());
}

QString chosenLanguage()
{
    return QSettings().value(setting).toString();
}

void chooseLanguage(const QString& code)
{
    QSettings().setValue(setting, code);
}

Translation::Translation(const QString& code)
{
    // The application object has just adopted the system's locale, in which C libraries would read and write 0,5.
    // NOLINTNEXTLINE(concurrency-mt-unsafe)
    (void)std::setlocale(LC_NUMERIC, "C");

    const bool known = std::ranges::count(languages(), code, &Language::code) > 0;
    const QString language = known ? code : systemLanguage();
    const auto install = [this](std::unique_ptr<QTranslator> translator, const QString& file) {
        if (translator->load(file)) {
            QCoreApplication::installTranslator(translator.get());
            m_translators.push_back(std::move(translator));
        }
    };
    if (language != "en"_L1) {
        // The later one is asked first, so Qt's own texts keep Qt's translation.
        install(std::make_unique<OneContext>(), u":/translations/countersign_%1.qm"_s.arg(language));
        install(std::make_unique<QTranslator>(),
                u"%1/qtbase_%2.qm"_s.arg(QLibraryInfo::path(QLibraryInfo::TranslationsPath), language));
    }
}

Translation::~Translation() = default;

Untranslated::Untranslated()
{
    ++untranslatedDepth();
}

Untranslated::~Untranslated()
{
    --untranslatedDepth();
}

bool isTranslated()
{
    //: Give the code of your language.
    return tr("en", "the language of these texts") != "en"_L1;
}

} // namespace core
