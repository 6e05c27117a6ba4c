#include "app/appearance.h"

#include "core/base/text.h"
#include "widgets/flatstyle.h"
#include "widgets/theme.h"

#include <QActionGroup>
#include <QApplication>
#include <QDBusConnection>
#include <QDBusPendingCallWatcher>
#include <QDBusPendingReply>
#include <QMenu>
#include <QSettings>
#include <QToolTip>

namespace app {
namespace {

using widgets::Theme;

// Qt 6.4 does not pass on the desktop's preference, so it is read from the freedesktop.org settings portal.
constexpr auto portal = "org.freedesktop.portal.Desktop"_L1;
constexpr auto portalPath = "/org/freedesktop/portal/desktop"_L1;
constexpr auto portalSettings = "org.freedesktop.portal.Settings"_L1;
constexpr auto appearanceGroup = "org.freedesktop.appearance"_L1;
constexpr auto schemeKey = "color-scheme"_L1;
constexpr uint prefersDark = 1;

} // namespace

Appearance::Appearance()
    : m_choice(Choice(QSettings().value("theme").toInt()))
    , m_desktopIsDark(&Theme::of(nullptr) == &Theme::dark())
{
    QApplication::setStyle(new widgets::FlatStyle);
    QApplication::setFont(widgets::interfaceFont(QApplication::font()));
    apply();
    askDesktop();
}

void Appearance::askDesktop()
{
    qRegisterMetaType<QDBusVariant>(); // The slot's parameters are looked up by name.
    QDBusConnection bus = QDBusConnection::sessionBus();
    bus.connect(portal, portalPath, portalSettings, u"SettingChanged"_s, this,
                SLOT(desktopSettingChanged(QString, QString, QDBusVariant)));
    QDBusMessage read = QDBusMessage::createMethodCall(portal, portalPath, portalSettings, u"Read"_s);
    read << QString(appearanceGroup) << QString(schemeKey);
    connect(new QDBusPendingCallWatcher(bus.asyncCall(read), this), &QDBusPendingCallWatcher::finished, this,
            [this](const QDBusPendingCallWatcher* call) {
                // Read wraps the value in two variants, where SettingChanged has one.
                if (const QDBusPendingReply<QDBusVariant> reply = *call; reply.isValid()) {
                    desktopSettingChanged(appearanceGroup, schemeKey,
                                          qvariant_cast<QDBusVariant>(reply.value().variant()));
                }
            });
}

void Appearance::desktopSettingChanged(const QString& group, const QString& key, const QDBusVariant& value)
{
    if (group == appearanceGroup && key == schemeKey) {
        m_desktopIsDark = value.variant().toUInt() == prefersDark;
        apply();
    }
}

void Appearance::choose(Choice choice)
{
    m_choice = choice;
    QSettings().setValue("theme", int(choice));
    apply();
}

void Appearance::addChoicesTo(QMenu* menu)
{
    auto* group = new QActionGroup(menu);
    for (const auto& [choice, text] :
         {std::pair(Choice::Desktop, tr("Follow the desktop's &theme")), std::pair(Choice::Light, tr("L&ight theme")),
          std::pair(Choice::Dark, tr("Dar&k theme"))}) {
        QAction* action = group->addAction(text);
        action->setCheckable(true);
        action->setChecked(choice == m_choice);
        connect(action, &QAction::triggered, this, [this, chosen = choice] { choose(chosen); });
    }
    menu->addSeparator();
    menu->addActions(group->actions());
}

void Appearance::apply() const
{
    const bool dark = m_choice == Choice::Desktop ? m_desktopIsDark : m_choice == Choice::Dark;
    QApplication::setPalette((dark ? Theme::dark() : Theme::light()).palette());
    QToolTip::setPalette(QApplication::palette());
}

} // namespace app
