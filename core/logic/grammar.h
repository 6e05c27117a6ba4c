#pragma once

#include "core/base/result.h"
#include "core/logic/lexer.h"

namespace core::logic {

/// Why the parser stopped.
struct Stop {
    enum class Reason {
        OperandExpected,
        OperatorExpected, ///< `subject` is the bracket that is open, if any.
        FormulaExpected, ///< `subject` is a term.
        TermExpected, ///< `subject` is a formula.
        SetExpected, ///< `subject` is what stands before ∈.
        ArgumentCount, ///< `subject` is the call.
        WindowOnStep, ///< `subject` is the bound.
        ReversedBound, ///< `subject` is the bound.
        NegativeBound, ///< `subject` is the end.
        TooDeep,
    };

    Reason reason = Reason::OperandExpected;
    size_t next = 0; ///< The first lexeme that was not read.
    Span subject;
};

/// Builds the tree from what scan() made of the text.
Result<Formula, Stop> readFormula(QStringView text, const Lexemes& lexemes);

} // namespace core::logic
