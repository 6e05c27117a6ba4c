#include "core/language/language.h"
#include "core/logs/storedlog.h"
#include "core/release/draft.h"
#include "tests/support/desk.h"
#include "tests/support/driver.h"
#include "tests/support/testing.h"
#include "tests/translations/tour.h"

#include <QAbstractButton>
#include <QLabel>
#include <QMenu>
#include <QMenuBar>
#include <QRegularExpression>
#include <QTabBar>
#include <QTranslator>

using namespace core;

namespace {

/// Writes every text in full-width letters, so that a word in plain ones has not been through tr().
class PseudoLanguage final : public QTranslator {
public:
    bool isEmpty() const override { return false; }

    QString translate(const char* /*context*/, const char* text, const char* /*disambiguation*/,
                      int /*count*/) const override
    {
        constexpr char16_t shift = u'Ａ' - u'A';
        QString wide = QString::fromUtf8(text);
        for (qsizetype i = 0; i < wide.size(); ++i) {
            if (wide[i].unicode() <= u'z' && wide[i].isLetter() && (i == 0 || wide[i - 1] != u'%')) {
                wide[i] = QChar(wide[i].unicode() + shift);
            }
        }
        return wide;
    }
};

bool hasEnglishWord(QString text)
{
    // Markup, paths, addresses, identifiers, acronyms and hashes.
    static const QRegularExpression code(uR"(<[^>]*>|&[a-z]+;|\S*/\S*|\w+([._]\w+)+|\b[A-Z0-9]+\b|\b[0-9a-f]{6,}\b)"_s);
    static const QRegularExpression names(uR"(\b(Countersign|Ada|Ben|manual|project|csv)\b)"_s);
    // The words of the formula languages and of their examples, and the names that prompts have on the command line.
    static const QRegularExpression typed(
        uR"(\b(loop|true|request|grant|Age|Person and \(hasChild some Thing|All Operators)\b|^[a-z-]+(?=: ))"_s);
    static const QRegularExpression word(u"[A-Za-z]{3}"_s);
    return text.remove(code).remove(names).remove(typed).contains(word);
}

/// A project with something on every page, and no Latin word in it but the names of Desk: one document that two
/// reviewers have finished and dispute, with proposals, and a log.
struct GreekProject {
    Desk desk{u"# Αντλία\n\nΗ αντλία ξεκινά αμέσως. Η βαλβίδα ανοίγει μετά.\n\nΗ στάθμη μένει χαμηλή.\n"_s};

    GreekProject()
    {
        desk.propose(u"α"_s, {.sentences = {0}, .category = Category::SystemConstraint, .formulas = {u"a → F[2] b"_s}});
        desk.propose(u"β"_s, {.sentences = {0}, .formulas = {u"G(a → X ¬b)"_s}});
        for (const QString& reviewer : {u"Ben"_s, u"Ada"_s}) {
            desk.sitDown(reviewer);
            desk.accept(0, reviewer == "Ada"_L1 ? u"a → F[2] b"_s : u"G(a → b)"_s);
            desk.accept(2, u"G(στάθμη ≤ 2m)"_s);
            desk.finish();
        }
        const QString log = desk.write(u"λ.csv"_s, "t,a,b\n0,1,0\n1,0,\n5,0,0\n");
        desk.commit(logs::addLogs(desk.view(), desk.path(), logs::sourcesAt({log}), {}));
        desk.close();
    }
};

/// The texts that Alt and a letter choose between in a menu, a dialog or the window.
QStringList rivalsIn(const QWidget* window)
{
    QStringList texts;
    const auto addActions = [&texts](const QWidget* holder) {
        std::ranges::transform(holder->actions(), std::back_inserter(texts), &QAction::text);
    };
    if (qobject_cast<const QMenu*>(window)) {
        addActions(window);
    }
    for (const QWidget* widget : window->findChildren<QWidget*>()) {
        const auto* label = qobject_cast<const QLabel*>(widget);
        if (!widget->isVisible() || widget->window() != window) {
            continue;
        }
        if (qobject_cast<const QMenuBar*>(widget)) {
            addActions(widget);
        } else if (const auto* tabs = qobject_cast<const QTabBar*>(widget)) {
            for (int index = 0; index < tabs->count(); ++index) {
                texts << tabs->tabText(index);
            }
        } else if ((label && label->buddy()) || qobject_cast<const QAbstractButton*>(widget)) {
            texts << widget->property("text").toString();
        }
    }
    return texts;
}

QStringList clashesIn(const QWidget* window)
{
    QHash<QKeySequence, QString> taken;
    QStringList clashes;
    for (const QString& text : rivalsIn(window)) {
        const QKeySequence key = QKeySequence::mnemonic(text);
        if (!key.isEmpty() && taken.contains(key)) {
            clashes << taken[key] + u" | "_s + text;
        }
        taken.insert(key, text);
    }
    return clashes;
}

/// The page in sight, or a dialog's title.
QString nameOf(const QWidget* window)
{
    for (const QWidget* widget : window->findChildren<QWidget*>()) {
        QString name = QString::fromLatin1(widget->metaObject()->className());
        if (widget->isVisible() && name.endsWith("Page"_L1)) {
            return name;
        }
    }
    return window->windowTitle();
}

void reportAll(QStringList faults)
{
    faults.removeDuplicates();
    for (const QString& fault : std::as_const(faults)) {
        qWarning("%s", qUtf8Printable(fault));
    }
    QCOMPARE(faults.size(), 0);
}

} // namespace

class TranslatedWindowTest : public QObject {
    Q_OBJECT

private slots:
    void everyTextGoesThroughTr()
    {
        const GreekProject project;
        PseudoLanguage pseudo;
        QCoreApplication::installTranslator(&pseudo);
        Driver driver;
        QStringList texts = textsOf(driver.top());
        driver.open(project.desk.path(), u"Ada"_s);
        QSet<QString> seen;

        tour(driver, [&](const QWidget* window) {
            texts << textsOf(window);
            seen << nameOf(window);
        });

        QVERIFY2(seen.size() > 30 && seen.contains(u"app::DiscoverPage"_s), qPrintable(seen.values().join(u'\n')));
        // A language is named in itself.
        for (const Language& language : languages()) {
            texts.removeAll(language.name);
        }
        texts.removeIf(std::not_fn(hasEnglishWord));
        reportAll(texts);
    }

    void aFrozenReleaseSpeaksTheReadersLanguage()
    {
        GreekProject project;
        Desk& desk = project.desk;
        desk.sitDown(u"Ada"_s);
        desk.commit(freeze(desk.view(), must(draftOf(desk.workspace(), {0})), u"α"_s));
        desk.close();
        const Translation german(u"de"_s);
        Driver driver;
        driver.open(desk.path(), u"Ada"_s);

        driver.press("Ctrl+4 J");

        VERIFY_SHOWN(driver, "SHA-256"_L1);
        VERIFY_SHOWN(driver, (Tally{.agreed = 1, .disputed = 1}.summary()));
        QVERIFY2(!driver.shown().contains("agreed"_L1), qPrintable(driver.shown()));
    }

    void mnemonicsAreUniqueAndPagesFit_data()
    {
        QTest::addColumn<QString>("language");
        for (const Language& language : languages()) {
            QTest::newRow(qPrintable(language.code)) << language.code;
        }
    }

    void mnemonicsAreUniqueAndPagesFit()
    {
        QFETCH(const QString, language);
        const GreekProject project;
        const Translation translation(language);
        Driver driver;
        driver.open(project.desk.path(), u"Ada"_s);
        QStringList faults;
        for (const QMenu* menu : driver.window().findChildren<QMenu*>()) {
            faults << clashesIn(menu);
        }

        tour(driver, [&](const QWidget* window) {
            faults << clashesIn(window);
            const QSize least = window->minimumSizeHint();
            if (least.width() > 1366 || least.height() > 768) {
                faults << u"%1 needs %2 by %3"_s.arg(nameOf(window)).arg(least.width()).arg(least.height());
            }
        });

        reportAll(faults);
    }
};

QTEST_MAIN(TranslatedWindowTest)
#include "translatedwindowtest.moc"
