#pragma once

#include "core/dialects/symbols.h"
#include "core/logic/bounds.h"

#include <map>

namespace core::dialects {

/// Rewriting repeats operands, so nested operators could otherwise grow without end.
constexpr qsizetype maxTextLength = 200'000;

/// A piece of a formula in a tool's syntax.
struct Text {
    QString text;
    bool closed = false; ///< It needs no brackets as an operand.

    QString operand() const { return closed ? text : u'(' + text + u')'; }
};

/// How a tool writes formulas. The translator rewrites what is missing here in terms of the rest, where it can.
struct Dialect {
    enum class Comparisons { None, AsPropositions, Native };

    QString tool;
    /// Every tool has the connectives but Iff, both nexts, Always, Eventually and Until. One with Once has all that
    /// looks back but Triggered.
    std::map<logic::Op, QString> operators;
    bool prefixesBindTightly = true;
    Comparisons comparisons = Comparisons::None;
    qint64 maxSteps = 0; ///< In a bound.

    std::function<QString(const QString& name)> identifier;
    /// A Boolean variable as a formula. By default, its identifier.
    std::function<Text(const QString& identifier)> proposition;
    /// The bound after G, F, H or O. With none, they are spelt out step by step.
    std::function<QString(qint64 first, qint64 last, logic::Rational stepSeconds)> bound;
    bool hasBoundedUntil = false;
    /// That an enumeration has one of its values. With none, that is a comparison like any other.
    std::function<Text(const Symbol& variable, const QString& value, Symbols& symbols)> hasValue;

    // For native comparisons.
    QString fraction; ///< With %1 over %2.
    QString quotient; ///< The same, of any two terms and never rounded.
};

/// `own`, and for the other connectives and operators of the future the ASCII that most tools share.
std::map<logic::Op, QString> withUsualOperators(std::map<logic::Op, QString> own = {});

/// `name` in ASCII letters, digits and underscores, and none of the `reserved` words, which have spaces between them.
QString asciiIdentifier(const QString& name, QStringView reserved);

/// The canonical symbols of comparisons and arithmetic, as ASCII.
QString asciiSymbols(QString text);

Dialect nuxmvDialect();

} // namespace core::dialects
