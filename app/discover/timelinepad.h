#pragma once

#include "core/discovery/traces/sample.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QListWidget;
class QSpinBox;

namespace widgets {
class TimelineView;
}

namespace app {

/// Timelines that the user draws and calls good or bad.
class TimelinePad : public QWidget {
    Q_OBJECT

public:
    struct Drawing {
        core::reasoning::Trace trace;
        bool good = true;
    };

    TimelinePad();

    /// With none, it starts from a blank good one and a blank bad one.
    void setDrawings(std::vector<Drawing> drawings);
    /// Cells stay with their propositions.
    void setRows(const std::vector<core::logic::Formula>& propositions);
    core::traces::Sample sample() const;

signals:
    void changed();

private:
    QWidget* makeCommands();
    QLayout* makeFields();
    void connectEdits();
    Drawing& current();
    void edit(const std::function<void(Drawing&)>& change);
    void addCopy(bool good);
    void remove();
    void show(int index);
    void showCurrent();

    std::vector<Drawing> m_drawings; ///< At least one, all with the same rows.
    QListWidget* m_list;
    widgets::TimelineView* m_view;
    QLabel* m_hint;
    QComboBox* m_side;
    QSpinBox* m_columns;
    QSpinBox* m_loop;
    QSpinBox* m_column;
    QSpinBox* m_length;
    bool m_showing = false;
};

} // namespace app
