#pragma once

#include <QStringList>

#include <memory>
#include <vector>

class QTranslator;

namespace core {

struct Language {
    QString code; ///< Such as "de".
    QString name; ///< In that language, for a menu. It says so if a model wrote the translation.
};

/// English first.
QList<Language> languages();

/// The code of the first of these locales that we have a language for, or else "en".
QString languageFor(const QStringList& locales);
/// By LANGUAGE, LC_ALL, LC_MESSAGES and LANG, in that order.
QString systemLanguage();

/// The window's language, kept in the settings. Empty stands for the system's.
QString chosenLanguage();
void chooseLanguage(const QString& code);

/// While it lives, our texts and Qt's own are in one language. It needs the application object, and should be made
/// right after it: what has been put into words already stays as it is.
class Translation {
public:
    /// An empty or unknown code stands for the system's language.
    explicit Translation(const QString& code = {});
    ~Translation();

private:
    std::vector<std::unique_ptr<QTranslator>> m_translators;
};

/// While one lives, tr() gives English on this thread. For messages that go to a model or into a project, which must
/// not depend on who ran the program.
class Untranslated {
public:
    Untranslated();
    ~Untranslated();
    Q_DISABLE_COPY_MOVE(Untranslated)
};

/// Whether tr() gives anything but English, here and now.
bool isTranslated();

} // namespace core
