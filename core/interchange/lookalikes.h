#pragma once

#include "core/interchange/adding.h"

namespace core {

/// A document with a name of its own, most of whose sentences are those of one in the project.
struct Lookalike {
    QString name;
    QString earlier; ///< The name of the project's.
    int common = 0;
    int sentences = 0;

    /// Such as: 43 of the 46 sentences of “pump B” are in “pump”.
    QString summary() const;
};

/// Each document of the project is found at most once, and not if `documents` has its name.
std::vector<Lookalike> findLookalikes(const View& view, const std::vector<NamedDocument>& documents);

} // namespace core
