// Decides from position what each word and bar is, in time linear in the text.

#include "core/logic/lexer.h"

#include "core/base/text.h"
#include "core/logic/operators.h"

namespace core::logic {
namespace {

using Type = Lexeme::Type;

/// How many lexemes a look ahead for a bound, an absolute value or arguments may cover.
constexpr size_t reach = 100;

bool isArithmetic(const Lexeme& lexeme)
{
    return lexeme.type == Type::Infix && isTerm(lexeme.op);
}

bool isSimpleValue(const Lexeme& lexeme)
{
    return lexeme.type == Type::Word || lexeme.type == Type::Name || lexeme.type == Type::Number
        || lexeme.type == Type::Value || lexeme.type == Type::Infinity;
}

bool isInfixWord(const Lexeme& lexeme)
{
    const Binding binding = bindingOf(lexeme.op);
    return lexeme.type == Type::Word && (binding <= Binding::Until || binding == Binding::Comparison);
}

/// G, not, always, and runs such as GF.
bool isPrefixWord(const Lexeme& word)
{
    return bindingOf(word.op) == Binding::Unary
        || std::ranges::all_of(word.text, [](QChar c) { return c == u'G' || c == u'F' || c == u'X'; });
}

/// The connectives in lower case are never names.
bool isReserved(const Lexeme& word)
{
    return word.op >= Op::Not && word.op <= Op::Iff && word.mark.isLower();
}

class Roles {
public:
    explicit Roles(QStringView text)
        : m_text(text)
        , m_raw(cutIntoLexemes(text))
        , m_startsOperand(m_raw.size(), false)
    {
        for (size_t i = m_raw.size() - 1; i-- > 0;) {
            m_startsOperand[i] = startsOperand(i);
        }
    }

    Lexemes assign() &&
    {
        m_done.reserve(m_raw.size());
        while (m_next < m_raw.size()) {
            const Type type = m_raw[m_next].type;
            if (type == Type::Word) {
                takeWord();
            } else if (type == Type::Bar) {
                takeBar();
            } else {
                take(type == Type::Open && followsTemporal() && afterBound(m_next) > m_next ? Type::OpenBound : type);
            }
        }
        return std::move(m_done);
    }

private:
    bool touchesPrevious(size_t i) const { return i > 0 && m_raw[i - 1].span.end == m_raw[i].span.begin; }
    bool inBars() const { return !m_open.empty() && m_open.back() == Type::Bar; }

    bool followsTemporal() const
    {
        return !m_done.empty() && (m_done.back().type == Type::Prefix || m_done.back().type == Type::Infix)
            && isTemporal(m_done.back().op);
    }

    /// The place after the brackets that open at `open`, if they hold only values, arithmetic and separators.
    struct Group {
        size_t after = 0;
        int separators = 0; ///< Not counting those in inner brackets.
    };
    std::optional<Group> simpleGroup(size_t open) const
    {
        Group group;
        int depth = 0;
        for (size_t i = open; i < std::min(open + reach, m_raw.size()); ++i) {
            const Lexeme& lexeme = m_raw[i];
            if (lexeme.type == Type::Open) {
                ++depth;
            } else if (lexeme.type == Type::Close) {
                if (--depth == 0) {
                    group.after = i + 1;
                    return group;
                }
            } else if (lexeme.type == Type::Separator) {
                group.separators += depth == 1 ? 1 : 0;
            } else if (isSimpleValue(lexeme) ? isSimpleValue(m_raw[i - 1])
                                             : !isArithmetic(lexeme) && lexeme.type != Type::Bar) {
                break;
            }
        }
        return std::nullopt;
    }

    /// The place after the bound that starts at `i`, or `i`. A round bracket starts one only before a separator.
    size_t afterBound(size_t i) const
    {
        const bool square = m_raw[i].is(Type::Open, u'[');
        if (!square && !m_raw[i].is(Type::Open, u'(')) {
            return i;
        }
        const auto group = simpleGroup(i);
        if (square) {
            return group ? group->after : i + 1;
        }
        return group && group->separators == 1 && m_startsOperand[group->after] ? group->after : i;
    }

    /// Whether the bar at `i` is followed by arithmetic, another bar, and more arithmetic or a comparison.
    bool opensAbsoluteValue(size_t i) const
    {
        for (size_t j = i + 1; j + 1 < std::min(i + reach, m_raw.size()); ++j) {
            const Lexeme& lexeme = m_raw[j];
            const Lexeme& next = m_raw[j + 1];
            if (lexeme.type == Type::Bar) {
                const bool afterValue = isSimpleValue(m_raw[j - 1]) || m_raw[j - 1].type == Type::Close;
                if (afterValue && next.type != Type::Bar) {
                    return next.type == Type::NotIn || (next.type == Type::Infix && next.op >= Op::Equal);
                }
                if (afterValue) {
                    return j + 2 < m_raw.size() && m_raw[j + 2].type == Type::Infix;
                }
            } else if (lexeme.type == Type::Prefix || (lexeme.type == Type::Infix && !isArithmetic(lexeme))) {
                break;
            }
        }
        return false;
    }

    /// Whether an operand starts at `i`, seen from a word before it that could be an operator or a name.
    bool startsOperand(size_t i) const
    {
        const Lexeme& lexeme = m_raw[i];
        switch (lexeme.type) {
        case Type::Word:
            // A word between two operands is the binary operator.
            return !isInfixWord(lexeme) || (!isReserved(lexeme) && !m_startsOperand[afterBound(i + 1)]);
        case Type::Invalid: return lexeme.mark.isDigit();
        case Type::Bar: return opensAbsoluteValue(i);
        case Type::Infix: return lexeme.op == Op::Subtract && !touchesPrevious(i) && touchesPrevious(i + 1);
        case Type::Name:
        case Type::Value:
        case Type::Number:
        case Type::Constant:
        case Type::Prefix:
        case Type::Open: return true;
        default: return false;
        }
    }

    void take(Type type)
    {
        Lexeme& lexeme = m_done.emplace_back(m_raw[m_next++]);
        lexeme.type = type;
        m_operandDue = type == Type::Prefix || type == Type::Infix || type == Type::NotIn || type == Type::Function
            || type == Type::Open || type == Type::OpenBound || type == Type::Separator
            || (type == Type::Invalid && (m_operandDue || !isNameCharacter(lexeme.mark)));
        if (type == Type::Open || type == Type::OpenBound) {
            m_open.push_back(lexeme.mark == u'|' ? Type::Bar : type);
        } else if (type == Type::Close && !m_open.empty()) {
            m_operandDue = m_open.back() == Type::OpenBound;
            m_open.pop_back();
        }
    }

    void takeBar()
    {
        if (m_operandDue || inBars()) {
            take(m_operandDue ? Type::Open : Type::Close);
            return;
        }
        take(Type::Infix);
        m_done.back().op = Op::Or;
        if (m_raw[m_next].type == Type::Bar && touchesPrevious(m_next)) {
            m_done.back().span.end = m_raw[m_next++].span.end;
        }
    }

    void takeWord()
    {
        const Lexeme& word = m_raw[m_next];
        const Lexeme& next = m_raw[m_next + 1];
        const bool beforeOperand = m_startsOperand[m_next + 1] && !(next.type == Type::Bar && inBars());
        if (word.op == Op::True || word.op == Op::False) {
            take(Type::Constant);
        } else if (isInfixWord(word) && (!m_operandDue || isReserved(word))) {
            take(Type::Infix);
        } else if (isPrefixWord(word) && (beforeOperand || isReserved(word))) {
            takePrefixWord();
        } else if (isTerm(word.op) && next.is(Type::Open, u'(')) {
            take(Type::Function);
        } else {
            take(Type::Name);
            m_done.back().op = Op::Name;
            takeSuffixes(m_done.back());
        }
    }

    void takePrefixWord()
    {
        take(Type::Prefix);
        if (m_done.back().op != Op::Name) {
            return;
        }
        const Span run = m_done.back().span;
        m_done.pop_back();
        for (int i = run.begin; i < run.end; ++i) {
            m_done.push_back({Type::Prefix, {i, i + 1}, *operatorOfLetter(m_text[i]), m_text[i]});
        }
    }

    /// The place after the index, arguments or ".member" that continues a name at `i`, or `i`.
    size_t afterSuffix(size_t i) const
    {
        if (!touchesPrevious(i)) {
            return i;
        }
        if (m_raw[i].is(Type::Invalid, u'.') && m_raw[i].span.length() == 1) {
            return m_raw[i + 1].type == Type::Word && touchesPrevious(i + 1) ? i + 2 : i;
        }
        const bool index = m_raw[i].is(Type::Open, u'[');
        const auto group = index || m_raw[i].is(Type::Open, u'(') ? simpleGroup(i) : std::nullopt;
        if (!group || (index && group->separators > 0) || m_raw[group->after - 1].mark != (index ? u']' : u')')) {
            return i;
        }
        return group->after;
    }

    void takeSuffixes(Lexeme& name)
    {
        for (size_t after = afterSuffix(m_next); after > m_next; after = afterSuffix(m_next)) {
            for (; m_next < after; ++m_next) {
                const Lexeme& part = m_raw[m_next];
                name.text += part.type == Type::Number ? part.quantity.toString() : part.span.in(m_text).toString();
                name.text += part.is(Type::Separator, u',') ? u" "_s : QString();
                name.span.end = part.span.end;
            }
        }
    }

    QStringView m_text;
    Lexemes m_raw;
    std::vector<bool> m_startsOperand;
    Lexemes m_done;
    size_t m_next = 0;
    std::vector<Type> m_open; ///< Open, OpenBound or Bar for each bracket that is not yet closed.
    bool m_operandDue = true;
};

} // namespace

Lexemes scan(QStringView text)
{
    return Roles(text).assign();
}

} // namespace core::logic
