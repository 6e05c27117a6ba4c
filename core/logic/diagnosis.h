#pragma once

// Turns the place where parsing stopped into a message for a person, and edits that might help.

#include "core/logic/lexer.h"
#include "core/logic/parser.h"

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

struct Diagnosis {
    SyntaxError error; ///< With no fix yet.
    std::vector<Fix> candidates; ///< Best first. Nobody has checked that they help.
};

Diagnosis diagnose(const QString& text, const Lexemes& lexemes, const Stop& stop);

} // namespace core::logic
