#pragma once

#include "core/interchange/exporting.h"

namespace core {

/// The change that makes these specifications, already placed on their sentences, the viewer's finished pass or part of
/// the ground truth. A pass replaces all the viewer's work on the document, and ground truth that of the same cards.
Change importedPass(const View& view, const Glossary& glossary, const DocumentRecord& document, Party::Role role,
                    const std::vector<Record>& specifications, QStringList& warnings);

} // namespace core
