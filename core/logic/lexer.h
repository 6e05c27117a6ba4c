#pragma once

// The steps before parsing, which the parser, the colouring and the renaming share.

#include "core/logic/formula.h"

namespace core::logic {

struct Lexeme {
    enum class Type {
        Word, ///< Only before roles are assigned: a name or an operator.
        Bar, ///< Only before roles are assigned: "or", or a side of an absolute value.
        Name,
        Value,
        Number,
        Infinity,
        Constant,
        Prefix,
        Infix,
        NotIn,
        Function,
        Open, ///< A bracket or bar; see `mark`.
        Close,
        OpenBound,
        Separator, ///< A comma, or the ":" or ".." of a bound.
        Invalid,
        End,
    };

    Type type = Type::Invalid;
    Span span;
    Op op = Op::Name; ///< Of an operator or constant, or the one that a Word could be.
    QChar mark; ///< The first character.
    QString text; ///< Of a Word, Name or Value, without quotes. For Invalid, what is wrong.
    Quantity quantity;

    bool is(Type otherType, char16_t otherMark) const { return type == otherType && mark == otherMark; }
    bool isInfix(Op other) const { return type == Type::Infix && op == other; }
};

using Lexemes = std::vector<Lexeme>;

/// Cuts any text into lexemes, the last of which is End. Words and bars have no role yet.
Lexemes cutIntoLexemes(QStringView text);

/// The lexemes with their roles: position decides what each word and bar is, and a name takes in its index or
/// arguments.
Lexemes scan(QStringView text);

bool isNameCharacter(QChar c);

/// Whether this is "inf" or "infinity", which mean ∞ at the end of a bound.
bool isInfinityWord(QStringView word);

} // namespace core::logic
