#pragma once

#include "core/project/storeddocument.h"

namespace core {

/// A sentence of one version, and where the same sentence begins in the next.
struct Move {
    Span from;
    int to = 0;
};

/// What a Version event stands for.
struct Version {
    QString name;
    QString source;
    std::shared_ptr<const Document> content; ///< Null for a version that is no longer current.
    Id previous; ///< The hash of the text that it replaced.
    std::vector<Move> moves; ///< In the order of the previous text.

    /// Where a span of the previous text is now. Nothing if its words changed or its place is in doubt.
    std::optional<Span> follow(Span span) const;
};

/// A document keeps its id through all its versions.
Id documentId(const QString& name);

/// The change that makes `document` the current version under `name`. `source` is its file's name, and `previous` may
/// be null.
Change versionChange(const QString& name, const QString& source, const Document& document, const Document* previous);

/// Reads all of a Version but its content.
Result<Version> readVersion(const Event& event, const ContentReader& read);

} // namespace core
