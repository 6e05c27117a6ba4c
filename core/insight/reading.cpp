#include "core/insight/reading.h"

#include "core/base/text.h"
#include "core/insight/clause.h"
#include "core/insight/structure.h"
#include "core/insight/words.h"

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

struct Phrase {
    QString text;
    Reach reach = Reach::Closed;
};

QString bracketedBeyond(Reach most, const Phrase& phrase)
{
    return phrase.reach <= most ? phrase.text : u'(' + phrase.text + u')';
}

bool isAtom(const Formula& formula)
{
    return formula.op() == Op::Name || (isComparison(formula.op()) && formula.op() != Op::Chain);
}

bool isLiteral(const Formula& formula)
{
    return isAtom(formula.op() == Op::Not ? formula.operand() : formula);
}

bool looksBack(Op op)
{
    return op == Op::Yesterday || op == Op::WeakYesterday || op == Op::Historically || op == Op::Once || op == Op::Since
        || op == Op::Triggered;
}

/// Reads terms, comparisons and bounds.
class ValueReader {
public:
    const Meanings& meanings;
    const TimeSettings& time;

    QString meaningOf(const QString& name) const
    {
        const QString meaning = meanings.value(name).trimmed();
        return !meaning.isEmpty() ? meaning : looksLikeParameter(name) ? name : QString(name).replace(u'_', u' ');
    }

    Clause comparison(const Formula& formula) const
    {
        const QString left = term(formula.operand());
        const QString right = formula.op() == Op::In ? terms(formula, 1) : term(formula.operand(1));
        const auto both
            = [&](const QString& yes, const QString& no) { return Clause{yes.arg(left, right), no.arg(left, right)}; };
        switch (formula.op()) {
        case Op::Equal: return both(tr("%1 is %2"), tr("%1 is not %2"));
        case Op::NotEqual: return both(tr("%1 is not %2"), tr("%1 is %2"));
        case Op::Less: return both(tr("%1 is below %2"), tr("%1 is not below %2"));
        case Op::Greater: return both(tr("%1 is above %2"), tr("%1 is not above %2"));
        case Op::LessEqual: return both(tr("%1 is at most %2"), tr("%1 is above %2"));
        case Op::GreaterEqual: return both(tr("%1 is at least %2"), tr("%1 is below %2"));
        default: return both(tr("%1 is one of (%2)"), tr("%1 is none of (%2)"));
        }
    }

    /// "h is from 0 to 30 m", for 0 ≤ h ≤ 30m. Empty for any other chain.
    QString range(const Formula& chain) const
    {
        const auto isAtMost = [](const Formula& link) { return link.op() == Op::LessEqual; };
        if (chain.operands().size() != 2 || !std::ranges::all_of(chain.operands(), isAtMost)) {
            return {};
        }
        return tr("%1 is from %2 to %3")
            .arg(term(chain.operand().operand(1)), term(chain.operand().operand()), term(chain.operand(1).operand(1)));
    }

    /// "within 5 s", "exactly 2 s earlier".
    QString window(const Bound& bound, bool past) const
    {
        const QString lower = duration(bound.lower);
        const QString upper = bound.upper ? duration(*bound.upper) : QString();
        if (isZero(bound.lower) && !bound.lowerOpen && bound.upper && !bound.upperOpen) {
            return (past ? tr("within the last %1") : tr("within %1")).arg(upper);
        }
        QString distance = (bound.lowerOpen ? tr("more than %1") : tr("at least %1")).arg(lower);
        if (bound.upper && !bound.lowerOpen && !bound.upperOpen) {
            distance = bound.lower == *bound.upper ? tr("exactly %1").arg(lower) : tr("%1 to %2").arg(lower, upper);
        } else if (bound.upper) {
            distance = (bound.upperOpen ? tr("%1 but less than %2") : tr("%1 but at most %2")).arg(distance, upper);
        }
        return (past ? tr("%1 earlier") : tr("%1 later")).arg(distance);
    }

private:
    QString duration(const Formula& end) const
    {
        const bool bare = end.op() == Op::Number && end.quantity().unit.isEmpty();
        return bare ? term(Formula::number({end.quantity().value, time.bareUnit})) : part(end);
    }

    QString terms(const Formula& formula, size_t first = 0) const
    {
        QStringList items;
        for (size_t i = first; i < formula.operands().size(); ++i) {
            items.append(term(formula.operand(i)));
        }
        return items.join(u", "_s);
    }

    QString part(const Formula& formula) const
    {
        const bool open = formula.op() >= Op::Add && formula.op() <= Op::Abs;
        return open ? u'(' + term(formula) + u')' : term(formula);
    }

    QString term(const Formula& formula) const
    {
        const auto infix
            = [&](const QString& form) { return form.arg(part(formula.operand()), part(formula.operand(1))); };
        const QString& unit = formula.quantity().unit;
        switch (formula.op()) {
        case Op::Name: return nounOf(meaningOf(formula.text()));
        case Op::Text: return u"‘%1’"_s.arg(formula.text());
        case Op::Number:
            return formula.quantity().value.toString()
                + (!unit.isEmpty() && unit.front().isLetter() ? u' ' + unit : unit);
        case Op::Negate: return u'−' + part(formula.operand());
        case Op::Add: return infix(tr("%1 plus %2"));
        case Op::Subtract: return infix(tr("%1 minus %2"));
        case Op::Multiply: return infix(tr("%1 times %2"));
        case Op::Divide: return infix(tr("%1 divided by %2"));
        case Op::Abs: return tr("the absolute value of %1").arg(part(formula.operand()));
        case Op::Min: return tr("the least of (%1)").arg(terms(formula));
        case Op::Max: return tr("the greatest of (%1)").arg(terms(formula));
        default: return formula.op() == Op::True ? tr("true") : tr("false");
        }
    }
};

class Reader {
public:
    ValueReader values;

    QString sentence(const Formula& formula) const
    {
        if (isPlainAlways(formula)) {
            return rule(formula.operand());
        }
        const Formula& inner = formula.op() == Op::Not ? formula.operand() : formula;
        if (formula.op() == Op::Not && inner.op() == Op::Eventually && !inner.bound()) {
            return never(inner.operand());
        }
        const bool startsByItself = isTemporal(formula.op()) && !formula.bound() && !isStep(formula.op());
        return startsByItself ? phrase(formula).text : tr("at the start, %1").arg(alone(formula));
    }

private:
    QString rule(const Formula& body) const
    {
        if (body.op() == Op::Implies) {
            return tr("whenever %1, %2").arg(condition(body.operand()), alone(body.operand(1)));
        }
        if (body.op() == Op::Eventually && !body.bound()) {
            return tr("again and again, %1").arg(covered(body.operand()));
        }
        return body.op() == Op::Not ? never(body.operand()) : tr("at all times, %1").arg(alone(body));
    }

    QString never(const Formula& formula) const { return tr("it is never the case that %1").arg(covered(formula)); }
    QString closed(const Formula& formula) const { return bracketedBeyond(Reach::Closed, phrase(formula)); }

    /// What stands between "if" and its comma.
    QString condition(const Formula& formula) const
    {
        const bool plainList = phraseIsList(formula) && std::ranges::all_of(formula.operands(), isLiteral);
        return plainList ? phrase(formula).text : closed(formula);
    }

    static bool phraseIsList(const Formula& formula) { return formula.op() == Op::And || formula.op() == Op::Or; }

    /// What an adverbial covers. "Both", "either" and "all of" show that it reaches over a whole list.
    QString covered(const Formula& formula) const
    {
        const Phrase inner = phrase(formula);
        if (!phraseIsList(formula) || formula.operands().size() > 2) {
            return bracketedBeyond(Reach::ToTheEnd, inner);
        }
        return (formula.op() == Op::And ? tr("both %1") : tr("either %1")).arg(inner.text);
    }

    /// The rest of a sentence. Only here may the time come last, since nothing else is there for it to cover.
    QString alone(const Formula& formula) const
    {
        const Op op = formula.op();
        if ((op == Op::Next || (op == Op::Eventually && formula.bound())) && isAtom(formula.operand())) {
            const QString time = formula.bound() ? values.window(*formula.bound(), false) : when(formula);
            const bool denies = formula.operand().op() == Op::NotEqual;
            if (!denies) {
                return closed(formula.operand()) + u' ' + time;
            }
        }
        return phrase(formula).text;
    }

    Clause clause(const Formula& atom) const
    {
        return atom.op() == Op::Name ? clauseOf(values.meaningOf(atom.text())) : values.comparison(atom);
    }

    Phrase phrase(const Formula& formula) const
    {
        if (isAtom(formula)) {
            return {clause(formula).affirmed};
        }
        switch (formula.op()) {
        case Op::True: return {tr("anything goes")};
        case Op::False: return {tr("the impossible happens")};
        case Op::Not:
            return isAtom(formula.operand())
                ? Phrase{clause(formula.operand()).denied}
                : Phrase{tr("it is not the case that %1").arg(covered(formula.operand())), Reach::ToTheEnd};
        case Op::Chain:
            if (const QString range = values.range(formula); !range.isEmpty()) {
                return {range};
            }
            [[fallthrough]];
        case Op::And:
        case Op::Or: return list(formula);
        case Op::Implies:
            return {tr("if %1, then %2")
                        .arg(condition(formula.operand()), bracketedBeyond(Reach::List, phrase(formula.operand(1)))),
                    Reach::Loose};
        case Op::Iff:
            return {tr("%1 if and only if %2").arg(closed(formula.operand()), closed(formula.operand(1))),
                    Reach::Loose};
        default: break;
        }
        if (isBinaryTemporal(formula.op())) {
            return {binary(formula), Reach::Loose};
        }
        return {when(formula) + u", "_s + covered(formula.operand()), Reach::ToTheEnd};
    }

    Phrase list(const Formula& formula) const
    {
        const QString word = formula.op() == Op::Or ? tr("or") : tr("and");
        QString text;
        for (const Formula& operand : formula.operands()) {
            const Phrase item = phrase(operand);
            const bool last = &operand == &formula.operands().back();
            if (!text.isEmpty()) {
                const bool adverbial = last && item.reach == Reach::ToTheEnd && operand.op() != Op::Not;
                text += u' ' + word + (adverbial ? u", "_s : u" "_s);
            }
            text += bracketedBeyond(last ? Reach::ToTheEnd : Reach::Closed, item);
        }
        return {text, Reach::List};
    }

    /// The adverbial for the steps that an operator looks at, when it looks at all of them or at some.
    QString steps(const Formula& formula, bool all) const
    {
        const bool past = looksBack(formula.op());
        if (formula.bound()) {
            return (all ? tr("at every step %1") : tr("at some step %1")).arg(values.window(*formula.bound(), past));
        }
        if (past) {
            return all ? tr("at every step so far") : tr("at some step so far");
        }
        return all ? tr("from then on") : tr("eventually");
    }

    QString when(const Formula& formula) const
    {
        const Op op = formula.op();
        if (!isStep(op)) {
            return steps(formula, op == Op::Always || op == Op::Historically);
        }
        const bool past = looksBack(op);
        QString step = past ? tr("at the previous step") : tr("at the next step");
        if (formula.bound()) {
            step = values.window(*formula.bound(), past);
        }
        if (op == Op::WeakYesterday) {
            return tr("%1, if there was one").arg(step);
        }
        return op == Op::StrongNext ? tr("%1, which must exist").arg(step) : step;
    }

    QString binary(const Formula& formula) const
    {
        const QString left = closed(formula.operand());
        const QString right = closed(formula.operand(1));
        const QString window = formula.bound() ? values.window(*formula.bound(), false) : QString();
        switch (formula.op()) {
        case Op::Until:
            return tr("%1 until %2, which must happen %3")
                .arg(left, right, formula.bound() ? window : tr("eventually"));
        case Op::WeakUntil:
            return formula.bound() ? tr("%1 until %2 %3, or else up to the end of that time").arg(left, right, window)
                                   : tr("%1 until %2, or for ever if that never happens").arg(left, right);
        case Op::Release:
            return formula.bound()
                ? tr("%1 %2, except after a step at which %3").arg(right, steps(formula, true), left)
                : tr("%1 up to and including the first step at which %2, or for ever if there is none")
                      .arg(right, left);
        case Op::Since: return tr("%1 %2, and at every step after that one %3").arg(right, steps(formula, false), left);
        default: return tr("%1 %2, except before a step so far at which %3").arg(right, steps(formula, true), left);
        }
    }
};

} // namespace

QString readingOf(const Formula& formula, const Meanings& meanings, const TimeSettings& time)
{
    const Reader reader{{meanings, time}};
    const std::vector<Formula> conjuncts = conjunctsOf(formula);
    QStringList sentences;
    for (const Formula& part : std::ranges::any_of(conjuncts, isPlainAlways) ? conjuncts : std::vector{formula}) {
        QString sentence = reader.sentence(part);
        // A name keeps its case.
        if (!isBinaryTemporal(part.op()) || part.bound() || sentence.startsWith("the "_L1)) {
            sentence[0] = sentence[0].toUpper();
        }
        sentences.append(sentence + u'.');
    }
    return sentences.join(u' ');
}

} // namespace core::insight
