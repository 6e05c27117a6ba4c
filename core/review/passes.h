#pragma once

#include "core/review/decision.h"

namespace core {

/// The event that lists the decisions of a reviewer's blind pass. Its version is the text that they finished. Null if
/// there is none that the viewer may see.
const Event* blindPassEvent(const View& view, const DocumentRecord& document, const QString& reviewer);

/// A reviewer's decisions on a document as they stood when they finished their blind pass.
/// Nothing if there is no such pass that the viewer may see. `past` is from Workspace::past(). A decision on a
/// sentence that a later version changed has no sentences.
std::optional<std::vector<Decision>> blindPass(const QHash<Id, const Event*>& past, const View& view,
                                               const Glossary& glossary, const DocumentRecord& document,
                                               const QString& reviewer);

} // namespace core
