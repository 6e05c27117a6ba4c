#include "core/discovery/concepts/owlterms.h"

#include "core/base/text.h"
#include "core/discovery/messages.h"

#include <algorithm>
#include <array>

namespace core::concepts {

namespace {

using discovery::refusal;
using Use = OwlTerms::Use;

struct Quantifier {
    QLatin1StringView predicate;
    Op op;
};

constexpr std::array<Quantifier, 6> cardinalities{{
    {"owl:minCardinality"_L1, Op::Min},
    {"owl:maxCardinality"_L1, Op::Max},
    {"owl:cardinality"_L1, Op::Exactly},
    {"owl:minQualifiedCardinality"_L1, Op::Min},
    {"owl:maxQualifiedCardinality"_L1, Op::Max},
    {"owl:qualifiedCardinality"_L1, Op::Exactly},
}};
constexpr std::array<Quantifier, 2> quantifiers{
    {{"owl:someValuesFrom"_L1, Op::Some}, {"owl:allValuesFrom"_L1, Op::Only}}};
constexpr std::array<Quantifier, 3> setOperators{
    {{"owl:intersectionOf"_L1, Op::And}, {"owl:unionOf"_L1, Op::Or}, {"owl:oneOf"_L1, Op::Individual}}};
constexpr std::array<Quantifier, 4> comparisons{{
    {"xsd:minInclusive"_L1, Op::AtLeast},
    {"xsd:minExclusive"_L1, Op::Above},
    {"xsd:maxInclusive"_L1, Op::AtMost},
    {"xsd:maxExclusive"_L1, Op::Below},
}};

const Datatype* datatypeNamed(const QString& name)
{
    return name.startsWith("xsd:"_L1) ? findDatatype(QStringView(name).sliced(4)) : nullptr;
}

Error unknownDatatype(const QString& name)
{
    return refusal(tr("the reasoner lacks the datatype %1").arg(name));
}

/// Vocabularies whose properties ontologies use for notes without declaring them.
bool isForNotes(const QString& iri)
{
    return iri.startsWith("http://purl.org/dc/"_L1) || iri.startsWith("http://www.w3.org/2004/02/skos/core#"_L1);
}

} // namespace

OwlTerms::OwlTerms(const Triples& graph, Ontology& ontology)
    : m_graph(graph)
    , m_ontology(ontology)
    , m_uses(graph.termCount(), Use::Unknown)
    , m_partsLeft(100'000 + 10 * graph.all().size())
{
    findUses();
}

void OwlTerms::findUses()
{
    static const QHash<QString, Use> declarations{{u"owl:ObjectProperty"_s, Use::Object},
                                                  {u"owl:DatatypeProperty"_s, Use::Data},
                                                  {u"owl:AnnotationProperty"_s, Use::Annotation}};
    for (const auto& [subject, predicate, object] : m_graph.all()) {
        if (m_graph.text(predicate) == "rdf:type"_L1) {
            // Of two declarations, the one with a meaning counts.
            const Use declared = declarations.value(m_graph.text(object), Use::Unknown);
            if (declared != Use::Unknown && (m_uses[subject] == Use::Unknown || m_uses[subject] == Use::Annotation)) {
                m_uses[subject] = declared;
            }
        }
    }
    const auto infer = [&](int term, Use use) {
        if (m_uses[term] == Use::Unknown && !m_graph.term(term).isBuiltIn()) {
            m_uses[term] = isForNotes(m_graph.text(term)) ? Use::Annotation : use;
        }
    };
    const auto isData = [&](int term) {
        return m_graph.isLiteral(term) || m_graph.text(term).startsWith("xsd:"_L1)
            || m_graph.text(term) == "rdfs:Literal"_L1 || m_graph.object(term, "owl:onDatatype"_L1);
    };
    for (const auto& [subject, predicate, object] : m_graph.all()) {
        const QString& name = m_graph.text(predicate);
        infer(predicate, m_graph.isLiteral(object) ? Use::Data : Use::Object);
        if (name == "rdfs:range"_L1 && isData(object)) {
            infer(subject, Use::Data);
        } else if ((name == "owl:hasValue"_L1 || name.endsWith("ValuesFrom"_L1) || name == "owl:onDataRange"_L1)
                   && isData(object)) {
            if (const std::optional<int> property = m_graph.object(subject, "owl:onProperty"_L1)) {
                infer(*property, Use::Data);
            }
        }
    }
    for (const auto& [subject, predicate, object] : m_graph.all()) {
        if (m_graph.text(predicate) == "rdfs:subPropertyOf"_L1) {
            infer(object, m_uses[subject]);
            infer(subject, m_uses[object]);
        }
    }
}

Result<Role> OwlTerms::role(int term)
{
    if (m_graph.isBlank(term)) {
        const std::optional<int> named = m_graph.object(term, "owl:inverseOf"_L1);
        if (const Result<Role> inner = named && !m_graph.isBlank(*named) ? role(*named) : refusal({});
            inner && !inner->isData()) {
            return inner->inverse();
        }
    } else if (!m_graph.isLiteral(term) && !m_graph.term(term).isBuiltIn() && m_uses[term] != Use::Annotation) {
        return m_uses[term] == Use::Data ? Role{m_ontology.dataProperties.add(m_graph.text(term)), Role::Kind::Data}
                                         : Role{m_ontology.objectProperties.add(m_graph.text(term))};
    }
    return refusal(tr("%1 is not a property that the reasoner takes").arg(m_graph.text(term)));
}

Result<Expression> OwlTerms::individual(int term)
{
    if (m_graph.isLiteral(term)) {
        return refusal(tr("a value stands where an individual is due"));
    }
    return Expression{Op::Individual, m_ontology.individuals.add(m_graph.text(term))};
}

Result<Expression> OwlTerms::value(int term) const
{
    const Triples::Term& literal = m_graph.term(term);
    if (!m_graph.isLiteral(term)) {
        return refusal(tr("an individual stands where a value is due"));
    }
    const Datatype* type = datatypeNamed(literal.datatype);
    if (!type) {
        return unknownDatatype(literal.datatype);
    }
    if (const std::optional<Literal> read = readLiteral(literal.text, *type)) {
        return Expression{.op = Op::Value, .value = *read};
    }
    return refusal(tr("it is not a value of %1 that the reasoner can hold").arg(literal.datatype));
}

Result<Expression> OwlTerms::classExpression(int term)
{
    return read(term, Sort::Class, 0);
}

Result<Expression> OwlTerms::filler(Role of, int term)
{
    return read(term, of.isData() ? Sort::Data : Sort::Class, 0);
}

Result<Expression> OwlTerms::definition(int term)
{
    return readStructure(term, Sort::Class, 0);
}

Result<std::vector<int>> OwlTerms::list(int head) const
{
    if (std::optional<std::vector<int>> members = m_graph.list(head)) {
        return std::move(*members);
    }
    return refusal(tr("a list in it is broken"));
}

Result<Expression> OwlTerms::read(int term, Sort sort, int depth)
{
    if (depth > maxNesting) {
        return refusal(tr("it contains itself, or is nested more than %1 deep").arg(maxNesting));
    }
    if (!m_graph.isBlank(term)) {
        return readName(term, sort);
    }
    if (m_partsLeft == 0) {
        return refusal(tr("the expressions are too large once their shared parts are written out"));
    }
    --m_partsLeft;
    return readStructure(term, sort, depth);
}

Result<Expression> OwlTerms::readName(int term, Sort sort)
{
    const QString& name = m_graph.text(term);
    if (sort == Sort::Data) {
        if (const Datatype* type = datatypeNamed(name)) {
            return Expression{.op = Op::Type, .type = type};
        }
        return name == "rdfs:Literal"_L1 ? Result<Expression>(Expression{Op::Thing}) : unknownDatatype(name);
    }
    if (name == "owl:Thing"_L1 || name == "rdfs:Resource"_L1 || name == "owl:Nothing"_L1) {
        return Expression{name == "owl:Nothing"_L1 ? Op::Nothing : Op::Thing};
    }
    if (m_graph.isLiteral(term) || m_graph.term(term).isBuiltIn()) {
        return refusal(tr("%1 is not a class").arg(name));
    }
    return Expression{Op::Class, m_ontology.classes.add(name)};
}

Result<Expression> OwlTerms::readStructure(int term, Sort sort, int depth)
{
    for (const auto& [predicate, op] : setOperators) {
        const std::optional<int> head = m_graph.object(term, predicate);
        if (!head) {
            continue;
        }
        const Result<std::vector<int>> members = list(*head);
        if (!members) {
            return members.error();
        }
        std::vector<Expression> operands;
        for (const int member : *members) {
            Result<Expression> operand = op != Op::Individual ? read(member, sort, depth + 1)
                : sort == Sort::Data                          ? value(member)
                                                              : individual(member);
            if (!operand) {
                return operand;
            }
            operands.push_back(std::move(*operand));
        }
        return joined(op == Op::And ? Op::And : Op::Or, std::move(operands));
    }
    if (const auto inner
        = m_graph.object(term, sort == Sort::Data ? "owl:datatypeComplementOf"_L1 : "owl:complementOf"_L1)) {
        Result<Expression> operand = read(*inner, sort, depth + 1);
        return operand ? negated(std::move(*operand)) : operand;
    }
    if (const auto property = m_graph.object(term, "owl:onProperty"_L1); property && sort == Sort::Class) {
        return readRestriction(term, *property, depth);
    }
    const std::optional<int> type = m_graph.object(term, "owl:onDatatype"_L1);
    const std::optional<int> facets = m_graph.object(term, "owl:withRestrictions"_L1);
    if (type && facets && sort == Sort::Data) {
        return readFacets(*type, *facets);
    }
    return refusal(tr("an expression in it is incomplete"));
}

Result<Expression> OwlTerms::readRestriction(int term, int property, int depth)
{
    const Result<Role> along = role(property);
    if (!along) {
        return along.error();
    }
    const Sort sort = along->isData() ? Sort::Data : Sort::Class;
    const auto restriction = [&](Op op, Result<Expression> inner, int count) {
        return inner ? restricted(op, *along, std::move(*inner), count) : inner;
    };
    // OWL 1 lets one restriction carry several bounds, such as a least and a greatest count.
    std::vector<Result<Expression>> bounds;
    for (const auto& [predicate, op] : quantifiers) {
        if (const std::optional<int> inner = m_graph.object(term, predicate)) {
            bounds.push_back(restriction(op, read(*inner, sort, depth + 1), 0));
        }
    }
    if (const std::optional<int> inner = m_graph.object(term, "owl:hasValue"_L1)) {
        bounds.push_back(restriction(Op::Some, target(*along, *inner), 0));
    }
    if (m_graph.object(term, "owl:hasSelf"_L1) && !along->isData()) {
        bounds.emplace_back(Expression{.op = Op::Self, .role = *along});
    }
    for (const auto& [predicate, op] : cardinalities) {
        if (const std::optional<int> number = m_graph.object(term, predicate)) {
            bool isNumber = false;
            const int count = m_graph.text(*number).toInt(&isNumber);
            if (!isNumber || count < 0 || count > maxCount) {
                return refusal(tr("a count must be a whole number up to %1").arg(maxCount));
            }
            const auto inner = m_graph.object(term, along->isData() ? "owl:onDataRange"_L1 : "owl:onClass"_L1);
            bounds.push_back(restriction(op, inner ? read(*inner, sort, depth + 1) : Expression{Op::Thing}, count));
        }
    }
    std::vector<Expression> operands;
    for (Result<Expression>& bound : bounds) {
        if (!bound) {
            return bound;
        }
        operands.push_back(std::move(*bound));
    }
    if (operands.empty()) {
        return refusal(tr("a restriction in it is incomplete"));
    }
    return joined(Op::And, std::move(operands));
}

Result<Expression> OwlTerms::readFacets(int type, int facets)
{
    const Datatype* base = datatypeNamed(m_graph.text(type));
    const Result<std::vector<int>> members = list(facets);
    if (!base || !members) {
        return base ? members.error() : unknownDatatype(m_graph.text(type));
    }
    std::vector<Expression> operands{{.op = Op::Type, .type = base}};
    for (const int member : *members) {
        for (const int place : m_graph.about(member)) {
            const Triples::Triple& facet = m_graph.all()[place];
            const QString& name = m_graph.text(facet.predicate);
            const auto* known = std::ranges::find(comparisons, name, &Quantifier::predicate);
            const std::optional<Literal> limit = readLiteral(m_graph.text(facet.object), datatypeOf(base->space));
            if (known == comparisons.end() || !limit || !limit->isNumber()) {
                return refusal(tr("the reasoner lacks the facet %1 on %2").arg(name, m_graph.text(type)));
            }
            operands.push_back({.op = known->op, .value = *limit});
        }
    }
    return joined(Op::And, std::move(operands));
}

} // namespace core::concepts
