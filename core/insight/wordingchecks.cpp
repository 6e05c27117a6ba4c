// Whether a number that the formula shares with the sentence is used as the words before it say.

#include "core/insight/inspection.h"

#include "core/base/text.h"
#include "core/insight/mentions.h"
#include "core/insight/structure.h"
#include "core/logic/bounds.h"
#include "core/reasoning/triggers.h"

#include <QRegularExpression>

namespace core::insight {
namespace {

using namespace logic;

QRegularExpression wording(const QString& pattern)
{
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption);
}

/// A number of the statement with the text on both sides.
struct Place {
    QString before;
    QString number;
    QString after;
};

/// Nothing unless the statement has the number just once, since it is otherwise open which one is meant.
std::optional<Place> placeOf(const Quantity& quantity, const QString& statement)
{
    std::vector<Mention> numbers = numbersIn(statement);
    std::erase_if(numbers, [&quantity](const Mention& number) { return !mayBeSame(number.quantity, quantity); });
    if (numbers.size() != 1) {
        return std::nullopt;
    }
    const Span span = numbers.front().span;
    return Place{statement.first(span.begin), span.in(statement).toString(), statement.sliced(span.end)};
}

void reportSign(Inspection& inspection, const Formula& node, const QString& fitting, const QString& message)
{
    const Span sign = inspection.signOf(node);
    inspection.report(Code::MisreadLimit, node.span(), message).fix
        = inspection.fix(tr("Write %1 for %2").arg(fitting, inspection.at(sign)), sign, fitting);
}

/// A limit parts the numbers in two, and belongs to one part. Which one does not change under a denial: "above 5",
/// "not above 5", > and ≤ all put 5 with the lower numbers.
void checkComparison(Inspection& inspection, const Formula& relation, const QString& statement)
{
    static const auto cue = wording(
        uR"(\b(?:(?:not?|never) (?:be )?)?(?:(exceed(?:s|ed|ing)?|above|(?:more|greater|higher|larger) than|at most))"
        uR"(|below|(?:less|lower|fewer|smaller) than|at least) (-|−)?$)"_s);
    static const auto widenedBefore = wording(uR"(\bor (?:\w+ )?$)"_s);
    static const auto widenedAfter = wording(uR"(^,? \(?(?:or (?:more|less|equal)|inclusive))"_s);
    const auto isNumber
        = [](const Formula& term) { return (term.op() == Op::Negate ? term.operand() : term).op() == Op::Number; };
    const bool onTheRight = isNumber(relation.operand(1));
    if (relation.op() < Op::Less || relation.op() > Op::GreaterEqual || onTheRight == isNumber(relation.operand())) {
        return;
    }
    const Formula& limit = relation.operand(onTheRight ? 1 : 0);
    const bool negative = limit.op() == Op::Negate;
    const auto place = placeOf((negative ? limit.operand() : limit).quantity(), statement);
    const auto said = place ? cue.match(place->before) : QRegularExpressionMatch();
    if (!said.hasMatch() || said.hasCaptured(2) != negative || place->after.contains(widenedAfter)
        || place->before.first(said.capturedStart()).contains(widenedBefore)) {
        return;
    }
    const bool withTheLower = (relation.op() == Op::Greater || relation.op() == Op::LessEqual) == onTheRight;
    if (withTheLower != said.hasCaptured(1)) {
        const QString fitting = u"≤<≥>"_s.at(int(relation.op()) - int(Op::Less));
        reportSign(inspection, relation, fitting,
                   tr("The sentence says “%1”, but the formula has %2 in place of %3. They differ at exactly %4.")
                       .arg(said.captured() + place->number, inspection.at(inspection.signOf(relation)), fitting,
                            inspection.at(limit.span())));
    }
}

/// `demand` is a part of a rule's response.
void checkWindow(Inspection& inspection, const Formula& demand, const QString& statement)
{
    static const auto lasting = wording(uR"(\bfor (?:at least |a minimum of |no less than )?$)"_s);
    static const auto deadline = wording(uR"(\b(?:within|no later than) $)"_s);
    static const auto waiting = wording(uR"(\b(?:wait|tr[yi]|retr[yi]|attempt|listen))"_s);
    const Bound* bound = demand.bound();
    const bool once = demand.op() == Op::Eventually;
    if ((!once && demand.op() != Op::Always) || !bound || !bound->upper || !isZero(bound->lower)) {
        return;
    }
    const auto seconds = secondsOf(*bound->upper, inspection.card.context);
    const auto place = seconds ? placeOf({*seconds, u"s"_s}, statement) : std::nullopt;
    const auto said = place ? (once ? lasting : deadline).match(place->before) : QRegularExpressionMatch();
    if (said.hasMatch() && isDemanded(place->before) && !place->before.contains(waiting)) {
        const QString form = once ? tr("The sentence says “%1”, but one moment in that time is enough for the formula.")
                                  : tr("The sentence says “%1”, but the formula demands it all through that time.");
        reportSign(inspection, demand, once ? u"G"_s : u"F"_s, form.arg(said.captured() + place->number));
    }
}

} // namespace

void checkWording(Inspection& inspection, const QString& statement)
{
    for (const Formula& relation : relationsIn(inspection.formula)) {
        if (!inspection.hasEnough(Code::MisreadLimit)) {
            checkComparison(inspection, relation, statement);
        }
    }
    for (const reasoning::Trigger& trigger : reasoning::triggersOf(inspection.formula)) {
        for (const Formula& demand : conjunctsOf(trigger.response)) {
            if (!inspection.hasEnough(Code::MisreadLimit)) {
                checkWindow(inspection, demand, statement);
            }
        }
    }
}

} // namespace core::insight
