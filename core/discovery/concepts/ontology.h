#pragma once

#include "core/discovery/concepts/expression.h"
#include "core/discovery/concepts/names.h"

namespace core::concepts {

struct Axiom {
    enum class Kind {
        SubClass,
        Equivalent,
        Disjoint,
        Domain,
        Range,
        SubRole, ///< The chain of all roles but the last implies the last. Inverse and symmetric roles are these too.
        DisjointRoles,
        Functional,
        Transitive,
        Reflexive,
        Irreflexive,
        Asymmetric,
        Same,
        Different,
    };

    Kind kind = Kind::SubClass;
    std::vector<Expression> expressions; ///< Same and Different list individuals.
    std::vector<Role> roles;
};

/// That an individual is an instance of a concept. A data value is `property value literal`.
struct Membership {
    int individual = 0;
    Expression expression;
};

struct Link {
    int subject = 0;
    int property = 0;
    int object = 0;
};

/// A knowledge base, as far as it can be passed on to the reasoner.
struct Ontology {
    Names classes;
    Names objectProperties;
    Names dataProperties;
    Names individuals;

    std::vector<Axiom> axioms;
    std::vector<Membership> memberships;
    std::vector<Link> links;

    /// What was left out, and why, a line each. Any result then rests on a part of the ontology.
    QStringList omitted;
    QStringList omittedAxioms; ///< The same without the reasons, which are translated.
    /// For each object property, whether a chain or transitivity implies it. OWL 2 forbids counting along those.
    std::vector<bool> isComposite;
    /// For each data property, the space of its range or else of its values.
    std::vector<Space> spaces;

    void omit(const QString& axiom, const QString& reason);
    /// Works out `isComposite` and `spaces` from the axioms, and omits those to which there is an objection.
    void settle();
    /// Visits the expressions of the axioms and memberships, and all their parts.
    void forEachExpression(const std::function<void(const Expression&)>& visit) const;
    /// A phrase that says why the reasoner cannot be trusted with `expression`, or else empty.
    QString objectionTo(const Expression& expression) const;
};

} // namespace core::concepts
