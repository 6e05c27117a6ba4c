#include "app/shell/commandlist.h"
#include "tests/support/driver.h"
#include "tests/support/testing.h"

#include <QAccessible>
#include <QComboBox>
#include <QRadioButton>

namespace {

QString nameOf(QWidget* widget)
{
    const QAccessibleInterface* face = QAccessible::queryAccessibleInterface(widget);
    if (const auto labels = face->relations(QAccessible::Label); !labels.isEmpty()) {
        return labels.front().first->text(QAccessible::Name);
    }
    // Qt gives a combo box's value as its name.
    return qobject_cast<QComboBox*>(widget) ? widget->accessibleName() : face->text(QAccessible::Name);
}

QString describe(QWidget* widget)
{
    return u"%1 “%2”"_s.arg(QLatin1String(widget->metaObject()->className()), nameOf(widget));
}

/// What Tab has to reach. Of a group of radio buttons it reaches one, and the arrows the rest.
QList<QWidget*> stopsOf(const QWidget* window)
{
    QList<QWidget*> stops = window->findChildren<QWidget*>();
    stops.removeIf([window](const QWidget* widget) {
        const auto* radio = qobject_cast<const QRadioButton*>(widget);
        return !widget->isVisible() || !widget->isEnabled() || widget->window() != window || widget->focusProxy()
            || (widget->focusPolicy() & Qt::TabFocus) == 0 || (radio && !radio->isChecked());
    });
    return stops;
}

/// Above it and not in a later column, or before it in its row.
bool comesBefore(const QWidget* widget, const QWidget* other)
{
    const QRect box(widget->mapTo(widget->window(), QPoint()), widget->size());
    const QRect otherBox(other->mapTo(other->window(), QPoint()), other->size());
    return (box.bottom() < otherBox.top() && box.left() <= otherBox.right())
        || (box.right() < otherBox.left() && box.top() <= otherBox.bottom() && otherBox.top() <= box.bottom());
}

} // namespace

/// Walks every page of the example, and every dialog that a command opens from there.
class AccessibilityTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Driver> m_driver;
    QStringList m_faults;
    QSet<QString> m_opened;

    void audit(const QString& place)
    {
        QWidget* window = m_driver->top();
        const QList<QWidget*> stops = stopsOf(window);
        for (QWidget* stop : stops) {
            if (nameOf(stop).isEmpty()) {
                m_faults << u"%1: %2 has no name"_s.arg(place, describe(stop));
            }
        }
        QList<QWidget*> visited;
        for (int presses = 0; presses < 3 * stops.size(); ++presses) {
            QTest::keyClick(window->windowHandle(), Qt::Key_Tab);
            if (QWidget* now = window->focusWidget(); stops.contains(now) && !visited.contains(now)) {
                visited << now;
            }
        }
        for (QWidget* stop : stops) {
            if (!visited.contains(stop) && stop->isVisible()) {
                m_faults << u"%1: Tab does not reach %2"_s.arg(place, describe(stop));
            }
        }
        // Going round, it returns to the start once.
        QStringList backwards;
        for (qsizetype index = 0; index < visited.size(); ++index) {
            if (QWidget* next = visited[(index + 1) % visited.size()]; comesBefore(next, visited[index])) {
                backwards << describe(visited[index]) + u" to "_s + describe(next);
            }
        }
        if (backwards.size() > 1) {
            m_faults << u"%1: Tab goes back from %2"_s.arg(place, backwards.join(u", and from "_s));
        }
    }

    void auditWithDialogs(const QString& place)
    {
        audit(place);
        for (const app::CommandEntry& entry : app::commandsOf(m_driver->window())) {
            if (!entry.text.endsWith(u'…') || !entry.action || !entry.action->isEnabled()
                || m_opened.contains(entry.action->objectName())) {
                continue;
            }
            m_opened << entry.action->objectName();
            entry.action->trigger();
            m_driver->settle();
            if (QWidget* menu = QApplication::activePopupWidget()) {
                menu->close();
            }
            if (QWidget* dialog = QApplication::activeModalWidget()) {
                if (!dialog->inherits("QFileDialog")) {
                    audit(entry.text);
                }
                dialog->close();
            }
            m_driver->settle();
        }
    }

private slots:
    void everyStopIsNamedAndReachedInOrder_data()
    {
        QTest::addColumn<QByteArray>("keys");

        QTest::newRow("Review") << QByteArray("Ctrl+1");
        QTest::newRow("Cross-check") << QByteArray("Ctrl+2");
        QTest::newRow("Agreement") << QByteArray("Ctrl+3");
        QTest::newRow("Releases") << QByteArray("Ctrl+4");
        QTest::newRow("Glossary") << QByteArray("Ctrl+5");
        QTest::newRow("Conflicts") << QByteArray("Ctrl+6");
        QTest::newRow("Evaluate") << QByteArray("Ctrl+7");
        QTest::newRow("Logs") << QByteArray("Ctrl+8");
        QTest::newRow("Discover formulas") << QByteArray("Ctrl+9 Alt+1");
        QTest::newRow("Discover concepts") << QByteArray("Ctrl+9 Alt+2");
        QTest::newRow("Discover strategies") << QByteArray("Ctrl+9 Alt+3");
        QTest::newRow("Keys") << QByteArray("Ctrl+1 F1");
    }

    void everyStopIsNamedAndReachedInOrder()
    {
        QFETCH(const QByteArray, keys);

        m_faults.clear();
        m_driver->press(keys.constData());
        auditWithDialogs(QLatin1String(QTest::currentDataTag()));
        for (const QString& fault : std::as_const(m_faults)) {
            qWarning("%s", qPrintable(fault));
        }
        QCOMPARE(m_faults.size(), 0);
    }

    void initTestCase()
    {
        m_driver = std::make_unique<Driver>();
        m_driver->window().presetReviewer(u"Ada"_s);
        m_driver->press("Ctrl+T A A A A A Ctrl+Return Return");
        m_driver->window().presetReviewer(u"Ben"_s);
        m_driver->press("Ctrl+R A A U R 1 A Ctrl+Return Return");
        QVERIFY(m_driver->navigator().record().roster().allFinished());
    }

    void cleanupTestCase()
    {
        m_driver.reset();
        QVERIFY(m_opened.size() > 30);
    }
};

QTEST_MAIN(AccessibilityTest)
#include "accessibilitytest.moc"
