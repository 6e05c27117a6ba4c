#pragma once

#include "core/project/view.h"

/// The built-in rules mark a new document so that there is something to see. Once a model has run, their marks still
/// point at what it may have missed.
namespace app {

/// The indexes of those of the documents, all new or in a new version, that the rules are to mark unasked: the ones
/// that they have marked before and, if `untouchedToo`, the ones that no run has.
std::vector<int> documentsToDraft(const core::View& view, const QList<core::Id>& documents, bool untouchedToo);

/// How many sentences the rules have marked that no other run has, and that the viewer has not begun.
int marksOfRulesAlone(const core::View& view, const core::DocumentRecord& document);

} // namespace app
