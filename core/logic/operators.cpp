#include "core/logic/operators.h"

namespace core::logic {
namespace {

using Spelling = std::pair<QStringView, Op>;

constexpr Spelling symbols[] = {
    {u"true", Op::True},
    {u"false", Op::False},
    {u"¬", Op::Not},
    {u"∧", Op::And},
    {u"∨", Op::Or},
    {u"→", Op::Implies},
    {u"↔", Op::Iff},
    {u"X", Op::Next},
    {u"X[!]", Op::StrongNext},
    {u"Y", Op::Yesterday},
    {u"Z", Op::WeakYesterday},
    {u"G", Op::Always},
    {u"F", Op::Eventually},
    {u"H", Op::Historically},
    {u"O", Op::Once},
    {u"U", Op::Until},
    {u"W", Op::WeakUntil},
    {u"R", Op::Release},
    {u"S", Op::Since},
    {u"T", Op::Triggered},
    {u"=", Op::Equal},
    {u"≠", Op::NotEqual},
    {u"<", Op::Less},
    {u"≤", Op::LessEqual},
    {u">", Op::Greater},
    {u"≥", Op::GreaterEqual},
    {u"∈", Op::In},
    {u"-", Op::Negate},
    {u"+", Op::Add},
    {u"-", Op::Subtract},
    {u"*", Op::Multiply},
    {u"/", Op::Divide},
    {u"abs", Op::Abs},
    {u"min", Op::Min},
    {u"max", Op::Max},
};

constexpr Spelling words[] = {
    {u"true", Op::True},
    {u"false", Op::False},
    {u"not", Op::Not},
    {u"and", Op::And},
    {u"or", Op::Or},
    {u"implies", Op::Implies},
    {u"iff", Op::Iff},
    {u"next", Op::Next},
    {u"always", Op::Always},
    {u"globally", Op::Always},
    {u"eventually", Op::Eventually},
    {u"historically", Op::Historically},
    {u"once", Op::Once},
    {u"until", Op::Until},
    {u"since", Op::Since},
    {u"in", Op::In},
    {u"abs", Op::Abs},
    {u"min", Op::Min},
    {u"max", Op::Max},
};

} // namespace

Binding bindingOf(Op op)
{
    switch (op) {
    case Op::Iff: return Binding::Iff;
    case Op::Implies: return Binding::Implies;
    case Op::Or: return Binding::Or;
    case Op::And: return Binding::And;
    case Op::Not: return Binding::Unary;
    case Op::Add:
    case Op::Subtract: return Binding::Sum;
    case Op::Multiply:
    case Op::Divide: return Binding::Product;
    case Op::Negate: return Binding::Sign;
    default: break;
    }
    if (isTemporal(op)) {
        return isUnaryTemporal(op) ? Binding::Unary : Binding::Until;
    }
    return isComparison(op) ? Binding::Comparison : Binding::Atom;
}

QStringView symbolOf(Op op)
{
    const auto* found = std::ranges::find(symbols, op, &Spelling::second);
    return found == std::end(symbols) ? QStringView() : found->first;
}

std::optional<Op> operatorOfLetter(QChar letter)
{
    for (const auto& [symbol, op] : symbols) {
        if (symbol.size() == 1 && symbol.front() == letter && isTemporal(op)) {
            return op;
        }
    }
    return std::nullopt;
}

std::optional<Op> operatorOfWord(QStringView word)
{
    if (word.size() == 1) {
        return operatorOfLetter(word.front());
    }
    for (const auto& [spelling, op] : words) {
        if (spelling.size() == word.size() && spelling.compare(word, Qt::CaseInsensitive) == 0) {
            return op;
        }
    }
    return std::nullopt;
}

} // namespace core::logic
