#pragma once

#include "core/base/result.h"
#include "core/review/glossary.h"

namespace core {

// Formulas that a reviewer states beside the cards. Each reviewer has their own, and they follow glossary renames.

/// The condition under which a whole document applies, such as "in RTL mode". It has one formula or none.
Specification scopeOf(const View& view, const Glossary& glossary, const DocumentRecord& document);
/// Blank text removes it. `meaning` goes to the condition's name, if it has just one.
Result<Change> setScope(const View& view, const Glossary& glossary, const DocumentRecord& document,
                        const QString& condition, const QString& meaning);
/// Each formula made to apply only within the scope.
Result<Specification> withinScope(Specification specification, const Specification& scope);

/// What the check across the project may take for granted.
Specification assumptionsOf(const View& view, const Glossary& glossary);
/// One that does not parse is kept as typed, and left out of the check.
Change setAssumptions(const View& view, const Glossary& glossary, const QStringList& formulas);

} // namespace core
