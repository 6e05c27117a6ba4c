#pragma once

#include <QWidget>

namespace app {

/// The tabs of the pages, and beside them as many of the buttons as there is room for.
class PageBar : public QWidget {
public:
    /// The first buttons are the first to go.
    PageBar(const QList<QAction*>& pages, const QList<QWidget*>& buttons);

    QSize minimumSizeHint() const override;

protected:
    bool event(QEvent* event) override;

private:
    void fit();

    QList<QWidget*> m_tabs;
    QList<QWidget*> m_buttons;
};

} // namespace app
