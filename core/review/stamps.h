#pragma once

#include "core/project/view.h"

namespace core {

/// It is the same in two views only if they show the same of a document, and of all that its formulas rest on.
struct Stamp {
    size_t shared = 0; ///< Of the glossary, settings, matches, versions, finished passes and conflicts.
    size_t own = 0; ///< Of the document's events.
    Roster roster;

    bool operator==(const Stamp&) const = default;
};

/// One for each of the view's documents. `past` is what Workspace::past() gives for that view.
std::vector<Stamp> stampsOf(const View& view, const QHash<Id, const Event*>& past);

} // namespace core
