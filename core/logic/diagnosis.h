#pragma once

// Turns the place where parsing stopped into a message for a person, and edits that might help.

#include "core/logic/grammar.h"
#include "core/logic/parser.h"

namespace core::logic {

struct Diagnosis {
    SyntaxError error; ///< With no fix yet.
    std::vector<Fix> candidates; ///< Best first. Nobody has checked that they help.
};

Diagnosis diagnose(const QString& text, const Lexemes& lexemes, const Stop& stop);

} // namespace core::logic
