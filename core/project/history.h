#pragma once

#include "core/project/workspace.h"

namespace core {

/// One reviewer's undo stack. Undoing appends events and so can fail, which QUndoStack has no way to be told.
class History {
public:
    struct Step {
        QString title;
        Id document; ///< With `sentence`, the card to return to. Null if it was not made on one.
        int sentence = -1;
        std::vector<Id> events;
    };
    enum class Direction { Undo, Redo };

    void push(Step step);
    /// Makes these events part of the last step.
    void extend(const std::vector<Id>& events);

    /// Null if there is nothing to undo or redo.
    const Step* next(Direction direction) const;
    /// On a failure to store, the stack is as it was. A step that can no longer be undone is refused and dropped.
    Result<Committed> travel(Direction direction, Workspace& workspace);

private:
    std::vector<Step> m_done;
    std::vector<Step> m_undone;
};

} // namespace core
