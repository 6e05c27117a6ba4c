#include "tests/support/deskwindow.h"
#include "widgets/documentview.h"
#include "widgets/formulaeditor.h"
#include "widgets/statechip.h"

#include <QAccessible>
#include <QApplication>
#include <QLineEdit>

using namespace core;

namespace {

QAccessibleInterface& focused()
{
    return *QAccessible::queryAccessibleInterface(QApplication::focusWidget());
}

QString heard()
{
    return focused().text(QAccessible::Description);
}

struct WindowWatcher : QObject {
    WindowWatcher() { QApplication::instance()->installEventFilter(this); }

    bool eventFilter(QObject* object, QEvent* event) override
    {
        if (event->type() == QEvent::Show && object->isWidgetType() && static_cast<QWidget*>(object)->isWindow()) {
            shown << QString::fromLatin1(object->metaObject()->className());
        }
        return false;
    }

    QStringList shown;
};

void giveKey(Driver& driver, const QString& text, const QString& key)
{
    for (QAction* action : driver.window().findChildren<QAction*>()) {
        if (action->iconText() == text) {
            action->setShortcut(QKeySequence(key));
        }
    }
    driver.settle();
}

} // namespace

/// The Review and Cross-check pages with a screen reader, with zoom, and with keys of the user's own.
class AccessTest : public DeskWindowTest {
    Q_OBJECT

private slots:
    void init()
    {
        m_desk = std::make_unique<Desk>();
        m_desk->propose(u"run"_s, {.sentences = {0}, .formulas = {u"G(request → F[0,3] pump_on)"_s}});
        m_desk->propose(u"run"_s, {.sentences = {3}, .formulas = {u"alarm → stopped"_s}});
        openWindow();
    }

    void aDecisionAnnouncesTheNextCard()
    {
        const QString next = m_driver->navigator().record().content().sentenceText(3).toString();

        m_driver->press("A");

        QCOMPARE(focused().role(), QAccessible::Document);
        QVERIFY2(heard().startsWith("Accepted. Open."_L1), qPrintable(heard()));
        for (const QString& part : {next, u"At the start"_s, u"Press F: "_s}) {
            QVERIFY2(heard().contains(part), qPrintable(heard()));
        }
        m_driver->press("Down");
        QVERIFY2(heard().startsWith("Not marked."_L1), qPrintable(heard()));
    }

    void aTimelineSaysTheCellUnderItsCursor()
    {
        m_driver->press("E Tab Tab Tab");
        QCOMPARE(focused().role(), QAccessible::Chart);
        QVERIFY(heard().contains("Passes"_L1) && heard().contains("Fails"_L1));

        m_driver->press("Down");
        const QString before = heard();
        m_driver->press("Space");

        QVERIFY2(before.startsWith("pump_on is "_L1), qPrintable(before));
        QVERIFY(before.contains("is true"_L1) != heard().contains("is true"_L1));
    }

    void aRulingAnnouncesTheNextDisagreement()
    {
        m_driver->press("A A Ctrl+Return Return Ctrl+R");
        m_driver->type(u"Ben"_s);
        m_driver->press("Return Ctrl+Return Return Ctrl+2 2");

        QCOMPARE(focused().text(QAccessible::Name), u"Cross-check"_s);
        QVERIFY2(heard().startsWith("Ruled. Not marked by all."_L1), qPrintable(heard()));
        QVERIFY2(heard().contains("2: Ada's"_L1) && heard().contains("alarm"_L1), qPrintable(heard()));
    }

    void noPartFlashesUpAsAWindowOfItsOwn()
    {
        m_driver->press("Ctrl+W");
        WindowWatcher watcher;

        m_driver->open(m_desk->path(), u"Ada"_s);
        m_driver->press("A Ctrl+2");

        QCOMPARE(watcher.shown, QStringList());
    }

    void hintsFollowChangedKeys()
    {
        Driver& driver = *m_driver;
        driver.press("J E");
        VERIFY_SHOWN(driver, "Press Ctrl+.: "_L1);
        driver.press("Esc");

        giveKey(driver, u"Apply the first fix"_s, u"Q"_s);
        giveKey(driver, u"Comment"_s, u"W"_s);

        VERIFY_SHOWN(driver, "Press Q: "_L1);
        QCOMPARE(driver.card().commentField()->placeholderText(), u"Add a comment (W)"_s);
    }

    void aFixKeyWithNothingToFixSaysSoAndTypesNothing()
    {
        m_driver->press("E Ctrl+. Ctrl+;");

        VERIFY_SHOWN(*m_driver, "There is nothing to fix."_L1);
        QCOMPARE(m_driver->card().editor()->text(), u"G(request → F[0,3] pump_on)"_s);
    }

    void whatPaintsItselfFollowsTheZoom()
    {
        Driver& driver = *m_driver;
        const auto heights = [&] {
            return QList{driver.visible<widgets::DocumentView>()->firstBoxOf(0).height(),
                         driver.visible<widgets::StateChip>()->height(), driver.card().editor()->textHeight(0),
                         driver.card().examples()->cellRect({}).width()};
        };
        const QList<int> usual = heights();

        driver.press("Ctrl+= Ctrl+= Ctrl+=");
        const QList<int> larger = heights();
        driver.press("Ctrl+0");

        for (qsizetype index = 0; index < usual.size(); ++index) {
            QVERIFY2(larger[index] > usual[index] + 2, qPrintable(QString::number(index)));
        }
        QCOMPARE(heights(), usual);
    }
};

QTEST_MAIN(AccessTest)
#include "accesstest.moc"
