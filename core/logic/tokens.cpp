#include "core/logic/tokens.h"

#include "core/logic/lexer.h"
#include "core/logic/operators.h"

namespace core::logic {
namespace {

using Type = Lexeme::Type;

TokenKind kindOf(const Lexeme& lexeme)
{
    switch (lexeme.type) {
    case Type::Name: return TokenKind::Name;
    case Type::Value:
    case Type::Number:
    case Type::Infinity:
    case Type::Constant: return TokenKind::Number;
    case Type::Prefix:
    case Type::Infix:
    case Type::NotIn:
    case Type::Function:
        if (isTemporal(lexeme.op)) {
            return TokenKind::Temporal;
        }
        return isComparison(lexeme.op) || isTerm(lexeme.op) ? TokenKind::Comparison : TokenKind::Connective;
    case Type::Open:
    case Type::OpenBound:
    case Type::Close:
    case Type::Separator: return TokenKind::Bracket;
    default: return TokenKind::Invalid;
    }
}

/// The symbol for an operator that is typed in ASCII signs. Empty for anything else.
QStringView symbolFor(const Lexeme& lexeme)
{
    const bool isOperator = lexeme.type == Type::Prefix || lexeme.type == Type::Infix;
    if (!isOperator || lexeme.mark.isLetter() || lexeme.mark.unicode() > 127 || lexeme.op == Op::Equal) {
        return {};
    }
    if (isTemporal(lexeme.op)) {
        return lexeme.op == Op::Always ? u"□" : u"◇";
    }
    return symbolOf(lexeme.op);
}

} // namespace

std::vector<Token> colourTokens(const QString& text)
{
    std::vector<Token> tokens;
    for (const Lexeme& lexeme : scan(text)) {
        if (lexeme.type != Type::End) {
            tokens.push_back({lexeme.span, kindOf(lexeme)});
        }
    }
    return tokens;
}

QString withSymbols(const QString& text)
{
    QString result;
    int copied = 0;
    for (const Lexeme& lexeme : scan(text)) {
        if (const QStringView symbol = symbolFor(lexeme); !symbol.isEmpty()) {
            result += Span{copied, lexeme.span.begin}.in(text);
            result += symbol;
            copied = lexeme.span.end;
        }
    }
    return result + text.sliced(copied);
}

} // namespace core::logic
