#pragma once

#include "widgets/theme.h"

#include <QWidget>

class QBoxLayout;
class QLabel;

namespace widgets {

/// A line above a page that says what happened or what to do next, with a button for it.
class Banner : public QWidget {
    Q_OBJECT

public:
    enum class Closing { ByUser, Never };
    explicit Banner(Closing closing, QWidget* parent = nullptr);

    /// Empty text hides it.
    void say(const QString& text, Tone Theme::* tone = &Theme::accent, QAction* action = nullptr);
    void dismissGoodNews();
    QString text() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QLabel* m_label;
    QBoxLayout* m_layout;
    QWidget* m_button = nullptr;
    QAction* m_action = nullptr;
    Tone Theme::* m_tone = &Theme::accent;
};

} // namespace widgets
