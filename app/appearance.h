#pragma once

#include <QFont>
#include <QObject>

class QDBusVariant;

namespace app {

/// Gives the program its style, its size of text, and its light or dark colours: the desktop's, or the user's choice.
class Appearance : public QObject {
    Q_OBJECT

public:
    enum class Choice { Desktop, Light, Dark };
    static constexpr int smallestZoom = 80;
    static constexpr int largestZoom = 200;

    /// Make it before any window.
    Appearance();
    ~Appearance() override;

    Choice choice() const { return m_choice; }
    void choose(Choice choice);

    /// In percent of the desktop's size of text.
    int zoom() const { return m_zoom; }
    void setZoom(int percent);

private slots:
    void desktopSettingChanged(const QString& group, const QString& key, const QDBusVariant& value);

private:
    void askDesktop();
    void apply() const;

    Choice m_choice;
    bool m_desktopIsDark;
    QFont m_usualFont;
    int m_zoom;
};

} // namespace app
