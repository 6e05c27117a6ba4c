#pragma once

#include "core/discovery/discovery.h"
#include "core/project/workspace.h"

namespace core::discovery {

struct Saving {
    Change change;
    QString name; ///< Of the new document, whose first sentence has the card.
};

/// Makes a found result a small document with a proposal on it, and keeps the inputs and rounds. `name` stands in for
/// the account's own. Either is numbered if it is taken.
Result<Saving> save(const Workspace& workspace, const Task& task, const Report& report, const QString& name = {});

} // namespace core::discovery
