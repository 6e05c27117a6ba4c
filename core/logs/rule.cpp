#include "core/logs/rule.h"

#include "core/base/text.h"
#include "core/logic/parser.h"
#include "core/logs/log.h"

namespace core::logs {

using logic::Formula;
using logic::Op;

Result<Formula> parseBinding(const Binding& binding)
{
    if (!logic::findUnit(binding.unit)) {
        return Error{ErrorCode::BadInput, tr("“%1” is not a known unit.").arg(binding.unit)};
    }
    const auto formula = logic::parse(binding.expression);
    if (formula) {
        return *formula;
    }
    // The parser takes a term only within a comparison.
    const auto compared = logic::parse(u"0 = (%1)"_s.arg(binding.expression));
    if (compared && compared->op() == Op::Equal) {
        return compared->operand(1);
    }
    return Error{ErrorCode::BadInput, formula.error().message};
}

QSet<QString> columnKeys(const Rule& rule)
{
    QSet<QString> keys;
    const auto formula = logic::parse(rule.formula);
    if (!formula) {
        return keys;
    }
    logic::forEachNode(*formula, [&](const Formula& node) {
        if (node.op() != Op::Name && node.op() != Op::Text) {
            return;
        }
        keys << keyOf(node.text());
        if (!rule.vocabulary.bindings.contains(node.text())) {
            return;
        }
        const auto bound = parseBinding(rule.vocabulary.bindings[node.text()]);
        for (const QString& name : bound ? logic::atomNames(*bound) : QStringList()) {
            keys << keyOf(name);
        }
    });
    return keys;
}

} // namespace core::logs
