#pragma once

#include "app/appearance.h"
#include "app/mainwindow.h"
#include "app/reviewpage.h"

#include <QTemporaryDir>

/// The real window, with settings and a home folder of its own, worked through the window system's key events.
class Driver {
public:
    Driver();

    QString path(const QString& name) const { return m_home.filePath(name); }
    app::MainWindow& window() { return *m_window; }
    app::Appearance& appearance() { return *m_appearance; }
    app::Session& session() const { return *m_window->session(); }
    app::Navigator& navigator() const { return m_window->projectView()->navigator(); }
    widgets::CardView& card() const { return *m_window->projectView()->reviewPage().pane().view(); }
    const core::Decision& work() const { return m_window->projectView()->reviewPage().editor().work(); }
    core::CardState state(int sentence) const { return navigator().queue().at(sentence); }

    /// Closes the window and starts anew, with the settings that it left.
    void restart();
    /// Opens a project as this reviewer, and waits for its first card.
    void open(const QString& project, const QString& reviewer);
    /// Keys such as "Ctrl+O J J Return". After each, it waits for dialogs to open or close and for the solver.
    void press(const char* keys);
    /// ASCII text, key by key.
    void type(const QString& text);
    void click(QWidget* widget, const QPoint& at, Qt::KeyboardModifiers modifiers = {});
    /// Waits until all that runs in the background has ended, except an extraction.
    void settle();

    /// The text of the labels and tiles that are in sight in the topmost window.
    QString shown() const;

    template <typename Widget>
    Widget* visible() const
    {
        const auto all = top()->findChildren<Widget*>();
        const auto found = std::ranges::find_if(all, &QWidget::isVisible);
        return found == all.end() ? nullptr : *found;
    }

    /// The dialog in front, or else the main window.
    QWidget* top() const;

private:
    QTemporaryDir m_home;
    std::unique_ptr<app::Appearance> m_appearance;
    std::unique_ptr<app::MainWindow> m_window;
};

#define VERIFY_SHOWN(driver, text)                                                                                     \
    QTRY_VERIFY2_WITH_TIMEOUT((driver).shown().contains(text), qPrintable((driver).shown()), 20'000)
