#include "tests/oracle/randomformulas.h"

#include "core/base/text.h"
#include "core/reasoning/connectives.h"

#include <array>

namespace oracle {

using core::logic::Bound;
using core::logic::Op;
using namespace core::reasoning;

std::vector<Formula> letters(int count)
{
    std::vector<Formula> names;
    names.reserve(count);
    for (int index = 0; index < count; ++index) {
        names.push_back(Formula::name(QChar(u'a' + index)));
    }
    return names;
}

Formula RandomFormulas::formula(int size, const std::vector<Formula>& propositions, Language language)
{
    using enum Op;
    constexpr std::array operators{Not,       Not,           And,          And,        Or,    Implies,   Iff,
                                   Next,      StrongNext,    Always,       Eventually, Until, WeakUntil, Release,
                                   Yesterday, WeakYesterday, Historically, Once,       Since, Triggered};
    constexpr int pastOperators = 6;
    if (size == 0) {
        const Formula leaf = below(25) == 0 ? Formula() : propositions[below(int(propositions.size()))];
        return below(3) == 0 ? negationOf(leaf) : leaf;
    }
    const Op op = operators[below(int(operators.size()) - (language.past ? 0 : pastOperators))];
    std::vector<Formula> operands;
    const int leftSize = op == Not || core::logic::isUnaryTemporal(op) ? -1 : below(size);
    if (leftSize >= 0) {
        operands.push_back(formula(leftSize, propositions, language));
    }
    operands.push_back(formula(size - 1 - std::max(leftSize, 0), propositions, language));
    return Formula::make(op, std::move(operands), bound(op, language.maxBound));
}

std::optional<Bound> RandomFormulas::bound(Op op, int maxBound)
{
    if (maxBound == 0 || !core::logic::isTemporal(op) || below(3) == 0) {
        return std::nullopt;
    }
    const int last = below(maxBound + 1);
    if (core::logic::isStep(op)) {
        return Bound{.lower = Formula::number({last}), .upper = Formula::number({last}), .single = true};
    }
    Bound result{Formula::number({below(2) == 0 ? 0 : below(last + 1)})};
    result.lowerOpen = below(8) == 0;
    if (below(8) != 0) {
        result.upper = Formula::number({last});
        result.upperOpen = below(8) == 0;
    }
    return result;
}

Formula RandomFormulas::conjunction(const std::vector<Formula>& propositions, Language language)
{
    std::vector<Formula> parts(2 + below(3));
    for (Formula& part : parts) {
        part = formula(1 + below(4), propositions, language);
        if (const int wrapper = below(4); wrapper < 2) {
            part = applied(wrapper == 0 ? Op::Always : Op::Eventually, part);
        }
    }
    return allOf(std::move(parts));
}

Formula RandomFormulas::comparison()
{
    const Formula x = Formula::name(u"x"_s);
    const Formula y = Formula::name(u"y"_s);
    const Op relation = Op(int(Op::Equal) + below(6));
    const std::array terms{x,
                           x,
                           y,
                           applied(Op::Abs, x),
                           Formula::make(Op::Add, {x, y}),
                           Formula::make(Op::Subtract, {y, x}),
                           Formula::make(Op::Min, {x, y}),
                           Formula::make(Op::Max, {x, y})};
    const Formula& term = terms[below(int(terms.size()))];
    const Formula number = Formula::number({below(4)});
    switch (below(5)) {
    case 0: return Formula::make(relation, {x, y});
    case 1: return Formula::make(relation, {applied(Op::Negate, number), term});
    default: return Formula::make(relation, {term, number});
    }
}

} // namespace oracle
