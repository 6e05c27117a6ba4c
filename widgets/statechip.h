#pragma once

#include "core/review/queue.h"

#include <QWidget>

namespace widgets {

/// A card's state, as its mark and in words.
class StateChip : public QWidget {
    Q_OBJECT

public:
    explicit StateChip(QWidget* parent = nullptr);

    void setState(core::CardState state);
    core::CardState state() const { return m_state; }
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    core::CardState m_state = core::CardState::None;
};

} // namespace widgets
