#include "app/shell/commandlist.h"
#include "app/shell/recentprojects.h"
#include "tests/support/deskwindow.h"
#include "widgets/documentview.h"

#include <QLabel>
#include <QMenuBar>
#include <QTreeWidget>

using namespace core;

/// Each test starts on the first of three open cards: sentences 0, 2 and 3.
class ShellTest : public DeskWindowTest {
    Q_OBJECT

    void restart(const QString& reviewer = u"Ada"_s)
    {
        m_driver->restart();
        m_driver->open(m_desk->path(), reviewer);
    }

    void giveKey(const QString& command, const char* key)
    {
        m_driver->press("Ctrl+F1");
        m_driver->type(command);
        m_driver->press("Return");
        m_driver->press(key);
        m_driver->press("Return Esc");
    }

    QString firstListed(int column = 0) const
    {
        return m_driver->visible<QTreeWidget>()->topLevelItem(0)->text(column);
    }

private slots:
    void init()
    {
        m_desk = std::make_unique<Desk>();
        m_desk->propose(u"one"_s, {.sentences = {0}, .formulas = {u"G(request → F[0,3] pump_on)"_s}});
        m_desk->propose(u"one"_s, {.sentences = {2}, .formulas = {u"G(level ≤ 2m)"_s}});
        m_desk->propose(u"one"_s, {.sentences = {3}, .formulas = {u"G(alarm → ¬pump_on)"_s}});
        openWindow();
    }

    void eachReviewerReturnsToTheirOwnCard()
    {
        m_driver->press("J J");
        restart(u"Ben"_s);
        QCOMPARE(m_driver->navigator().sentence(), 0);
        m_driver->press("Down");
        restart();
        QCOMPARE(m_driver->navigator().sentence(), 3);
        restart(u"Ben"_s);
        QCOMPARE(m_driver->navigator().sentence(), 1);
    }

    void returnsToTheSameDocument()
    {
        m_driver->window().open({m_desk->write(u"valve.md"_s, "The valve opens. It then closes. It rests.")});
        m_driver->settle();
        m_driver->press("Down Down");
        QCOMPARE(m_driver->navigator().record().name(), u"valve"_s);
        restart();
        QCOMPARE(m_driver->navigator().record().name(), u"valve"_s);
        QCOMPARE(m_driver->navigator().sentence(), 2);
    }

    void aNewVersionForgetsTheSentence()
    {
        m_driver->press("J J Ctrl+W");
        m_desk->sitDown(u"Ada"_s);
        m_desk->addVersion(u"One stands. Two stand. Three stand. Four stand. Five stand."_s);
        m_desk->close();
        restart();
        QCOMPARE(m_driver->navigator().sentence(), 0);
    }

    void enterOpensTheLastProject()
    {
        m_driver->restart();
        m_driver->window().presetReviewer(u"Ada"_s);
        m_driver->press("Return");
        QCOMPARE(m_driver->session().workspace().project().path(), QFileInfo(m_desk->path()).canonicalFilePath());
    }

    void aMissingProjectIsMarkedAndCanBeForgotten()
    {
        m_driver->press("Ctrl+W");
        QVERIFY(QFile::remove(m_desk->path()));
        m_driver->restart();
        VERIFY_SHOWN(*m_driver, u"project (not found)"_s);
        m_driver->press("Del");
        QCOMPARE(app::RecentProjects::paths(), QStringList());
        QVERIFY(!m_driver->shown().contains(u"not found"_s));
    }

    void thePaletteRunsACommandAndOffersItFirstNextTime()
    {
        m_driver->press("Ctrl+K");
        m_driver->type(u"unsu"_s);
        m_driver->press("Return");
        QTRY_COMPARE(m_driver->state(0), CardState::Unsure);
        m_driver->press("Ctrl+K");
        QCOMPARE(firstListed(), u"Unsure"_s);
        QCOMPARE(firstListed(2), u"U"_s);
    }

    void thePaletteRanksMatches_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("first");

        QTest::newRow("start of the name") << "ex" << "Export…";
        QTest::newRow("words in any order") << "card prev" << "Previous card";
        QTest::newRow("any case") << "DARK" << "Dark theme";
        QTest::newRow("its key") << "ctrl+e" << "Extract…";
        QTest::newRow("its menu") << "formula pattern" << "Write from a pattern…";
        QTest::newRow("a document") << "manu" << "manual";
    }

    void thePaletteRanksMatches()
    {
        QFETCH(const QString, typed);
        QFETCH(const QString, first);

        m_driver->press("Ctrl+K");
        m_driver->type(typed);
        QCOMPARE(firstListed(), first);
    }

    void thePaletteRunsNothingThatIsNotAvailable()
    {
        m_driver->press("Ctrl+5 Ctrl+K");
        m_driver->type(u"unsure"_s);
        QCOMPARE(firstListed(1), u"Not available here"_s);
        m_driver->press("Return");
        QVERIFY(m_driver->visible<app::CommandList>());
        m_driver->type(u" zzz"_s);
        m_driver->press("Return");
        VERIFY_SHOWN(*m_driver, u"Nothing matches"_s);
        QCOMPARE(m_driver->state(0), CardState::Open);
    }

    void thePaletteKeepsWhatIsBeingTyped()
    {
        m_driver->press("E End");
        m_driver->type(u" & G(ready)"_s);
        m_driver->press("Ctrl+K");
        m_driver->type(u"next card"_s);
        m_driver->press("Return");
        QTRY_COMPARE(m_driver->navigator().sentence(), 2);
        m_driver->navigator().goTo(0, 0);
        QVERIFY(m_driver->work().specification.formulas.join(u' ').contains(u"G(ready)"_s));
    }

    void aChangedKeyLastsAndTheOldOneIsGone()
    {
        giveKey(u"accept"_s, "Q");
        restart();
        m_driver->press("A");
        QCOMPARE(m_driver->state(0), CardState::Open);
        m_driver->press("Q");
        QCOMPARE(m_driver->state(0), CardState::Accepted);
    }

    void aKeyIsTakenFromItsOwnerAndResetGivesItBack()
    {
        m_driver->press("Ctrl+F1");
        m_driver->type(u"accept"_s);
        m_driver->press("Return U");
        VERIFY_SHOWN(*m_driver, u"U is the key of “Unsure”"_s);
        m_driver->press("Return Esc U");
        QCOMPARE(m_driver->state(0), CardState::Accepted);

        m_driver->press("Ctrl+F1");
        m_driver->type(u"unsure"_s);
        QCOMPARE(firstListed(2), u"none (changed)"_s);
        m_driver->press("Alt+R");
        QTRY_COMPARE(firstListed(2), u"U"_s);
        m_driver->press("Esc U A");
        QCOMPARE(m_driver->state(2), CardState::Unsure);
        QCOMPARE(m_driver->state(3), CardState::Accepted);
    }

    void aPagesOwnKeyChangesThereAlone()
    {
        m_driver->press("Ctrl+5");
        giveKey(u"new entry"_s, "U");
        restart();
        m_driver->press("U");
        QCOMPARE(m_driver->state(0), CardState::Unsure);
        m_driver->press("Ctrl+5 N");
        QCOMPARE(m_driver->top(), &m_driver->window());
        m_driver->press("U");
        QVERIFY(m_driver->top() != &m_driver->window());
    }

    void aKeyForEveryPageWinsOverThoseNotYetSeen()
    {
        giveKey(u"find a command"_s, "N");
        m_driver->press("Ctrl+5 N");
        QVERIFY(m_driver->visible<app::CommandList>());
    }

    void aMenusKeyIsRefused()
    {
        m_driver->press("Ctrl+F1");
        m_driver->type(u"accept"_s);
        m_driver->press("Return Alt+F Return");
        VERIFY_SHOWN(*m_driver, u"Alt+F opens the menu “File”"_s);
        m_driver->press("Esc Esc A");
        QCOMPARE(m_driver->state(0), CardState::Accepted);
    }

    void noKeyMeansTwoThingsOnOnePage()
    {
        for (int page = 1; page <= 9; ++page) {
            m_driver->press(qPrintable(u"Ctrl+%1"_s.arg(page)));
            QHash<QKeySequence, QString> owners;
            for (const QAction* menu : m_driver->window().menuBar()->actions()) {
                owners[QKeySequence::mnemonic(menu->text())] = menu->text();
            }
            for (const app::CommandEntry& entry : app::commandsOf(m_driver->window())) {
                const bool wide = entry.action->isEnabled() && entry.action->shortcutContext() == Qt::WindowShortcut;
                for (const QKeySequence& key : wide ? entry.action->shortcuts() : QList<QKeySequence>()) {
                    QVERIFY2(!owners.contains(key), qPrintable(owners.value(key) + u" and "_s + entry.text));
                    owners[key] = entry.text;
                }
            }
            QVERIFY(owners.size() > 30);
        }
    }

    void zoomScalesAllTextAndLasts()
    {
        const auto sizes = [this] {
            QList<qreal> found = {m_driver->visible<widgets::DocumentView>()->font().pointSizeF()};
            for (const QLabel* label : m_driver->card().findChildren<QLabel*>()) {
                found << label->font().pointSizeF();
            }
            return found;
        };
        const QList<qreal> usual = sizes();
        const auto areScaledBy = [&](qreal factor) {
            return std::ranges::equal(
                sizes(), usual, [factor](qreal now, qreal before) { return std::abs(now - before * factor) < 0.05; });
        };
        m_driver->press("Ctrl+= Ctrl+= Ctrl+= Ctrl+= Ctrl+= Ctrl+= Ctrl+-");
        QVERIFY(areScaledBy(1.5));
        restart();
        QVERIFY(areScaledBy(1.5));
        m_driver->press("Ctrl+0");
        QVERIFY(areScaledBy(1));
    }
};

QTEST_MAIN(ShellTest)
#include "shelltest.moc"
