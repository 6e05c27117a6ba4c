#pragma once

// The two grammars behind readingOf(). Each gives one sentence, with its full stop.

#include "core/insight/valuereader.h"

namespace core::insight {

/// It takes the meanings of names apart, to deny them or to give them a verb: "the lid is never open".
QString englishSentence(const logic::Formula& formula, const ValueReader& values);

/// It fills templates of whole clauses, and quotes the meanings, which are in the document's language.
QString translatedSentence(const logic::Formula& formula, const ValueReader& values);

} // namespace core::insight
