#include "tests/support/driver.h"

#include "app/conflictspage.h"
#include "app/crosscheck/crosscheckpage.h"
#include "app/logs/logbadge.h"
#include "app/logs/logspage.h"
#include "app/release/releasespage.h"
#include "tests/support/testing.h"
#include "widgets/statechip.h"

#include <QApplication>
#include <QLabel>
#include <QSettings>

namespace {

constexpr int longestWaitMs = 60'000;

} // namespace

Driver::Driver()
{
    qputenv("HOME", m_home.path().toLocal8Bit());
    qputenv("XDG_CONFIG_HOME", path(u"config"_s).toLocal8Bit());
    qunsetenv("OPENAI_API_KEY");
    qunsetenv("OPENAI_BASE_URL");
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, path(u"config"_s));
    QApplication::setOrganizationName(u"countersign"_s);
    QSettings().setValue(app::rulesFirstSetting, false);
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    restart();
}

void Driver::restart()
{
    m_window.reset();
    m_appearance.reset();
    m_appearance = std::make_unique<app::Appearance>();
    m_window = std::make_unique<app::MainWindow>(*m_appearance);
    m_window->showNormal();
    settle();
}

QWidget* Driver::top() const
{
    return QApplication::activeModalWidget() ? QApplication::activeModalWidget() : m_window.get();
}

void Driver::settle()
{
    const auto idle = [this] {
        // With no window manager, nothing else hands the focus to a dialog or back.
        if (!QApplication::activePopupWidget() && QApplication::activeWindow() != top()) {
            top()->activateWindow();
            return false;
        }
        const app::ProjectView* view = m_window->projectView();
        return !m_window->isOpening()
            && (!view
                || !(view->isExchanging() || view->reviewPage().pane().checker().isChecking() || session().isSettling()
                     || navigator().isLooking() || view->findChild<app::LogBadge*>()->isChecking()
                     || view->findChild<app::LogsPage*>()->isChecking()
                     || view->findChild<app::ReleasesPage*>()->isReading()
                     || view->findChild<app::ConflictsPage*>()->isChecking()
                     || view->findChild<app::CrossCheckPage*>()->isInquiring()));
    };
    QCoreApplication::processEvents();
    if (!QTest::qWaitFor(idle, longestWaitMs)) {
        qFatal("The window did not come to rest");
    }
    QCoreApplication::processEvents();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

void Driver::open(const QString& project, const QString& reviewer)
{
    m_window->presetReviewer(reviewer);
    m_window->open({project});
    settle();
}

void Driver::press(const char* keys)
{
    for (const QString& key : QString::fromLatin1(keys).split(u' ')) {
        QTest::keySequence(top()->windowHandle(), QKeySequence(key));
        settle();
    }
}

void Driver::type(const QString& text)
{
    for (const char letter : text.toLatin1()) {
        QTest::keyClick(top()->windowHandle(), letter);
    }
    settle();
}

void Driver::click(QWidget* widget, const QPoint& at, Qt::KeyboardModifiers modifiers)
{
    QTest::mouseClick(widget, Qt::LeftButton, modifiers, at);
    settle();
}

QString Driver::shown() const
{
    QStringList texts;
    for (const QWidget* widget : top()->findChildren<QWidget*>()) {
        if (const auto* label = qobject_cast<const QLabel*>(widget); label && label->isVisible()) {
            texts << label->text();
        } else if (widget->isVisible()) {
            texts << (qobject_cast<const widgets::StateChip*>(widget) ? widget->accessibleName()
                                                                      : widget->accessibleDescription());
        }
    }
    texts.removeAll(QString());
    return texts.join(u'\n');
}
