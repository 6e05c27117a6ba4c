// The grammar here is that of English, so its words are not translated.

#include "core/insight/sentences.h"

#include "core/base/text.h"
#include "core/insight/structure.h"

namespace core::insight {
namespace {

using namespace logic;

/// How far a phrase reaches, which says where it can stand without brackets.
enum class Reach {
    Closed, ///< One statement: anywhere.
    ToTheEnd, ///< It starts with an adverbial that covers all that follows: only last.
    List, ///< Statements joined by "and" or "or".
    Loose, ///< Anything else: only alone.
};

enum class Commas { Allowed, Barred };

struct Phrase {
    QString text;
    Reach reach = Reach::Closed;
};

QString bracketedBeyond(Reach most, const Phrase& phrase)
{
    return phrase.reach <= most ? phrase.text : u'(' + phrase.text + u')';
}

/// Whether this can be read as "either a or b".
bool isSimpleChoice(const Formula& formula)
{
    return formula.op() == Op::Or && std::ranges::all_of(itemsOf(formula), isLiteral);
}

class Reader {
public:
    const ValueReader& values;

    QString sentence(const Formula& formula) const
    {
        const auto [kind, body] = openingOf(formula);
        switch (kind) {
        case Opening::Kind::Whenever:
            return u"whenever %1, %2"_s.arg(condition(body.operand()), alone(body.operand(1)));
        case Opening::Kind::AgainAndAgain: return u"again and again, %1"_s.arg(rest(body));
        case Opening::Kind::Never: return never(body);
        case Opening::Kind::AtAllTimes: return u"at all times, %1"_s.arg(alone(body));
        case Opening::Kind::FromTheStart: break;
        }
        const bool startsByItself = isTemporal(formula.op()) && !formula.bound() && !isStep(formula.op());
        if (!startsByItself) {
            return u"at the start, %1"_s.arg(alone(formula));
        }
        return isUnaryTemporal(formula.op()) ? values.when(formula) + u", "_s + rest(formula.operand())
                                             : binary(formula);
    }

private:
    QString never(const Formula& formula) const
    {
        const QString brief = withAdverb(formula, u"never"_s);
        // Any other start may be a name, which cannot take the sentence's capital.
        return brief.startsWith("the "_L1) ? brief : u"it is never the case that %1"_s.arg(covered(formula));
    }

    /// "the lid is never open". Empty unless the formula is an atom with a place for the adverb.
    QString withAdverb(const Formula& formula, const QString& adverb) const
    {
        return isAtom(formula) ? values.clause(formula).with(adverb) : QString();
    }

    /// An operand of "until" and the like, which an adverb inside it could seem to cover.
    QString closed(const Formula& formula) const
    {
        const Phrase inner = phrase(formula);
        return isPlainEventually(formula) ? u'(' + inner.text + u')' : bracketedBeyond(Reach::Closed, inner);
    }

    /// What stands between "if" and its comma, and so may have no comma of its own outside brackets.
    QString condition(const Formula& formula) const
    {
        return isList(formula) ? list(formula, Commas::Barred).text : bracketedBeyond(Reach::Closed, phrase(formula));
    }

    /// What an adverbial covers. "Both" and "either" show that it reaches over a whole list.
    QString covered(const Formula& formula) const
    {
        const Phrase inner = phrase(formula);
        const bool pair = isList(formula) && itemsOf(formula).size() == 2
            && std::ranges::none_of(formula.operands(), isSimpleChoice);
        if (!pair && !isSimpleChoice(formula)) {
            return bracketedBeyond(Reach::ToTheEnd, inner);
        }
        return (formula.op() == Op::And ? u"both %1"_s : u"either %1"_s).arg(inner.text);
    }

    /// What an adverbial covers when no list is open before it, so that it plainly reaches to the full stop.
    QString rest(const Formula& formula) const
    {
        return formula.op() == Op::And || formula.op() == Op::Implies ? phrase(formula).text : covered(formula);
    }

    /// The rest of a sentence. Only here may the time come last, since nothing else is there for it to cover.
    QString alone(const Formula& formula) const
    {
        const Op op = formula.op();
        if (!isUnaryTemporal(op) || (isPlainEventually(formula) && isAtom(formula.operand()))) {
            return phrase(formula).text;
        }
        // In "it is not open within 5 s", the denial would cover the time.
        const bool affirms = isAtom(formula.operand()) && values.clause(formula.operand()).adverbPlace >= 0;
        if (affirms && (op == Op::Next || op == Op::Eventually || op == Op::Always)) {
            return closed(formula.operand()) + u' '
                + (op == Op::Eventually ? values.window(*formula.bound(), false) : values.when(formula));
        }
        if (isPlainEventually(formula) && !isLiteral(formula.operand())) {
            const bool adverbial = isUnaryTemporal(formula.operand().op());
            return (adverbial ? u"there comes a time when, %1"_s : u"there comes a time when %1"_s)
                .arg(rest(formula.operand()));
        }
        return lead(formula) + rest(formula.operand());
    }

    QString lead(const Formula& formula) const
    {
        return values.when(formula) + (isPlainEventually(formula) ? u" "_s : u", "_s);
    }

    Phrase phrase(const Formula& formula) const
    {
        if (isAtom(formula)) {
            return {values.clause(formula).affirmed};
        }
        switch (formula.op()) {
        case Op::True: return {u"anything goes"_s};
        case Op::False: return {u"the impossible happens"_s};
        case Op::Not:
            return isAtom(formula.operand())
                ? Phrase{values.clause(formula.operand()).denied}
                : Phrase{u"it is not the case that %1"_s.arg(covered(formula.operand())), Reach::ToTheEnd};
        case Op::Chain:
            if (const QString range = values.range(formula); !range.isEmpty()) {
                return {range};
            }
            [[fallthrough]];
        case Op::And:
        case Op::Or: return list(formula, Commas::Allowed);
        case Op::Implies:
            return {u"if %1, then %2"_s.arg(condition(formula.operand()),
                                            bracketedBeyond(Reach::List, phrase(formula.operand(1)))),
                    Reach::Loose};
        case Op::Iff:
            return {u"%1 if and only if %2"_s.arg(closed(formula.operand()), closed(formula.operand(1))), Reach::Loose};
        default: break;
        }
        if (isBinaryTemporal(formula.op()) && !isLasting(formula)) {
            return {binary(formula), Reach::Loose};
        }
        const QString brief
            = isPlainEventually(formula) ? withAdverb(formula.operand(), values.when(formula)) : QString();
        return brief.isEmpty() ? Phrase{lead(formula) + covered(formula.operand()), Reach::ToTheEnd} : Phrase{brief};
    }

    Phrase list(const Formula& formula, Commas commas) const
    {
        const QString word = formula.op() == Op::Or ? u"or"_s : u"and"_s;
        const std::vector<Formula> items = itemsOf(formula);
        QString text;
        for (const Formula& operand : items) {
            const Phrase item = phrase(operand);
            const bool last = &operand == &items.back();
            const bool open = last && commas == Commas::Allowed;
            if (!text.isEmpty()) {
                const bool adverbial
                    = open && item.reach == Reach::ToTheEnd && operand.op() != Op::Not && !isPlainEventually(operand);
                text += u' ' + word + (adverbial && !text.endsWith(u',') ? u", "_s : u" "_s);
            }
            if (isSimpleChoice(operand) && (last || commas == Commas::Allowed)) {
                text += u"either %1"_s.arg(item.text) + (last ? QString() : u","_s);
            } else {
                text += bracketedBeyond(open ? Reach::ToTheEnd : Reach::Closed, item);
            }
        }
        return {text, Reach::List};
    }

    QString binary(const Formula& formula) const
    {
        const QString left = closed(formula.operand());
        const QString right = closed(formula.operand(1));
        const QString window = formula.bound() ? values.window(*formula.bound(), false) : QString();
        switch (formula.op()) {
        case Op::Until:
            return u"%1 until %2, which must happen %3"_s.arg(left, right, formula.bound() ? window : u"eventually"_s);
        case Op::WeakUntil:
            return formula.bound() ? u"%1 until %2 %3, or else up to the end of that time"_s.arg(left, right, window)
                                   : u"%1 until %2, or for ever if that never happens"_s.arg(left, right);
        case Op::Release:
            return formula.bound()
                ? u"%1 %2, except after a step at which %3"_s.arg(right, values.everyStep(formula), left)
                : u"%1 up to and including the first step at which %2, or for ever if there is none"_s.arg(right, left);
        case Op::Since:
            return u"%1 %2, and at every step after that one %3"_s.arg(right, values.someStep(formula), left);
        default: return u"%1 %2, except before a step so far at which %3"_s.arg(right, values.everyStep(formula), left);
        }
    }
};

} // namespace

QString englishSentence(const Formula& formula, const ValueReader& values)
{
    QString sentence = Reader{values}.sentence(formula);
    // A name keeps its case.
    if (!isBinaryTemporal(formula.op()) || formula.bound() || sentence.startsWith("the "_L1)) {
        sentence[0] = sentence[0].toUpper();
    }
    return sentence + u'.';
}

} // namespace core::insight
