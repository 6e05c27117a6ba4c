#pragma once

#include "core/project/storeddocument.h"
#include "core/project/succession.h"

namespace core {

/// What a Version event stands for.
struct Version {
    QString name;
    QString source;
    std::shared_ptr<const Document> content; ///< Null for a version that is no longer current.
    Id previous; ///< The hash of the text that it replaced.
    Succession succession; ///< From that text.
};

/// A document keeps its id through all its versions.
Id documentId(const QString& name);

/// The change that makes `document` the current version under `name`. `source` is its file's name, and `previous` may
/// be null.
Change versionChange(const QString& name, const QString& source, const Document& document, const Document* previous);

/// Whether a Version event has sentences that the one before it lacked.
bool bringsNewSentences(const Event& event);

/// Reads all of a Version but its content.
Result<Version> readVersion(const Event& event, const ContentReader& read);

} // namespace core
