#pragma once

#include <QObject>

class QDBusVariant;
class QMenu;

namespace app {

/// Gives the program its style, and its light or dark colours: the desktop's, or those that the user chose.
class Appearance : public QObject {
    Q_OBJECT

public:
    enum class Choice { Desktop, Light, Dark };

    /// Make it before any window.
    Appearance();

    void choose(Choice choice);
    void addChoicesTo(QMenu* menu);

private slots:
    void desktopSettingChanged(const QString& group, const QString& key, const QDBusVariant& value);

private:
    void askDesktop();
    void apply() const;

    Choice m_choice;
    bool m_desktopIsDark;
};

} // namespace app
