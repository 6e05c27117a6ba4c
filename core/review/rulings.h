#pragma once

#include "core/review/dispute.h"

/// A ruling replaces the viewer's side of a dispute. It settles the dispute if the others' sides say the same, and
/// otherwise waits for them to countersign, which is to take that version too.
namespace core {

/// Takes a reviewer's side, which may be the viewer's own. If they did not mark the sentences, that leaves them out.
Result<Change> takeSide(const View& view, const Glossary& glossary, const Dispute& dispute, const QString& reviewer);

/// One specification with the formulas and sentences of every side.
Result<Change> keepAll(const View& view, const Glossary& glossary, const Dispute& dispute);

Change leaveOut(const View& view, const Glossary& glossary, const Dispute& dispute, Reason reason);

} // namespace core
