// Shapes that are well-formed but seldom say what their author meant.

#include "core/insight/inspection.h"

#include "core/base/text.h"
#include "core/insight/structure.h"
#include "core/logic/edit.h"

#include <QRegularExpression>

#include <ranges>

namespace core::insight {
namespace {

using namespace logic;

QRegularExpression phrases(const QString& alternatives)
{
    return QRegularExpression(uR"(\b(?:%1)\b)"_s.arg(alternatives), QRegularExpression::CaseInsensitiveOption);
}

/// The text of a part, bracketed unless it would hold together as an operand of ∧.
QString asConjunct(const Inspection& inspection, const Formula& part)
{
    const bool loose = part.op() == Op::Or || part.op() == Op::Implies || part.op() == Op::Iff;
    return (loose ? u"(%1)"_s : u"%1"_s).arg(inspection.at(part.span()));
}

/// The text with G put before a part, inside the brackets that the part may have already.
QString withAlways(const QString& text, Span part)
{
    const bool bracketed = part.begin > 0 && text[part.begin - 1] == u'(' && text.mid(part.end, 1) == u')';
    const Span whole = bracketed ? Span{part.begin - 1, part.end + 1} : part;
    const bool touchesWord = whole.begin > 0 && text[whole.begin - 1].isLetterOrNumber();
    return replaced(text, whole, (touchesWord ? u" G(%1)"_s : u"G(%1)"_s).arg(part.in(text)));
}

void checkOuterAlways(Inspection& inspection)
{
    static const auto aboutTheStart
        = phrases(u"initial(?:ly| state| value)|at (?:the )?(?:start(?! of)|start-?up|boot|power-?(?:on|up))"_s);
    const Formula& formula = inspection.formula;
    if (!readsOnlyTheStart(formula) || inspection.card.subject.sentence.contains(aboutTheStart)) {
        return;
    }
    std::vector<Formula> parts = conjunctsOf(formula);
    if (std::ranges::none_of(parts, isPlainAlways)) {
        parts = {formula};
    }
    std::erase_if(parts, std::not_fn(readsOnlyTheStart));
    QString fixed = inspection.text;
    for (const Formula& part : std::views::reverse(parts)) {
        fixed = withAlways(fixed, part.span());
    }
    inspection
        .report(
            Code::MissingAlways, parts.front().span(),
            tr("With no G around it, this is checked at the very first step only, and says nothing about later ones."))
        .fix
        = Fix{tr("Check it at every step"), fixed};
}

void reportEndless(Inspection& inspection, const Formula& condition, const Formula& always)
{
    static const auto forGood = phrases(
        u"for ?ever|for good|permanent(?:ly)?|irreversibl[ey]|never again|from (?:then|that \\w+) on(?:wards?)?|thereafter"_s);
    if (inspection.card.subject.sentence.contains(forGood)) {
        return;
    }
    const QString trigger = inspection.at(condition.span());
    const Formula& held = always.operand();
    inspection
        .report(Code::NeverReleased, always.span(),
                tr("After %1 has held once, %2 must hold for ever, even when %1 no longer does. If something ends it, "
                   "use W.")
                    .arg(trigger, inspection.at(held.span())))
        .fix
        = inspection.fix(tr("Ask for it only when %1 holds").arg(trigger), always.span(),
                         held.op() == Op::Name || held.op() == Op::Not ? inspection.at(held.span())
                                                                       : u"(%1)"_s.arg(inspection.at(held.span())));
}

/// Walks what a formula demands outright. `condition` is that of the nearest implication above, under a G.
void checkRelease(Inspection& inspection, const Formula& part, bool underAlways, const Formula* condition)
{
    if (isPlainAlways(part)) {
        if (condition) {
            reportEndless(inspection, *condition, part);
        }
        checkRelease(inspection, part.operand(), true, nullptr);
    } else if (part.op() == Op::Implies) {
        // A condition that itself lasts for ever is never withdrawn.
        const bool passing = underAlways && readsOnlyTheStart(part.operand());
        checkRelease(inspection, part.operand(1), underAlways, passing ? &part.operand() : condition);
    } else if (part.op() == Op::And || part.op() == Op::Next || part.op() == Op::StrongNext) {
        for (const Formula& operand : part.operands()) {
            checkRelease(inspection, operand, underAlways, condition);
        }
    }
}

void checkEscape(Inspection& inspection, const Formula& node)
{
    if (node.op() != Op::Eventually || node.operand().op() != Op::Implies) {
        return;
    }
    const Formula& condition = node.operand().operand();
    const Formula& response = node.operand().operand(1);
    const QString eventually = u'F' + (node.bound() ? inspection.at(node.bound()->span) : QString());
    Finding& finding
        = inspection.report(Code::Escapable, node.span(),
                            tr("One step at which %1 is false is enough to meet this, and then %2 never has to hold.")
                                .arg(inspection.at(condition.span()), inspection.at(response.span())));
    if (node.span() == inspection.formula.span()) {
        finding.fix = inspection.fix(
            tr("Make it a response to every occurrence"), node.span(),
            u"G(%1 → %2(%3))"_s.arg(asConjunct(inspection, condition), eventually, inspection.at(response.span())));
    } else {
        finding.fix = inspection.fix(tr("Ask for both to happen"), node.operand().span(),
                                     asConjunct(inspection, condition) + u" ∧ "_s + asConjunct(inspection, response));
    }
}

} // namespace

void checkShape(Inspection& inspection)
{
    checkOuterAlways(inspection);
    checkRelease(inspection, inspection.formula, false, nullptr);
    forEachNode(inspection.formula, [&inspection](const Formula& node) { checkEscape(inspection, node); });
}

} // namespace core::insight
