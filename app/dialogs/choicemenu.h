#pragma once

#include <QPoint>
#include <QString>

#include <functional>
#include <optional>
#include <vector>

class QWidget;

namespace app {

struct Choice {
    QString text;
    std::function<void()> action;
    bool current = false;
};

/// Pops up a menu whose first nine choices each take one digit: at a place on the screen, or else over `parent`.
/// A single choice is simply taken.
void offerChoices(QWidget* parent, const QString& title, const std::vector<Choice>& choices,
                  std::optional<QPoint> at = {});

} // namespace app
