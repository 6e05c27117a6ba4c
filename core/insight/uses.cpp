#include "core/insight/uses.h"

#include "core/base/stablesort.h"

namespace core::insight {
namespace {

using namespace logic;
using Role = Use::Role;

Role roleBeside(const Formula& other, Op relation)
{
    if (relation != Op::Equal && relation != Op::NotEqual) {
        return Role::Number;
    }
    switch (other.op()) {
    case Op::True:
    case Op::False: return Role::Proposition;
    case Op::Text: return Role::Enumeration;
    case Op::Name: return Role::Equated;
    default: return Role::Number;
    }
}

void addNames(const Formula& term, Role role, std::vector<Use>& uses)
{
    forEachNode(term, [&](const Formula& node) {
        if (node.op() == Op::Name) {
            uses.push_back({node, role});
        }
    });
}

void addUses(const Formula& formula, std::vector<Use>& uses)
{
    if (formula.op() == Op::Name) {
        uses.push_back({formula, Role::Proposition});
    } else if (isComparison(formula.op())) {
        for (const Formula& relation : relationsIn(formula)) {
            for (const size_t side : {0, 1}) {
                const Formula& other = relation.operand(1 - side);
                if (relation.operand(side).op() == Op::Name) {
                    uses.push_back({relation.operand(side), roleBeside(other, relation.op()), other, side == 1});
                } else {
                    addNames(relation.operand(side), Role::Number, uses);
                }
            }
        }
    } else {
        if (const Bound* bound = formula.bound()) {
            addNames(bound->lower, Role::Time, uses);
            addNames(bound->upper.value_or(Formula()), Role::Time, uses);
        }
        for (const Formula& operand : formula.operands()) {
            addUses(operand, uses);
        }
    }
}

} // namespace

std::vector<Use> usesIn(const Formula& formula)
{
    std::vector<Use> uses;
    addUses(formula, uses);
    sortStably(uses, [](const Use& use) { return use.name.span().begin; });
    return uses;
}

std::vector<Formula> relationsIn(const Formula& formula)
{
    std::vector<Formula> relations;
    forEachNode(formula, [&relations](const Formula& node) {
        if (node.op() == Op::In) {
            for (size_t i = 1; i < node.operands().size(); ++i) {
                relations.push_back(Formula::make(Op::Equal, {node.operand(), node.operand(i)}, node.span()));
            }
        } else if (isComparison(node.op()) && node.op() != Op::Chain) {
            relations.push_back(node);
        }
    });
    return relations;
}

} // namespace core::insight
