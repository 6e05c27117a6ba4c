#pragma once

#include "core/base/result.h"
#include "core/review/glossary.h"

namespace core {

// `document` is where the reviewer is working. A change to an entry is private until all have finished that document
// or, if they have, another that the reviewer has begun.

/// Adds an entry, or changes the one with its id; a new name is a rename everywhere. The viewer's own atoms of that
/// name and no other meaning are linked to it. The first event's subject is the entry's id.
Result<Change> defineEntry(const View& view, const Glossary& glossary, logic::Entry entry, const Id& document);

/// An enumeration as it is offered for declaring: with the values that the visible formulas give its name, and OTHER
/// for those that none mentions. One whose values the glossary already lists, and any other entry, is left as it is.
logic::Entry withAllValues(const View& view, const Glossary& glossary, logic::Entry entry);

/// Makes everything that links to `from` link to `into`.
Change mergeEntry(const View& view, const Glossary& glossary, const logic::Entry& from, const logic::Entry& into,
                  const Id& document);

/// Atoms that linked to it become local again.
Change removeEntry(const View& view, const logic::Entry& entry, const Id& document);

/// For everyone. Approvals of formulas with a bound or a step reopen.
Result<Change> setTime(const Glossary& glossary, const logic::TimeSettings& time);

/// How many of the viewer's cards link to each entry, by its id.
QHash<QString, int> usesOfEntries(const View& view, const Glossary& glossary);

} // namespace core
