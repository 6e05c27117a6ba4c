#include "core/logic/lexer.h"

#include "core/base/text.h"
#include "core/logic/operators.h"

namespace core::logic {
namespace {

using Type = Lexeme::Type;

struct Symbol {
    QStringView spelling;
    Type type;
    Op op = Op::Name;
};

// A spelling comes before any that it starts with.
// clang-format off
constexpr Symbol symbols[] = {
    {u"(", Type::Open}, {u")", Type::Close}, {u"[]", Type::Prefix, Op::Always}, {u"[", Type::Open}, {u"]", Type::Close},
    {u"→", Type::Infix, Op::Implies}, {u"->", Type::Infix, Op::Implies}, {u"-->", Type::Infix, Op::Implies},
    {u"=>", Type::Infix, Op::Implies}, {u"==>", Type::Infix, Op::Implies}, {u"⇒", Type::Infix, Op::Implies},
    {u"⟶", Type::Infix, Op::Implies}, {u"⟹", Type::Infix, Op::Implies},
    {u"∧", Type::Infix, Op::And}, {u"&&", Type::Infix, Op::And}, {u"&", Type::Infix, Op::And},
    {u"/\\", Type::Infix, Op::And}, {u"∨", Type::Infix, Op::Or}, {u"\\/", Type::Infix, Op::Or}, {u"|", Type::Bar},
    {u"≠", Type::Infix, Op::NotEqual}, {u"!=", Type::Infix, Op::NotEqual},
    {u"¬", Type::Prefix, Op::Not}, {u"!", Type::Prefix, Op::Not}, {u"~", Type::Prefix, Op::Not},
    {u"↔", Type::Infix, Op::Iff}, {u"<->", Type::Infix, Op::Iff}, {u"<-->", Type::Infix, Op::Iff},
    {u"<=>", Type::Infix, Op::Iff}, {u"⇔", Type::Infix, Op::Iff}, {u"⟷", Type::Infix, Op::Iff},
    {u"⟺", Type::Infix, Op::Iff},
    {u"□", Type::Prefix, Op::Always}, {u"◻", Type::Prefix, Op::Always}, {u"<>", Type::Prefix, Op::Eventually},
    {u"◇", Type::Prefix, Op::Eventually}, {u"◊", Type::Prefix, Op::Eventually}, {u"⋄", Type::Prefix, Op::Eventually},
    {u"♢", Type::Prefix, Op::Eventually}, {u"○", Type::Prefix, Op::Next}, {u"◯", Type::Prefix, Op::Next},
    {u"==", Type::Infix, Op::Equal}, {u"=", Type::Infix, Op::Equal},
    {u"≤", Type::Infix, Op::LessEqual}, {u"<=", Type::Infix, Op::LessEqual}, {u"⩽", Type::Infix, Op::LessEqual},
    {u"≥", Type::Infix, Op::GreaterEqual}, {u">=", Type::Infix, Op::GreaterEqual}, {u"⩾", Type::Infix, Op::GreaterEqual},
    {u"<", Type::Infix, Op::Less}, {u">", Type::Infix, Op::Greater}, {u"∈", Type::Infix, Op::In}, {u"∉", Type::NotIn, Op::In},
    {u"+", Type::Infix, Op::Add}, {u"-", Type::Infix, Op::Subtract}, {u"−", Type::Infix, Op::Subtract},
    {u"*", Type::Infix, Op::Multiply}, {u"×", Type::Infix, Op::Multiply}, {u"·", Type::Infix, Op::Multiply},
    {u"/", Type::Infix, Op::Divide}, {u"÷", Type::Infix, Op::Divide},
    {u",", Type::Separator}, {u":", Type::Separator}, {u"...", Type::Invalid}, {u"..", Type::Separator},
    {u"{", Type::Open}, {u"}", Type::Close}, {u"∞", Type::Infinity},
    {u"⊤", Type::Constant, Op::True}, {u"⊥", Type::Constant, Op::False},
};
// clang-format on

bool isDigit(QChar c)
{
    return c >= u'0' && c <= u'9';
}

bool startsName(QChar c)
{
    return c.isLetter() || c == u'_';
}

class Lexer {
public:
    explicit Lexer(QStringView text)
        : m_text(text)
    {
    }

    Lexemes run() &&
    {
        m_lexemes.reserve(m_text.size() / 2 + 2);
        for (int begin = skipSpace(0); begin < m_text.size(); begin = skipSpace(m_lexemes.back().span.end)) {
            m_lexemes.push_back(lexemeAt(begin));
            m_lexemes.back().mark = at(begin);
        }
        m_lexemes.push_back({Type::End, {int(m_text.size()), int(m_text.size())}});
        return std::move(m_lexemes);
    }

private:
    QChar at(int offset) const { return offset < m_text.size() ? m_text[offset] : QChar(); }

    int skip(int offset, bool (*accepts)(QChar)) const
    {
        while (offset < m_text.size() && accepts(m_text[offset])) {
            ++offset;
        }
        return offset;
    }

    int skipSpace(int offset) const
    {
        return skip(offset, [](QChar c) { return c.isSpace(); });
    }

    static Lexeme invalid(Span span, QString message) { return {.span = span, .text = std::move(message)}; }

    Lexeme lexemeAt(int begin) const
    {
        const QChar first = at(begin);
        const QStringView rest = m_text.sliced(begin);
        if (first == u'X' && rest.startsWith(symbolOf(Op::StrongNext))) {
            return {Type::Prefix, {begin, begin + int(symbolOf(Op::StrongNext).size())}, Op::StrongNext};
        }
        if (startsName(first)) {
            return word(begin);
        }
        if (isDigit(first) || (first == u'.' && isDigit(at(begin + 1)))) {
            return number(begin);
        }
        for (const auto& [spelling, type, op] : symbols) {
            if (spelling.front() == first && rest.startsWith(spelling)) {
                return {type, {begin, begin + int(spelling.size())}, op};
            }
        }
        if (const qsizetype kind = QStringView(u"\"“'‘").indexOf(first); kind >= 0) {
            return quoted(begin, QStringView(u"\"”'’")[kind], kind < 2 ? Type::Name : Type::Value);
        }
        if (first == u'\\') {
            return {Type::Invalid, {begin, skip(begin + 1, startsName)}};
        }
        return {Type::Invalid, {begin, begin + (first.isHighSurrogate() && at(begin + 1).isLowSurrogate() ? 2 : 1)}};
    }

    Lexeme word(int begin) const
    {
        int end = skip(begin, isNameCharacter);
        while (at(end) == u'.' && isNameCharacter(at(end + 1))) {
            end = skip(end + 1, isNameCharacter);
        }
        const Span span{begin, skip(end, [](QChar c) { return c == u'\'' || c == u'′'; })};
        const QStringView text = span.in(m_text);
        return {
            .type = Type::Word, .span = span, .op = operatorOfWord(text).value_or(Op::Name), .text = text.toString()};
    }

    Lexeme quoted(int begin, QChar closer, Type type) const
    {
        QString text;
        int end = begin + 1;
        for (; end < m_text.size() && at(end) != closer; ++end) {
            if (at(end) == u'\\' && (at(end + 1) == closer || at(end + 1) == u'\\')) {
                ++end;
            }
            text += at(end);
        }
        if (end == m_text.size()) {
            return invalid({begin, begin + 1}, tr("This quotation mark is never closed."));
        }
        if (text.isEmpty()) {
            return invalid({begin, end + 1}, tr("There is nothing between these quotation marks."));
        }
        return {.type = type, .span = {begin, end + 1}, .text = text};
    }

    int endOfDigits(int begin) const
    {
        int end = skip(begin, isDigit);
        // 1/2 is one number, so that 1/2s is half a second; but x/1/2 divides twice.
        if (at(end) == u'/' && at(end + 1) != u'0' && (m_lexemes.empty() || !m_lexemes.back().isInfix(Op::Divide))) {
            const int after = skip(end + 1, isDigit);
            if (after > end + 1 && endOfDecimals(after) == after) {
                return after;
            }
        }
        return endOfDecimals(end);
    }

    int endOfDecimals(int end) const
    {
        if (at(end) == u'.' && isDigit(at(end + 1))) {
            end = skip(end + 1, isDigit);
        }
        const int exponent = end + (at(end + 1) == u'-' || at(end + 1) == u'+' ? 2 : 1);
        return at(end).toLower() == u'e' && isDigit(at(exponent)) ? skip(exponent, isDigit) : end;
    }

    /// The end of the longest unit that starts here, or `begin`.
    int endOfUnit(int begin) const
    {
        constexpr int mostParts = 4;
        int best = begin;
        for (int part = 0, start = begin; part < mostParts; ++part, start = best + 1) {
            int end = skip(start, [](QChar c) { return isNameCharacter(c) || c == u'°' || c == u'℃' || c == u'%'; });
            end = at(end) == u'^' && isDigit(at(end + 1)) ? skip(end + 1, isDigit) : end;
            if (end == start || !findUnit(Span{begin, end}.in(m_text))) {
                break;
            }
            best = end;
            if (at(end) != u'/') {
                break;
            }
        }
        return best;
    }

    /// In `x < 5 W y` the W is weak until, not watts.
    bool isOperatorBeforeOperand(Span word) const
    {
        const QChar next = at(skipSpace(word.end));
        const bool ends = next.isNull() || QStringView(u")]},∧∨→↔&=≤≥≠>+*/").contains(next)
            || m_text.sliced(skipSpace(word.end)).startsWith(u"->");
        return operatorOfWord(word.in(m_text)) == Op::WeakUntil && !ends;
    }

    Lexeme number(int begin) const
    {
        const Span digits{begin, endOfDigits(begin)};
        Span unit{skipSpace(digits.end), endOfUnit(skipSpace(digits.end))};
        if (unit.length() == 0 || (unit.begin > digits.end && isOperatorBeforeOperand(unit))) {
            unit = {digits.end, digits.end};
        }
        if (isNameCharacter(at(unit.end))) {
            const Span rest{digits.end, skip(unit.end, isNameCharacter)};
            return invalid({begin, rest.end},
                           tr("“%1” is not a known unit, and a name cannot start with a digit.").arg(rest.in(m_text)));
        }
        const auto value = Rational::fromText(digits.in(m_text));
        if (!value) {
            return invalid(digits, tr("This number has more digits than can be held exactly (18)."));
        }
        return {.type = Type::Number, .span = {begin, unit.end}, .quantity = {*value, unit.in(m_text).toString()}};
    }

    QStringView m_text;
    Lexemes m_lexemes;
};

} // namespace

bool isNameCharacter(QChar c)
{
    return c.isLetterOrNumber() || c == u'_' || c.isMark();
}

bool isInfinityWord(QStringView word)
{
    return word.compare(u"inf", Qt::CaseInsensitive) == 0 || word.compare(u"infinity", Qt::CaseInsensitive) == 0;
}

Lexemes cutIntoLexemes(QStringView text)
{
    return Lexer(text).run();
}

} // namespace core::logic
