#pragma once

#include "core/reasoning/solver.h"
#include "core/release/release.h"

namespace core {

/// What can differ between two forms of one specification.
enum class Part {
    Sentences,
    Category,
    Formulas,
    Names, ///< A glossary entry was renamed, or a name has another meaning.
    Terms, ///< A name's kind, unit or values, or the time settings.
};

struct ItemChange {
    std::optional<size_t> before; ///< An index into the earlier release's items. Nothing if it was added.
    std::optional<size_t> after; ///< Nothing if it was removed.
    std::vector<Part> parts;
    std::optional<reasoning::Relation> relation; ///< What the later formulas are beside the earlier, if they differ.

    /// Such as "Added" or "Changed: category, formula (now stricter)".
    QString summary() const;
};

struct ReleaseComparison {
    std::vector<ItemChange> changes; ///< In the order of the later release, and then what was removed.
    int unchanged = 0; ///< Those that only moved within their document, too.

    /// Such as "1 added, 0 removed, 2 changed, 40 unchanged".
    QString summary() const;
};

ReleaseComparison compareReleases(const Release& before, const Release& after, const std::stop_token& stop = {});

Json toJson(const ReleaseComparison& comparison, const Release& before, const Release& after);

} // namespace core
