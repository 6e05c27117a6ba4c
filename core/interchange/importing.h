#pragma once

#include "core/interchange/exporting.h"

namespace core {

struct Import {
    Change change; ///< Empty if the project holds all of it already.
    int imported = 0; ///< Records, or a reply's marks and formulas, that found their sentence.
    QStringList unmatched; ///< The rest, each with its file and why.
    QStringList warnings;

    QString summary() const;
};

/// Reads records, and for a run also recorded replies, about one document. Any error leaves nothing to commit.
///
/// A reviewer's import is their finished pass: it replaces their earlier work on the document.
Result<Import> prepareImport(const View& view, int document, const Party& party, const QStringList& paths);

} // namespace core
