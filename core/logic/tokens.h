#pragma once

#include "core/base/span.h"

#include <QString>

#include <vector>

namespace core::logic {

/// Comparison covers arithmetic too, and Bracket covers commas.
enum class TokenKind { Temporal, Connective, Comparison, Name, Number, Bracket, Invalid };

struct Token {
    Span span;
    TokenKind kind = TokenKind::Invalid;

    bool operator==(const Token&) const = default;
};

/// The tokens of any text, malformed too, in order. Operators and names are told apart as the parser does.
std::vector<Token> colourTokens(const QString& text);

/// Turns ASCII operators such as `->`, `&` and `<=` into their symbols, and changes nothing else.
QString withSymbols(const QString& text);

} // namespace core::logic
