#pragma once

// The two grammars behind readingOf(). Each gives one sentence, with its full stop.

#include "core/insight/valuereader.h"

namespace core::insight {

/// How a sentence begins, which is the same in both grammars, and the part of the formula that then follows.
struct Opening {
    enum class Kind {
        Whenever, ///< G(a → b), and the body is the implication.
        AgainAndAgain,
        Never,
        AtAllTimes,
        FromTheStart, ///< The body is the whole formula.
    };

    Kind kind;
    logic::Formula body;
};

Opening openingOf(const logic::Formula& formula);

/// It takes the meanings of names apart, to deny them or to give them a verb: "the lid is never open".
QString englishSentence(const logic::Formula& formula, const ValueReader& values);

/// It fills templates of whole clauses, and quotes the meanings, which are in the document's language.
QString translatedSentence(const logic::Formula& formula, const ValueReader& values);

} // namespace core::insight
