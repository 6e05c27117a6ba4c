#pragma once

#include "core/base/result.h"
#include "core/base/specification.h"
#include "core/logic/formula.h"
#include "core/logic/glossary.h"

#include <stop_token>

namespace core::insight {

/// What an explanation says that each of `names` stands for, as in "M represents the mode being active" or "the lid is
/// open (L)". Names that it does not explain are left out.
QHash<QString, QString> meaningsFromExplanation(const QString& explanation, const QStringList& names);

/// Whether a name, such as M, B5 or RPY, is too short to say what it stands for.
bool isLetterName(const QString& name);

/// A snake_case name for a meaning that is not among `taken`. Empty if the meaning has no usable word.
QString nameForMeaning(const QString& meaning, const QStringList& taken = {});

/// New names for the letter atoms that have a meaning, for logic::renameAtoms(). They differ from each other, from the
/// names of `atoms` and from `taken`.
QHash<QString, QString> descriptiveNames(const std::vector<Atom>& atoms, const QStringList& taken = {});

/// The entries that may stand for the same thing, likeliest first. One of the very same name is included.
std::vector<logic::Entry> similarEntries(const QString& name, const QString& meaning,
                                         const QMap<QString, logic::Entry>& glossary, int limit = 5);

/// For each entry, by its id, the names of the others that similarEntries() gives. It is incomplete if stopped.
QHash<QString, QStringList> lookAlikes(const QMap<QString, logic::Entry>& glossary, const std::stop_token& stop = {});

/// An entry without an id, with the kind, unit and values that the name's use in the formulas suggests.
logic::Entry suggestedEntry(const Atom& atom, const std::vector<logic::Formula>& formulas,
                            const logic::Context& context);

/// Refuses an entry that is malformed, or whose name belongs to an entry of `glossary` with another id.
Result<> validate(const logic::Entry& entry, const QMap<QString, logic::Entry>& glossary = {});
Result<> validate(const logic::TimeSettings& time);

} // namespace core::insight
