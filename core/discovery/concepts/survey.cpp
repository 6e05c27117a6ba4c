#include "core/discovery/concepts/survey.h"

#include <algorithm>
#include <map>
#include <set>
#include <unordered_set>

namespace core::concepts {

namespace {

using Kind = Axiom::Kind;

// The reasoner compares each question with the others, so their number is bounded.
constexpr size_t mostWitnesses = 300;
constexpr size_t mostRestrictions = 300;
constexpr int mostPairs = 300;

constexpr size_t mostValues = 40;
constexpr size_t mostThresholds = 200;

void dropRepeats(std::vector<Expression>& expressions)
{
    std::unordered_set<size_t> seen;
    std::erase_if(expressions, [&](const Expression& expression) { return !seen.insert(keyOf(expression)).second; });
}

std::vector<Expression> someRestrictions(const Ontology& ontology)
{
    std::vector<Expression> restrictions = restrictionsOf(ontology);
    // An individual's own denials and lists of neighbours would only name the examples.
    std::erase_if(restrictions, [](const Expression& restriction) {
        bool namesIndividual = false;
        forEachPart(restriction, [&](const Expression& part) { namesIndividual |= part.op == Op::Individual; });
        return namesIndividual && restriction.op != Op::Some;
    });
    restrictions.resize(std::min(restrictions.size(), mostRestrictions));
    return restrictions;
}

/// `r some A` and `r only A` for all roles and classes, where axioms may combine to entail them.
std::vector<Expression> pairsOf(const Ontology& ontology)
{
    bool isWorthIt = false;
    ontology.forEachExpression(
        [&](const Expression& part) { isWorthIt |= part.op == Op::Only && !part.role.isData(); });
    std::vector<Expression> pairs;
    if (isWorthIt && qint64(ontology.objectProperties.size()) * ontology.classes.size() <= mostPairs) {
        for (int property = 0; property < ontology.objectProperties.size(); ++property) {
            for (int name = 0; name < ontology.classes.size(); ++name) {
                pairs.push_back(restricted(Op::Some, {property}, {Op::Class, name}));
                pairs.push_back(restricted(Op::Only, {property}, {Op::Class, name}));
            }
        }
    }
    return pairs;
}

/// The values or individuals that several nodes have along a role, where those are few enough to be a scale.
std::vector<int> sharedTargets(const Edges& edges)
{
    std::map<int, int> uses;
    for (const auto& [from, to] : edges) {
        ++uses[to];
    }
    std::vector<int> targets;
    for (const auto& [to, count] : uses) {
        if (count > 1 && uses.size() <= mostValues) {
            targets.push_back(to);
        }
    }
    return targets;
}

void addDataAtoms(std::vector<Expression>& atoms, Role role, const Facts& facts)
{
    const Edges& edges = facts.along(role);
    atoms.push_back(restricted(Op::Some, role, {}));
    std::set<int> used;
    for (const auto& [from, to] : edges) {
        if (facts.values[to].isNumber()) {
            used.insert(to);
        }
    }
    const bool isWhole = std::ranges::all_of(used, [&](int value) { return facts.values[value].isInteger(); });
    const size_t step = used.size() / mostThresholds + 1;
    size_t place = 0;
    for (const int value : used) {
        if (place++ % step != 0) {
            continue;
        }
        const Literal& limit = facts.values[value];
        const Expression type{.op = Op::Type, .type = isWhole ? findDatatype(u"integer") : &datatypeOf(limit.space)};
        for (const Op op : {Op::AtLeast, Op::AtMost}) {
            atoms.push_back(restricted(Op::Some, role, joined(Op::And, {type, {.op = op, .value = limit}})));
        }
    }
    for (const int value : sharedTargets(edges)) {
        atoms.push_back(restricted(Op::Some, role, {.op = Op::Value, .value = facts.values[value]}));
    }
}

/// `r value a`, where `a` serves as a value, such as a colour: it is no example, and links to nothing.
void addValueAtoms(std::vector<Expression>& atoms, const Problem& problem)
{
    std::vector<bool> isSubject(problem.ontology.individuals.size());
    for (const Link& link : problem.ontology.links) {
        isSubject[link.subject] = true;
    }
    for (const int example : problem.examples) {
        isSubject[example] = true;
    }
    for (int property = 0; property < problem.ontology.objectProperties.size(); ++property) {
        for (const int target : sharedTargets(problem.facts.along({property}))) {
            if (!isSubject[target] && !problem.ontology.individuals.isAnonymous(target)) {
                atoms.push_back(restricted(Op::Some, {property}, {Op::Individual, target}));
            }
        }
    }
}

} // namespace

bool canDeny(const Ontology& ontology)
{
    bool denies = std::ranges::any_of(ontology.axioms, [](const Axiom& axiom) {
        return axiom.kind == Kind::Disjoint || axiom.kind == Kind::DisjointRoles || axiom.kind == Kind::Functional
            || axiom.kind == Kind::Irreflexive || axiom.kind == Kind::Asymmetric || axiom.kind == Kind::Different;
    });
    ontology.forEachExpression([&](const Expression& part) {
        denies |= part.op == Op::Not || part.op == Op::Nothing || part.op == Op::Max || part.op == Op::Exactly
            || (part.op == Op::Only && part.role.isData());
    });
    return denies;
}

std::vector<Expression> witnessesOf(const Ontology& ontology)
{
    std::vector<Expression> witnesses;
    for (const Expression& part : restrictionsOf(ontology)) {
        const bool asksForOne
            = part.op == Op::Some || ((part.op == Op::Min || part.op == Op::Exactly) && part.number > 0);
        if (asksForOne && !part.role.isData() && part.operand().op != Op::Individual) {
            witnesses.push_back(restricted(Op::Some, part.role, part.operand()));
        }
    }
    dropRepeats(witnesses);
    witnesses.resize(std::min(witnesses.size(), mostWitnesses));
    return witnesses;
}

std::vector<Expression> probesOf(const Problem& problem)
{
    const Ontology& ontology = problem.ontology;
    std::vector<Expression> probes = someRestrictions(ontology);
    std::ranges::move(pairsOf(ontology), std::back_inserter(probes));
    if (!canDeny(ontology)) {
        return probes;
    }
    for (size_t probe = 0, count = probes.size(); probe < count; ++probe) {
        if (problem.separation == Separation::Strong) {
            probes.push_back(negated(probes[probe]));
        }
        if (probes[probe].op == Op::Max || probes[probe].op == Op::Exactly) {
            probes.push_back(restricted(Op::Max, probes[probe].role, {}, probes[probe].number));
        }
    }
    for (const Axiom& axiom : ontology.axioms) {
        if (axiom.kind == Kind::Functional) {
            probes.push_back(restricted(Op::Max, axiom.roles.front(), {}, 1));
        }
    }
    for (int name = 0; name < ontology.classes.size(); ++name) {
        probes.push_back(negated({Op::Class, name}));
    }
    dropRepeats(probes);
    return probes;
}

std::vector<Expression> atomsOf(const Problem& problem)
{
    const Ontology& ontology = problem.ontology;
    std::vector<Expression> atoms;
    atoms.reserve(ontology.classes.size());
    for (int name = 0; name < ontology.classes.size(); ++name) {
        atoms.push_back({Op::Class, name});
    }
    for (int property = 0; property < ontology.dataProperties.size(); ++property) {
        addDataAtoms(atoms, {property, Role::Kind::Data}, problem.facts);
    }
    addValueAtoms(atoms, problem);
    if (problem.separation != Separation::ClosedWorld) {
        std::ranges::move(someRestrictions(ontology), std::back_inserter(atoms));
        std::ranges::move(pairsOf(ontology), std::back_inserter(atoms));
    }
    for (size_t atom = 0, count = atoms.size(); atom < count; ++atom) {
        atoms.push_back(negated(atoms[atom]));
    }
    return atoms;
}

} // namespace core::concepts
