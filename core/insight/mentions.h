#pragma once

#include "core/base/span.h"
#include "core/logic/units.h"

#include <QStringList>

#include <vector>

namespace core::insight {

/// A number in prose, in digits or as a word, with the unit that follows it.
struct Mention {
    logic::Quantity quantity; ///< Never negative: prose says "down" as often as it writes a sign.
    Span span;
    bool inWords = false;
};

/// In "from 2 to 5 m" both numbers are in metres.
std::vector<Mention> numbersIn(const QString& text);

/// Whether what follows these words of an English sentence is asked for, and not denied or part of a condition.
bool isDemanded(const QString& before);

/// The words that are spelt like parameters, each once.
QStringList parametersIn(const QString& text);

bool isTime(const logic::Quantity& quantity);

/// Whether two numbers can stand for the same amount. One without a unit may be in any usual unit of the other's kind.
bool mayBeSame(const logic::Quantity& left, const logic::Quantity& right);

} // namespace core::insight
