#pragma once

#include "core/base/specification.h"
#include "core/logic/formula.h"

#include <QHash>

namespace core {

/// What Atom::origin starts with when the rest is an entry's id.
constexpr QLatin1String linkPrefix("glossary:");

/// The formulas of a text that has one a line. Blank lines are skipped.
QStringList formulaLines(const QString& text);

/// Nothing if any is malformed.
std::optional<std::vector<logic::Formula>> parseAll(const QStringList& formulas);

/// The names in these formulas, in order of first use. Malformed text gives what reads as names.
QStringList namesIn(const QStringList& formulas);

const Atom* findAtom(const std::vector<Atom>& atoms, const QString& name);

/// One atom for each name in the formulas. Those that `specification` did not have get the origin `coiner`.
std::vector<Atom> atomsInUse(const Specification& specification, const QString& coiner);

/// Puts other atoms in the place of those named, in the formulas too. An atom that stays and has a newcomer's name
/// moves aside to a numbered one, unless it is that newcomer, so that two different atoms never run together.
Specification withAtomsReplaced(Specification specification, const QHash<QString, Atom>& replacements);

/// `second`, with a number on each letter that `first` uses for something else.
Specification setApart(const Specification& first, Specification second);

/// Adds the formulas, atoms and sentences that `specification` lacks, set apart from its own.
void addFormulas(Specification& specification, const Specification& added);

/// Long enough that two people who write it probably mean the same.
bool isDescriptive(const QString& name);

/// Both are given, and they differ by more than case, spacing and a full stop.
bool meaningsDiffer(const QString& left, const QString& right);

/// Whether two atoms of one spelling are known to stand for the same thing.
bool sameAtom(const Atom& left, const Atom& right);

/// Everything but the sentences.
Json toJson(const Specification& specification);
Specification specificationFromJson(const Json& json, std::vector<int> sentences);

} // namespace core
