// Names that could be taken for operators.

#include "core/insight/inspection.h"

#include "core/base/text.h"
#include "core/insight/names.h"
#include "core/logic/edit.h"
#include "core/logic/operators.h"

namespace core::insight {
namespace {

using namespace logic;

/// Everybody reads G, F, X and U as operators. The other letters mislead only beside the operator itself.
bool misleads(const Inspection& inspection, const Formula& name)
{
    const QString written = inspection.at(name.span());
    const bool applied = written.size() > 1 && written[1] == u'(';
    const auto op = operatorOfWord(applied ? written.first(1) : written);
    if (!op || !isTemporal(*op)) {
        return false;
    }
    bool usedAsOperator = false;
    forEachNode(inspection.formula, [&](const Formula& node) { usedAsOperator |= node.op() == *op; });
    return applied || usedAsOperator || *op == Op::Always || *op == Op::Eventually || *op == Op::Next
        || *op == Op::Until;
}

void checkOperatorAsName(Inspection& inspection, const Formula& node)
{
    const QString& name = node.text();
    if (!misleads(inspection, node)) {
        return;
    }
    Finding& finding = inspection.report(Code::OperatorAsName, node.span(),
                                         tr("%1 is read as a name here, but it looks like the operator.").arg(name));
    const QStringList taken = inspection.card.names + inspection.card.context.glossary.keys();
    const QString better = nameForMeaning(inspection.card.meaningOf(name), taken);
    if (!better.isEmpty() && !inspection.card.context.glossary.contains(name)) {
        finding.renamed = {{name, better}};
        finding.fix = Fix{tr("Rename %1 to %2").arg(name, better), renameAtoms(inspection.text, finding.renamed)};
    }
}

/// Whether `rest` is plausibly an atom of its own, after the operators `prefix`.
bool standsAlone(const Card& card, QStringView prefix, const QString& rest)
{
    if (card.names.contains(rest) || card.context.glossary.contains(rest)) {
        return true;
    }
    if (rest.front().script() == QChar::Script_Han) {
        return true;
    }
    // Hardly any abbreviation starts with X, or is a capital and one small letter.
    return rest.size() == 1 && rest.front().isLetter() && (prefix.front() == u'X' || rest.front().isLower());
}

void checkGluedOperator(Inspection& inspection, const Formula& node)
{
    const QString& name = node.text();
    const Card& card = inspection.card;
    if (inspection.at(node.span()) != name || !card.meaningOf(name).isEmpty() || card.context.glossary.contains(name)) {
        return;
    }
    for (qsizetype cut = 1; cut < name.size() && QStringView(u"GFX").contains(name[cut - 1]); ++cut) {
        const QString rest = name.sliced(name[cut] == u'_' ? cut + 1 : cut);
        if (!rest.isEmpty() && standsAlone(card, name.first(cut), rest)) {
            const QString apart = u"%1(%2)"_s.arg(name.first(cut), spelledName(rest));
            Finding& finding = inspection.report(Code::GluedOperator, node.span(),
                                                 tr("%1 is read as one name. It may be meant as %2.").arg(name, apart));
            finding.fix = inspection.fix(tr("Write %1").arg(apart), node.span(), apart);
            return;
        }
    }
}

/// `H U (a)` could also be H applied to the name U(a).
void checkTwoReadings(Inspection& inspection, const Formula& node)
{
    if (!isBinaryTemporal(node.op()) || node.bound() || node.operand(1).op() != Op::Name) {
        return;
    }
    Formula left = node.operand();
    while (left.op() == Op::Not) {
        left = Formula(left.operand());
    }
    const QString letter = inspection.at(left.span());
    const QString between = inspection.at({left.span().end, node.operand(1).span().begin}).remove(u' ');
    const QString symbol = symbolOf(node.op()).toString();
    if (isUnaryTemporal(operatorOfWord(letter).value_or(Op::Name)) && between == symbol + u'(') {
        inspection
            .report(Code::TwoReadings, node.span(),
                    tr("%1 is read as a name and %2 as the operator, not %1 as the operator and %2(%3) as a name.")
                        .arg(letter, symbol, node.operand(1).text()))
            .fix
            = inspection.fix(tr("Keep this reading"), left.span(), inQuotes(letter, u'"'));
    }
}

} // namespace

void checkSpelling(Inspection& inspection)
{
    QSet<QString> seen;
    for (const Use& use : inspection.uses) {
        if (seen.contains(use.name.text())) {
            continue;
        }
        seen.insert(use.name.text());
        checkOperatorAsName(inspection, use.name);
        if (use.role == Use::Role::Proposition && use.other.span().length() == 0) {
            checkGluedOperator(inspection, use.name);
        }
    }
    forEachNode(inspection.formula, [&inspection](const Formula& node) { checkTwoReadings(inspection, node); });
}

} // namespace core::insight
