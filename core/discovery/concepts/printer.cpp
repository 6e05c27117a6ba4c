#include "core/discovery/concepts/manchester.h"

#include "core/base/text.h"

#include <algorithm>
#include <array>

namespace core::concepts {

namespace {

bool isEnumeration(const Expression& expression)
{
    return expression.op == Op::Or && std::ranges::all_of(expression.operands, &Expression::isSingle);
}

bool hasFacets(const Expression& expression)
{
    return expression.op == Op::And && expression.operand().op == Op::Type
        && std::all_of(expression.operands.begin() + 1, expression.operands.end(),
                       std::mem_fn(&Expression::isComparison));
}

struct Printer {
    const Ontology& ontology;
    bool isData = false;

    QString single(const Expression& expression) const
    {
        return isData ? print(expression.value) : ontology.individuals.spelling(expression.number);
    }

    QString operand(const Expression& expression) const
    {
        const bool isTight = (expression.operands.empty() && expression.op != Op::Self) || isEnumeration(expression)
            || hasFacets(expression);
        return isTight ? whole(expression) : u'(' + whole(expression) + u')';
    }

    QString junction(const Expression& expression) const
    {
        QStringList parts;
        if (isEnumeration(expression)) {
            for (const Expression& member : expression.operands) {
                parts.append(single(member));
            }
            return u'{' + parts.join(u", ") + u'}';
        }
        for (const Expression& part : expression.operands) {
            const bool continues = part.op == expression.op && !hasFacets(part);
            parts.append(continues ? whole(part) : operand(part));
        }
        if (hasFacets(expression)) {
            const QString type = parts.takeFirst();
            return type + u'[' + parts.join(u", ") + u']';
        }
        return parts.join(expression.op == Op::And ? u" and " : u" or ");
    }

    QString restriction(const Expression& expression) const
    {
        static constexpr std::array words{" some "_L1, " only "_L1, " min "_L1, " max "_L1, " exactly "_L1};
        const Printer inner{ontology, expression.role.isData()};
        const QString role = print(expression.role, ontology);
        if (expression.statesValue()) {
            return role + " value "_L1 + inner.single(expression.operand());
        }
        const QString count = expression.isCounting() ? QString::number(expression.number) + u' ' : QString();
        return role + words[size_t(expression.op) - size_t(Op::Some)] + count + inner.operand(expression.operand());
    }

    QString whole(const Expression& expression) const
    {
        switch (expression.op) {
        case Op::Thing: return isData ? u"rdfs:Literal"_s : u"Thing"_s;
        case Op::Nothing: return isData ? u"not rdfs:Literal"_s : u"Nothing"_s;
        case Op::Class: return ontology.classes.spelling(expression.number);
        case Op::Individual:
        case Op::Value: return u'{' + single(expression) + u'}';
        case Op::Not: return "not "_L1 + operand(expression.operand());
        case Op::And:
        case Op::Or: return junction(expression);
        case Op::Self: return print(expression.role, ontology) + " Self"_L1;
        case Op::Type: return "xsd:"_L1 + QLatin1StringView(expression.type->name);
        case Op::AtLeast: return ">= "_L1 + print(expression.value);
        case Op::Above: return "> "_L1 + print(expression.value);
        case Op::AtMost: return "<= "_L1 + print(expression.value);
        case Op::Below: return "< "_L1 + print(expression.value);
        default: return restriction(expression);
        }
    }
};

} // namespace

QString print(const Literal& value)
{
    if (value.space == Space::Decimal) {
        return spell(value);
    }
    const QString quoted = u'"' + spell(value).replace(u'\\', "\\\\"_L1).replace(u'"', "\\\""_L1) + u'"';
    return value.space == Space::String ? quoted
                                        : quoted + "^^xsd:"_L1 + QLatin1StringView(datatypeOf(value.space).name);
}

QString print(const Expression& expression, const Ontology& ontology)
{
    return Printer{ontology}.whole(expression);
}

QString print(Role role, const Ontology& ontology)
{
    const QString name = (role.isData() ? ontology.dataProperties : ontology.objectProperties).spelling(role.property);
    return role.kind == Role::Kind::Inverse ? "inverse "_L1 + name : name;
}

QString print(const Axiom& axiom, const Ontology& ontology)
{
    using Kind = Axiom::Kind;
    static constexpr std::array words{
        "SubClassOf"_L1,     "EquivalentTo"_L1,        "DisjointClasses"_L1,    "Domain"_L1,
        "Range"_L1,          "SubPropertyOf"_L1,       "DisjointProperties"_L1, "Functional"_L1,
        "Transitive"_L1,     "Reflexive"_L1,           "Irreflexive"_L1,        "Asymmetric"_L1,
        "SameIndividual"_L1, "DifferentIndividuals"_L1};
    const Printer printer{ontology, axiom.kind == Kind::Range && axiom.roles.front().isData()};
    QStringList parts;
    for (const Role role : axiom.roles) {
        parts.append(print(role, ontology));
    }
    for (const Expression& expression : axiom.expressions) {
        parts.append(axiom.kind >= Kind::Same ? printer.single(expression) : printer.whole(expression));
    }
    const QLatin1StringView word = words[size_t(axiom.kind)];
    if (axiom.kind == Kind::Disjoint || axiom.kind > Kind::SubRole) {
        return word + ": "_L1 + parts.join(u", ");
    }
    const QString last = parts.takeLast();
    return parts.join(u" o ") + u' ' + word + u' ' + last;
}

QString print(const Membership& membership, const Ontology& ontology)
{
    return ontology.individuals.spelling(membership.individual) + " Type "_L1 + print(membership.expression, ontology);
}

} // namespace core::concepts
