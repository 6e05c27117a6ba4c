#pragma once

#include "core/project/view.h"

/// The built-in rules mark a new document so that there is something to see. That is a stopgap until a model has run.
namespace app {

/// Whether the rules have marked the document, and no other run has.
bool hasOnlyDrafts(const core::View& view, const core::DocumentRecord& document);

/// Whether nobody else has begun or been sent the document, and the viewer has not finished it. Otherwise the drafts
/// must stay, so that all reviewers see the same proposals.
bool isViewersAlone(const core::View& view, const core::DocumentRecord& document);

/// Withdraws the rules' marks and formulas. What the viewer made of them stays.
core::Change withdrawDrafts(const core::View& view, const core::DocumentRecord& document);

} // namespace app
