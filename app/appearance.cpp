#include "app/appearance.h"

#include "core/base/text.h"
#include "widgets/flatstyle.h"
#include "widgets/theme.h"

#include <QApplication>
#include <QDBusConnection>
#include <QDBusPendingCallWatcher>
#include <QDBusPendingReply>
#include <QPointer>
#include <QSettings>
#include <QToolTip>
#include <QWidget>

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
    , m_usualFont(widgets::interfaceFont(QApplication::font()))
    , m_zoom(std::clamp(QSettings().value("zoom", 100).toInt(), smallestZoom, largestZoom))
{
    QApplication::setStyle(new widgets::FlatStyle);
    QApplication::setFont(widgets::scaled(m_usualFont, m_zoom / 100.0));
    apply();
    askDesktop();
}

Appearance::~Appearance()
{
    QApplication::setFont(m_usualFont);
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

void Appearance::setZoom(int percent)
{
    const int before = std::exchange(m_zoom, std::clamp(percent, smallestZoom, largestZoom));
    if (before == m_zoom) {
        return;
    }
    QSettings().setValue("zoom", m_zoom);

    // Most widgets inherit the new size. Those that were given one of their own keep their proportion.
    std::vector<std::pair<QPointer<QWidget>, qreal>> sizes;
    for (QWidget* widget : QApplication::allWidgets()) {
        if (widget->testAttribute(Qt::WA_SetFont) && (widget->font().resolveMask() & QFont::SizeResolved) != 0) {
            sizes.emplace_back(widget, widget->font().pointSizeF());
        }
    }
    QApplication::setFont(widgets::scaled(m_usualFont, m_zoom / 100.0));
    for (const auto& [widget, size] : sizes) {
        if (widget) {
            QFont font = widget->font();
            font.setPointSizeF(size * m_zoom / before);
            widget->setFont(font);
        }
    }
}

void Appearance::apply() const
{
    const bool dark = m_choice == Choice::Desktop ? m_desktopIsDark : m_choice == Choice::Dark;
    QApplication::setPalette((dark ? Theme::dark() : Theme::light()).palette());
    QToolTip::setPalette(QApplication::palette());
}

} // namespace app
