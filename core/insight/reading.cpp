#include "core/insight/reading.h"

#include "core/base/text.h"
#include "core/insight/structure.h"
#include "core/insight/valuereader.h"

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

bool isList(const Formula& formula)
{
    return formula.op() == Op::And || formula.op() == Op::Or;
}

bool isPlainEventually(const Formula& formula)
{
    return formula.op() == Op::Eventually && !formula.bound();
}

/// The items of a list, however they are bracketed.
std::vector<Formula> itemsOf(const Formula& list)
{
    std::vector<Formula> items;
    const auto add = [&](const auto& self, const Formula& part) -> void {
        for (const Formula& operand : part.operands()) {
            operand.op() == list.op() ? self(self, operand) : items.push_back(operand);
        }
    };
    add(add, list);
    return items;
}

/// Whether this can be read as "either a or b".
bool isSimpleChoice(const Formula& formula)
{
    return formula.op() == Op::Or && std::ranges::all_of(itemsOf(formula), isLiteral);
}

class Reader {
public:
    ValueReader values;

    QString sentence(const Formula& formula) const
    {
        if (isPlainAlways(formula)) {
            return rule(formula.operand());
        }
        if (formula.op() == Op::Not && isPlainEventually(formula.operand())) {
            return never(formula.operand().operand());
        }
        const bool startsByItself = isTemporal(formula.op()) && !formula.bound() && !isStep(formula.op());
        if (!startsByItself) {
            return tr("at the start, %1").arg(alone(formula));
        }
        return isUnaryTemporal(formula.op()) ? when(formula) + u", "_s + rest(formula.operand()) : binary(formula);
    }

private:
    QString rule(const Formula& body) const
    {
        if (body.op() == Op::Implies) {
            return tr("whenever %1, %2").arg(condition(body.operand()), alone(body.operand(1)));
        }
        if (isPlainEventually(body)) {
            return tr("again and again, %1").arg(rest(body.operand()));
        }
        return body.op() == Op::Not ? never(body.operand()) : tr("at all times, %1").arg(alone(body));
    }

    QString never(const Formula& formula) const
    {
        const QString brief = withAdverb(formula, tr("never"));
        // Any other start may be a name, which cannot take the sentence's capital.
        return brief.startsWith("the "_L1) ? brief : tr("it is never the case that %1").arg(covered(formula));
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
        return (formula.op() == Op::And ? tr("both %1") : tr("either %1")).arg(inner.text);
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
                + (op == Op::Eventually ? values.window(*formula.bound(), false) : when(formula));
        }
        if (isPlainEventually(formula) && !isLiteral(formula.operand())) {
            const bool adverbial = isUnaryTemporal(formula.operand().op());
            return (adverbial ? tr("there comes a time when, %1") : tr("there comes a time when %1"))
                .arg(rest(formula.operand()));
        }
        return lead(formula) + rest(formula.operand());
    }

    QString lead(const Formula& formula) const
    {
        return when(formula) + (isPlainEventually(formula) ? u" "_s : u", "_s);
    }

    Phrase phrase(const Formula& formula) const
    {
        if (isAtom(formula)) {
            return {values.clause(formula).affirmed};
        }
        switch (formula.op()) {
        case Op::True: return {tr("anything goes")};
        case Op::False: return {tr("the impossible happens")};
        case Op::Not:
            return isAtom(formula.operand())
                ? Phrase{values.clause(formula.operand()).denied}
                : Phrase{tr("it is not the case that %1").arg(covered(formula.operand())), Reach::ToTheEnd};
        case Op::Chain:
            if (const QString range = values.range(formula); !range.isEmpty()) {
                return {range};
            }
            [[fallthrough]];
        case Op::And:
        case Op::Or: return list(formula, Commas::Allowed);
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
        const QString brief = isPlainEventually(formula) ? withAdverb(formula.operand(), when(formula)) : QString();
        return brief.isEmpty() ? Phrase{lead(formula) + covered(formula.operand()), Reach::ToTheEnd} : Phrase{brief};
    }

    Phrase list(const Formula& formula, Commas commas) const
    {
        const QString word = formula.op() == Op::Or ? tr("or") : tr("and");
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
                text += tr("either %1").arg(item.text) + (last ? QString() : u","_s);
            } else {
                text += bracketedBeyond(open ? Reach::ToTheEnd : Reach::Closed, item);
            }
        }
        return {text, Reach::List};
    }

    /// The adverbial for the steps that an operator looks at, when it looks at all of them or at some.
    QString steps(const Formula& formula, bool all) const
    {
        const bool past = looksBack(formula.op());
        if (formula.bound()) {
            return all ? values.throughout(*formula.bound(), past)
                       : tr("at some step %1").arg(values.window(*formula.bound(), past));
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
