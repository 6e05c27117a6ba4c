#pragma once

#include "core/logic/formula.h"

namespace core::insight {

/// A name, or a comparison other than a chain.
bool isAtom(const logic::Formula& formula);
/// An atom, or the negation of one.
bool isLiteral(const logic::Formula& formula);
/// A conjunction or a disjunction.
bool isList(const logic::Formula& formula);
/// F with no bound.
bool isPlainEventually(const logic::Formula& formula);

/// The items of a list, however they are bracketed.
std::vector<logic::Formula> itemsOf(const logic::Formula& list);

/// The parts of a conjunction however it is bracketed, or else the formula alone.
std::vector<logic::Formula> conjunctsOf(const logic::Formula& formula);

/// Whether this is G with no bound, or with [0,∞).
bool isPlainAlways(const logic::Formula& formula);

/// Whether this is a S[t,∞) a: `a` has held for at least t. Unlike H[0,t] a, it is false until t has passed.
bool isLasting(const logic::Formula& formula);
/// That form, of a formula and a time as they are written.
QString lastingFor(const QString& formula, const QString& time);

bool isZero(const logic::Formula& term);

/// Whether some atom is looked at only in the first step, or a fixed number of steps after it.
bool readsOnlyTheStart(const logic::Formula& formula);

} // namespace core::insight
