#pragma once

#include "core/interchange/importfile.h"
#include "core/interchange/statements.h"

namespace core {

/// A task for each document, with its text from `texts` and a region for each sentence. A run's records are
/// predictions, and any others an annotation. Every quote must have a place.
Written writeLabelStudio(const std::vector<Record>& records, const QHash<QString, QString>& texts);

/// A part for each annotator and each model version.
Result<std::vector<ImportPart>> readLabelStudio(const Json& json);

} // namespace core
