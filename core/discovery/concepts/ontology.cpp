#include "core/discovery/concepts/ontology.h"

#include "core/base/text.h"
#include "core/discovery/concepts/manchester.h"

#include <algorithm>

namespace core::concepts {

namespace {

using Kind = Axiom::Kind;

void findCompositeRoles(Ontology& ontology)
{
    std::vector<bool>& isComposite = ontology.isComposite;
    isComposite.resize(ontology.objectProperties.size());
    for (bool hasGrown = true; std::exchange(hasGrown, false);) {
        for (const Axiom& axiom : ontology.axioms) {
            const bool implies = axiom.kind == Kind::Transitive
                || (axiom.kind == Kind::SubRole && !axiom.roles.front().isData()
                    && (axiom.roles.size() > 2 || isComposite[axiom.roles.front().property]));
            if (implies && !isComposite[axiom.roles.back().property]) {
                isComposite[axiom.roles.back().property] = hasGrown = true;
            }
        }
    }
}

QString compositeObjection(Role role, const Ontology& ontology)
{
    return tr("%1 is transitive or implied by a chain, so OWL 2 forbids this use of it").arg(print(role, ontology));
}

bool isCountable(const Expression& range)
{
    return range.op == Op::Thing || (range.op == Op::Type && range.type->space != Space::Boolean);
}

QString objectionTo(const Axiom& axiom, const Ontology& ontology)
{
    const bool needsSimple = axiom.kind == Kind::Functional || axiom.kind == Kind::Irreflexive
        || axiom.kind == Kind::Asymmetric || axiom.kind == Kind::DisjointRoles;
    for (const Role role : axiom.roles) {
        if (needsSimple && !role.isData() && ontology.isComposite[role.property]) {
            return compositeObjection(role, ontology);
        }
    }
    QString objection;
    for (size_t at = 0; at < axiom.expressions.size() && objection.isEmpty(); ++at) {
        objection = ontology.objectionTo(axiom.expressions[at]);
    }
    return objection;
}

void omitObjectionable(Ontology& ontology)
{
    const auto omits = [&](const auto& statement, const QString& objection) {
        if (!objection.isEmpty()) {
            ontology.omit(print(statement, ontology), objection);
        }
        return !objection.isEmpty();
    };
    std::erase_if(ontology.axioms, [&](const Axiom& axiom) { return omits(axiom, objectionTo(axiom, ontology)); });
    std::erase_if(ontology.memberships, [&](const Membership& membership) {
        return omits(membership, ontology.objectionTo(membership.expression));
    });
}

void findSpaces(Ontology& ontology)
{
    ontology.spaces.assign(ontology.dataProperties.size(), Space::Decimal);
    const auto note = [&](Role role, const Expression& range) {
        forEachPart(range, [&](const Expression& part) {
            if (part.op == Op::Type || part.op == Op::Value) {
                ontology.spaces[role.property] = part.type ? part.type->space : part.value.space;
            }
        });
    };
    ontology.forEachExpression([&](const Expression& part) {
        if (part.isRestriction() && part.role.isData()) {
            note(part.role, part.operand());
        }
    });
    for (const Axiom& axiom : ontology.axioms) {
        if (axiom.kind == Kind::Range && axiom.roles.front().isData()) {
            note(axiom.roles.front(), axiom.expressions.front());
        }
    }
}

} // namespace

void Ontology::omit(const QString& axiom, const QString& reason)
{
    omitted.append(axiom + ": "_L1 + reason);
    omittedAxioms.append(axiom);
}

void Ontology::settle()
{
    findCompositeRoles(*this);
    findSpaces(*this);
    omitObjectionable(*this);
}

void Ontology::forEachExpression(const std::function<void(const Expression&)>& visit) const
{
    for (const Axiom& axiom : axioms) {
        for (const Expression& expression : axiom.expressions) {
            forEachPart(expression, visit);
        }
    }
    for (const Membership& membership : memberships) {
        forEachPart(membership.expression, visit);
    }
}

QString Ontology::objectionTo(const Expression& expression) const
{
    QString objection;
    forEachPart(expression, [&](const Expression& part) {
        if (!part.role.isData() && (part.isCounting() || part.op == Op::Self) && isComposite[part.role.property]) {
            objection = compositeObjection(part.role, *this);
        } else if (part.role.isData() && part.isCounting() && !isCountable(part.operand())) {
            objection
                = tr("the reasoner counts the values of %1 rightly only in a whole datatype of numbers or strings")
                      .arg(print(part.role, *this));
        }
    });
    return objection;
}

} // namespace core::concepts
