#include "core/insight/sentences.h"

#include "core/base/text.h"
#include "core/insight/structure.h"

namespace core::insight {
namespace {

using namespace logic;

/// German moves the verb of a subordinate clause to the end.
enum class Order { Main, Subordinate };

QString stated(const QString& subject, const QString& predicate, Order order)
{
    //: A main clause. %2 is a predicate such as "true" or "below 5 m".
    const QString main = tr("%1 is %2", "main clause");
    //: The same after "if", "whenever" or "until".
    const QString subordinate = tr("%1 is %2", "subordinate clause");
    return (order == Order::Main ? main : subordinate).arg(subject, predicate);
}

QString truth(bool holds)
{
    return holds ? tr("true", "predicate") : tr("not true", "predicate");
}

QString relation(Op op, bool holds)
{
    const QString equal = tr("equal to %1", "predicate");
    const QString unequal = tr("other than %1", "predicate");
    const QString below = tr("below %1", "predicate");
    const QString above = tr("above %1", "predicate");
    const QString atMost = tr("at most %1", "predicate");
    const QString atLeast = tr("at least %1", "predicate");
    switch (op) {
    case Op::Equal: return holds ? equal : unequal;
    case Op::NotEqual: return holds ? unequal : equal;
    case Op::Less: return holds ? below : atLeast;
    case Op::Greater: return holds ? above : atMost;
    case Op::LessEqual: return holds ? atMost : above;
    case Op::GreaterEqual: return holds ? atLeast : below;
    default: return holds ? tr("one of (%1)", "predicate") : tr("none of (%1)", "predicate");
    }
}

bool isSimple(const Formula& formula)
{
    return isLiteral(formula) || formula.op() == Op::True || formula.op() == Op::False;
}

bool isListed(const Formula& formula)
{
    return isList(formula) || formula.op() == Op::Chain;
}

QString bracketed(const QString& text)
{
    return tr("(%1)", "groups a part of a reading").arg(text);
}

/// Whether it reads as a time and one clause.
bool isTimed(const Formula& formula)
{
    return isUnaryTemporal(formula.op()) || isLasting(formula);
}

class Reader {
public:
    const ValueReader& values;

    QString sentence(const Formula& formula) const
    {
        const auto [kind, body] = openingOf(formula);
        switch (kind) {
        case Opening::Kind::Whenever: return rule(body);
        case Opening::Kind::AgainAndAgain: return tr("Again and again, this holds: %1.").arg(main(body));
        case Opening::Kind::Never:
            //: %1 is a subordinate clause.
            return tr("It is never the case that %1.").arg(condition(body));
        case Opening::Kind::AtAllTimes: return tr("At all times, this holds: %1.").arg(main(body));
        case Opening::Kind::FromTheStart: break;
        }
        if (isUnaryTemporal(formula.op())) {
            //: %1 is a time such as "within 5 s", and %2 a main clause.
            return tr("Seen from the start, this holds %1: %2.").arg(values.when(formula), main(formula.operand()));
        }
        return tr("At the start, this holds: %1.").arg(main(formula));
    }

private:
    QString rule(const Formula& body) const
    {
        const QString trigger = condition(body.operand());
        const Formula& response = body.operand(1);
        if (isUnaryTemporal(response.op())) {
            //: %1 is a subordinate clause, %2 a time such as "within 5 s", and %3 a main clause.
            return tr("Whenever %1, this holds %2: %3.").arg(trigger, values.when(response), main(response.operand()));
        }
        //: %1 is a subordinate clause, and %2 a main clause.
        return tr("Whenever %1, this holds: %2.").arg(trigger, main(response));
    }

    QString main(const Formula& formula) const
    {
        const Op op = formula.op();
        if (isSimple(formula)) {
            return simple(formula, Order::Main);
        }
        if (op == Op::Not) {
            return stated(bracketed(main(formula.operand())), truth(false), Order::Main);
        }
        if (op == Op::Implies && isUnaryTemporal(formula.operand(1).op())) {
            const Formula& response = formula.operand(1);
            //: %1 is a subordinate clause, %2 a time such as "within 5 s", and %3 a main clause.
            return tr("if %1, this holds %2: %3")
                .arg(condition(formula.operand()), values.when(response), main(response.operand()));
        }
        if (op == Op::Implies) {
            //: %1 is a subordinate clause, and %2 a main clause.
            return tr("if %1, this holds: %2").arg(condition(formula.operand()), main(formula.operand(1)));
        }
        if (op == Op::Iff) {
            //: %1 is a main clause, and %2 a subordinate one.
            return tr("%1 if and only if %2")
                .arg(closed(formula.operand(), Order::Main), closed(formula.operand(1), Order::Subordinate));
        }
        if (isTimed(formula)) {
            return timed(values.when(formula), main(formula.operand()));
        }
        return isBinaryTemporal(op) ? binary(formula) : list(formula, Order::Main);
    }

    /// A subordinate clause that has its place to itself.
    QString condition(const Formula& formula) const
    {
        if (isTimed(formula)) {
            //: After "if": %1 is a time such as "at the next step", and %2 a subordinate clause.
            return tr("%1, %2", "time and subordinate clause")
                .arg(values.when(formula), closed(formula.operand(), Order::Subordinate));
        }
        return isListed(formula) ? list(formula, Order::Subordinate) : closed(formula, Order::Subordinate);
    }

    /// A clause that cannot be taken to reach into its neighbours.
    QString closed(const Formula& formula, Order order) const
    {
        if (isSimple(formula)) {
            return simple(formula, order);
        }
        if (order == Order::Main) {
            return bracketed(main(formula));
        }
        if (isListed(formula) || isTimed(formula)) {
            return bracketed(condition(formula));
        }
        const bool denied = formula.op() == Op::Not;
        return stated(bracketed(main(denied ? formula.operand() : formula)), truth(!denied), order);
    }

    QString simple(const Formula& formula, Order order) const
    {
        if (formula.op() == Op::True || formula.op() == Op::False) {
            return formula.op() == Op::True ? stated(tr("anything"), tr("allowed", "predicate"), order)
                                            : stated(tr("the impossible"), truth(true), order);
        }
        const bool holds = formula.op() != Op::Not;
        const Formula& atom = holds ? formula : formula.operand();
        if (atom.op() == Op::Name) {
            return stated(values.noun(atom.text()), truth(holds), order);
        }
        const auto [left, right] = values.sides(atom);
        return stated(left, relation(atom.op(), holds).arg(right), order);
    }

    QString list(const Formula& formula, Order order) const
    {
        QStringList items;
        for (const Formula& item : itemsOf(formula)) {
            items << closed(item, order);
        }
        return items.join(formula.op() == Op::Or ? tr(" or ", "between clauses") : tr(" and ", "between clauses"));
    }

    static QString timed(const QString& time, const QString& clause)
    {
        //: %1 is a time such as "within 5 s", and %2 a main clause.
        return tr("%1, this holds: %2").arg(time, clause);
    }

    QString binary(const Formula& formula) const
    {
        const Op op = formula.op();
        const Bound* bound = formula.bound();
        if (op == Op::Until || op == Op::WeakUntil) {
            const QString left = closed(formula.operand(), Order::Main);
            const QString right = closed(formula.operand(1), Order::Subordinate);
            const QString time = bound ? values.window(*bound, false) : values.someStep(formula);
            if (op == Op::Until) {
                return tr("%1 until %2, which must happen %3").arg(left, right, time);
            }
            return bound ? tr("%1 until %2 %3, or else up to the end of that time").arg(left, right, time)
                         : tr("%1 until %2, or for ever if that never happens").arg(left, right);
        }
        const QString right = closed(formula.operand(1), Order::Main);
        if (op == Op::Since) {
            return tr("%1, and at every step after that one, this holds: %2")
                .arg(timed(values.someStep(formula), right), closed(formula.operand(), Order::Main));
        }
        const QString left = closed(formula.operand(), Order::Subordinate);
        if (op == Op::Release && !bound) {
            return tr("%1 up to and including the first step at which %2, or for ever if there is none")
                .arg(right, left);
        }
        return (op == Op::Release ? tr("%1, except after a step at which %2")
                                  : tr("%1, except before a step so far at which %2"))
            .arg(timed(values.everyStep(formula), right), left);
    }
};

} // namespace

QString translatedSentence(const Formula& formula, const ValueReader& values)
{
    return Reader{values}.sentence(formula);
}

} // namespace core::insight
