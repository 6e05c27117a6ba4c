#include "core/logic/grammar.h"

#include "core/logic/operators.h"
#include "core/logic/parser.h"

namespace core::logic {
namespace {

using Type = Lexeme::Type;
using Reason = Stop::Reason;

/// A formula or term with its place, brackets included.
struct Part {
    Formula formula;
    Span extent;
};

/// Nothing once the parser has stopped.
using Parsed = std::optional<Part>;

Binding tighter(Binding binding)
{
    return Binding(int(binding) + 1);
}

/// Precedence climbing over terms and formulas alike, so that a bracket never needs a second try. Each operator
/// checks the sort of its operands.
class Parser {
public:
    Parser(QStringView text, const Lexemes& lexemes)
        : m_text(text)
        , m_lexemes(lexemes)
    {
    }

    Result<Formula, Stop> run()
    {
        Parsed whole = expression(Binding::Iff);
        if (whole && peek().type != Type::End) {
            whole = stop(Reason::OperatorExpected);
        }
        whole = asFormula(std::move(whole));
        if (!whole) {
            return m_stop;
        }
        return whole->formula;
    }

private:
    const Lexeme& peek() const { return m_lexemes[m_next]; }
    const Lexeme& take() { return m_lexemes[m_next++]; }
    Span since(int begin) const { return {begin, m_lexemes[m_next - 1].span.end}; }

    bool accept(Type type, char16_t mark)
    {
        const bool found = peek().is(type, mark);
        m_next += found ? 1 : 0;
        return found;
    }

    std::nullopt_t stop(Reason reason, Span subject = {})
    {
        m_stop = {reason, m_next, subject};
        return std::nullopt;
    }

    Parsed asFormula(Parsed part)
    {
        if (!part || !isTerm(part->formula.op())) {
            return part;
        }
        // In `x ≈ 1` the fault is the sign, not that x stands alone.
        return peek().type == Type::Invalid ? stop(Reason::OperatorExpected)
                                            : stop(Reason::FormulaExpected, part->extent);
    }

    /// `user` is the operator that takes the term.
    Parsed asTerm(Parsed part, Op user = Op::Add)
    {
        if (!part) {
            return part;
        }
        const Op op = part->formula.op();
        const bool comparedTruth = (op == Op::True || op == Op::False) && (user == Op::Equal || user == Op::NotEqual);
        return isTerm(op) || op == Op::Name || comparedTruth ? part : stop(Reason::TermExpected, part->extent);
    }

    Parsed term(Op user = Op::Add) { return asTerm(expression(Binding::Sum), user); }

    /// A node over the text from `begin` to the last lexeme read.
    Parsed node(Op op, std::vector<Formula> operands, int begin, std::optional<Bound> bound = {})
    {
        const Formula formula = Formula::make(op, std::move(operands), std::move(bound), since(begin));
        if (formula.depth() > maxFormulaDepth) {
            return stop(Reason::TooDeep);
        }
        return Part{formula, formula.span()};
    }

    Parsed expression(Binding loosest)
    {
        if (++m_nesting > 2 * maxFormulaDepth) {
            return stop(Reason::TooDeep);
        }
        Parsed left = operand();
        while (left && (peek().type == Type::Infix || peek().type == Type::NotIn) && bindingOf(peek().op) >= loosest) {
            const Op op = peek().op;
            if (op == Op::In) {
                left = membership(*left);
            } else if (isComparison(op)) {
                left = comparison(*left);
            } else {
                left = isTerm(op) ? arithmetic(*left) : connection(*left);
            }
        }
        --m_nesting;
        return left;
    }

    Parsed operand()
    {
        const Lexeme& first = peek();
        if (first.type == Type::Prefix) {
            return prefixed();
        }
        if (first.type == Type::Function) {
            return call();
        }
        if (first.is(Type::Open, u'(') || first.is(Type::Open, u'|')) {
            return bracketed();
        }
        if (first.isInfix(Op::Subtract)) {
            take();
            const Parsed inner = asTerm(expression(Binding::Sign));
            return inner ? node(Op::Negate, {inner->formula}, first.span.begin) : inner;
        }
        return leaf();
    }

    Parsed leaf()
    {
        const int begin = peek().span.begin;
        if (peek().isInfix(Op::Add) && m_lexemes[m_next + 1].type == Type::Number) {
            take();
        }
        const Lexeme& lexeme = peek();
        const Span span{begin, lexeme.span.end};
        Formula formula;
        switch (lexeme.type) {
        case Type::Name: formula = Formula::name(lexeme.text, span); break;
        case Type::Value: formula = Formula::quotedValue(lexeme.text, span); break;
        case Type::Number: formula = Formula::number(lexeme.quantity, span); break;
        case Type::Constant: formula = Formula::constant(lexeme.op == Op::True, span); break;
        default: return stop(Reason::OperandExpected);
        }
        take();
        return Part{formula, span};
    }

    Parsed bracketed()
    {
        const Lexeme& open = take();
        const bool absolute = open.mark == u'|';
        Parsed inner = absolute ? term() : expression(Binding::Iff);
        if (!inner) {
            return inner;
        }
        if (!accept(Type::Close, absolute ? u'|' : u')')) {
            return stop(Reason::OperatorExpected, open.span);
        }
        return absolute ? node(Op::Abs, {inner->formula}, open.span.begin)
                        : Part{inner->formula, since(open.span.begin)};
    }

    /// Reads a bracket and its terms, which commas separate, onto `terms`.
    bool list(std::vector<Formula>& terms, char16_t closer)
    {
        const Span open = take().span;
        do {
            const Parsed item = term();
            if (!item) {
                return false;
            }
            terms.push_back(item->formula);
        } while (accept(Type::Separator, u','));
        if (!accept(Type::Close, closer)) {
            stop(Reason::OperatorExpected, open);
            return false;
        }
        return true;
    }

    Parsed call()
    {
        const Lexeme& function = take();
        std::vector<Formula> arguments;
        if (!list(arguments, u')')) {
            return std::nullopt;
        }
        if ((function.op == Op::Abs) != (arguments.size() == 1)) {
            return stop(Reason::ArgumentCount, since(function.span.begin));
        }
        return node(function.op, std::move(arguments), function.span.begin);
    }

    bool acceptInfinity()
    {
        const size_t at = m_next + (peek().isInfix(Op::Add) ? 1 : 0);
        const Lexeme& lexeme = m_lexemes[at];
        const bool found = lexeme.type == Type::Infinity || isInfinityWord(lexeme.span.in(m_text));
        m_next = found ? at + 1 : m_next;
        return found;
    }

    /// [a,b], with either end open, or [a].
    std::optional<Bound> interval()
    {
        const Lexeme& open = take();
        const Parsed lower = term();
        if (!lower) {
            return std::nullopt;
        }
        Bound bound{.lower = lower->formula, .lowerOpen = open.mark == u'(', .single = peek().type != Type::Separator};
        if (bound.single) {
            bound.upper = bound.lower;
        } else if (take(); !acceptInfinity()) {
            const Parsed upper = term();
            if (!upper) {
                return std::nullopt;
            }
            bound.upper = upper->formula;
        }
        if (!bound.single && accept(Type::Close, u')')) {
            bound.upperOpen = bound.upper.has_value();
        } else if (!accept(Type::Close, u']')) {
            return stop(Reason::OperatorExpected, open.span);
        }
        bound.span = since(open.span.begin);
        return bound;
    }

    std::optional<Bound> timeBound(Op op)
    {
        std::optional<Bound> bound = interval();
        if (!bound) {
            return bound;
        }
        const Formula& lower = bound->lower;
        const Formula upper = bound->upper.value_or(Formula());
        for (const Formula& end : {lower, upper}) {
            if (end.op() == Op::Negate && end.operand().op() == Op::Number) {
                return stop(Reason::NegativeBound, end.span());
            }
        }
        if (lower.op() == Op::Number && upper.op() == Op::Number && lower.quantity().unit == upper.quantity().unit
            && lower.quantity().value > upper.quantity().value) {
            return stop(Reason::ReversedBound, bound->span);
        }
        if (isStep(op) && (lower != upper || bound->lowerOpen || bound->upperOpen)) {
            return stop(Reason::WindowOnStep, bound->span);
        }
        return bound;
    }

    /// Reads an operator's bound, if it has one, and its last operand.
    Parsed finish(Op op, std::vector<Formula> operands, int begin, Binding loosest)
    {
        std::optional<Bound> bound;
        if (peek().type == Type::OpenBound) {
            bound = timeBound(op);
            if (!bound) {
                return std::nullopt;
            }
        }
        do {
            const Parsed next = asFormula(expression(loosest));
            if (!next) {
                return std::nullopt;
            }
            operands.push_back(next->formula);
        } while ((op == Op::And || op == Op::Or) && peek().isInfix(op) && accept(Type::Infix, peek().mark.unicode()));
        return node(op, std::move(operands), begin, std::move(bound));
    }

    Parsed prefixed()
    {
        const Lexeme& prefix = take();
        return finish(prefix.op, {}, prefix.span.begin, Binding::Unary);
    }

    Parsed connection(const Part& left)
    {
        if (!asFormula(left)) {
            return std::nullopt;
        }
        const Op op = take().op;
        const Binding binding = bindingOf(op);
        const bool toTheRight = binding == Binding::Implies || binding == Binding::Until;
        return finish(op, {left.formula}, left.extent.begin, toTheRight ? binding : tighter(binding));
    }

    Parsed arithmetic(const Part& left)
    {
        if (!asTerm(left)) {
            return std::nullopt;
        }
        const Op op = take().op;
        const Parsed right = asTerm(expression(tighter(bindingOf(op))));
        return right ? node(op, {left.formula, right->formula}, left.extent.begin) : right;
    }

    Parsed comparison(const Part& first)
    {
        std::vector<Formula> links;
        Parsed left = first;
        while (peek().type == Type::Infix && isComparison(peek().op) && peek().op != Op::In) {
            const Op op = peek().op;
            if (!asTerm(left, op)) {
                return std::nullopt;
            }
            take();
            Parsed right = term(op);
            const Parsed link = right ? node(op, {left->formula, right->formula}, left->extent.begin) : right;
            if (!link) {
                return std::nullopt;
            }
            links.push_back(link->formula);
            left = std::move(right);
        }
        return chain(std::move(links), first.extent.begin);
    }

    Parsed chain(std::vector<Formula> links, int begin)
    {
        return links.size() == 1 ? Part{links.front(), since(begin)} : node(Op::Chain, std::move(links), begin);
    }

    Parsed membership(const Part& member)
    {
        if (!asTerm(member)) {
            return std::nullopt;
        }
        const bool negated = take().type == Type::NotIn;
        const int begin = member.extent.begin;
        Parsed test;
        if (peek().is(Type::Open, u'{')) {
            std::vector<Formula> operands{member.formula};
            test = list(operands, u'}') ? node(Op::In, std::move(operands), begin) : std::nullopt;
        } else {
            test = range(member);
        }
        return test && negated ? node(Op::Not, {test->formula}, begin) : test;
    }

    Parsed range(const Part& member)
    {
        const size_t start = m_next;
        if (!peek().is(Type::Open, u'[') && !peek().is(Type::Open, u'(')) {
            return stop(Reason::SetExpected, member.extent);
        }
        const auto ends = interval();
        if (!ends) {
            return std::nullopt;
        }
        if (ends->single) {
            m_next = start;
            return stop(Reason::SetExpected, member.extent);
        }
        const Span span = since(member.extent.begin);
        std::vector links{
            Formula::make(ends->lowerOpen ? Op::Less : Op::LessEqual, {ends->lower, member.formula}, span)};
        if (ends->upper) {
            links.push_back(
                Formula::make(ends->upperOpen ? Op::Less : Op::LessEqual, {member.formula, *ends->upper}, span));
        }
        return chain(std::move(links), span.begin);
    }

    QStringView m_text;
    const Lexemes& m_lexemes;
    size_t m_next = 0;
    int m_nesting = 0;
    Stop m_stop;
};

} // namespace

Result<Formula, Stop> readFormula(QStringView text, const Lexemes& lexemes)
{
    return Parser(text, lexemes).run();
}

} // namespace core::logic
