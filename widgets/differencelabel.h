#pragma once

#include <QLabel>

namespace widgets {

/// Two texts as one, with the words that differ marked in the colours of the present theme.
class DifferenceLabel : public QLabel {
public:
    DifferenceLabel();

    /// It is hidden while `before` is empty.
    void compare(const QString& before, const QString& after);

protected:
    void changeEvent(QEvent* event) override;

private:
    QString m_before;
    QString m_after;
};

} // namespace widgets
