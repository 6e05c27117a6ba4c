#pragma once

#include "core/documents/document.h"

#include <optional>

namespace core {

/// What became of each sentence of one version in the next. Both lists are in the order of the earlier text.
struct Succession {
    /// A sentence of one version, and where the same sentence begins in the next.
    struct Move {
        Span from;
        int to = 0;
    };

    /// A sentence that the next version does not have, or has in a place that is in doubt.
    struct Rewrite {
        Span from;
        Span to; ///< The sentence that most likely took its place. Empty if it was removed.
        QString text;

        bool isRemoval() const { return to.length() == 0; }
    };

    std::vector<Move> moves;
    std::vector<Rewrite> rewrites;

    /// Where a span of the earlier text is now. Nothing if its words changed or its place is in doubt.
    std::optional<Span> follow(Span span) const;
    /// That of the first changed sentence that the span touches, or null.
    const Rewrite* rewriteOf(Span span) const;
};

Succession successionOf(const Document& earlier, const Document& later);

} // namespace core
