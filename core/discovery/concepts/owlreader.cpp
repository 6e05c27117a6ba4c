#include "core/discovery/concepts/owlreader.h"

#include "core/base/text.h"
#include "core/discovery/concepts/owlterms.h"

#include <QSet>

#include <tuple>

namespace core::concepts {

namespace {

using Kind = Axiom::Kind;
using Triple = Triples::Triple;
using Use = OwlTerms::Use;

constexpr auto ruleVocabulary = "http://www.w3.org/2003/11/swrl#"_L1;

QSet<QString> setOf(const char* words)
{
    const QStringList list = QString::fromLatin1(words).split(u' ');
    return {list.begin(), list.end()};
}

Error unsupported()
{
    return {ErrorCode::BadInput, tr("the reasoner takes no such axiom")};
}

/// Turns triples into axioms, as OWL 2's mapping from RDF graphs does. It also takes entities that are not declared.
class Reader {
public:
    explicit Reader(const Triples& graph)
        : m_graph(graph)
        , m_terms(graph, m_ontology)
        , m_isSchema(graph.termCount())
    {
    }

    Ontology read();

private:
    void markSchema();
    Result<> readTriple(const Triple& triple);
    Result<> readType(int subject, int type);
    Result<> readAssertion(const Triple& triple);
    Result<> readDenial(int subject);
    Result<> readClassAxiom(Kind kind, const std::vector<int>& terms);
    Result<> readIndividualAxiom(Kind kind, const std::vector<int>& terms);
    Result<> readGroup(int subject, const QString& type);
    Result<> readPropertyAxiom(const Triple& triple);
    Result<std::vector<Role>> roles(const std::vector<int>& terms);
    void readLabels();
    QString shown(int term) const;

    const Triples& m_graph;
    Ontology m_ontology;
    OwlTerms m_terms;
    /// The terms that are classes, properties, rules or parts of axioms. What an undeclared property says of one is a
    /// note.
    std::vector<bool> m_isSchema;
};

Ontology Reader::read()
{
    markSchema();
    for (const Triple& triple : m_graph.all()) {
        if (const Result<> passed = readTriple(triple); !passed) {
            m_ontology.omit(u"%1 %2 %3"_s.arg(shown(triple.subject), shown(triple.predicate), shown(triple.object)),
                            passed.error().message);
        }
    }
    readLabels();
    return std::move(m_ontology);
}

void Reader::markSchema()
{
    static const QSet<QString> ofIndividuals = setOf("owl:Thing owl:Nothing owl:NamedIndividual rdfs:Resource");
    for (const auto& [subject, predicate, object] : m_graph.all()) {
        const QString& type = m_graph.text(object);
        if (m_graph.text(predicate) == "rdf:type"_L1 && !ofIndividuals.contains(type)
            && (m_graph.term(object).isBuiltIn() || type.startsWith(ruleVocabulary))) {
            m_isSchema[subject] = true;
        }
    }
}

Result<> Reader::readTriple(const Triple& triple)
{
    // These say nothing of their own: they are notes, or parts of what another triple refers to.
    static const QSet<QString> silent = setOf(
        "rdfs:label rdfs:comment rdfs:seeAlso rdfs:isDefinedBy owl:versionInfo owl:versionIRI owl:priorVersion "
        "owl:deprecated owl:backwardCompatibleWith owl:incompatibleWith owl:annotatedSource owl:annotatedProperty "
        "owl:annotatedTarget rdf:first rdf:rest rdf:subject rdf:predicate rdf:object owl:members owl:distinctMembers "
        "owl:someValuesFrom owl:allValuesFrom owl:hasValue owl:hasSelf owl:minCardinality owl:maxCardinality "
        "owl:cardinality owl:minQualifiedCardinality owl:maxQualifiedCardinality owl:qualifiedCardinality owl:onClass "
        "owl:onDataRange owl:onDatatype owl:withRestrictions owl:datatypeComplementOf owl:sourceIndividual "
        "owl:assertionProperty owl:targetIndividual owl:targetValue");
    static const QSet<QString> defining
        = setOf("owl:intersectionOf owl:unionOf owl:complementOf owl:oneOf owl:onProperty");
    static const QHash<QString, Kind> ofClasses{{u"rdfs:subClassOf"_s, Kind::SubClass},
                                                {u"owl:equivalentClass"_s, Kind::Equivalent},
                                                {u"owl:disjointWith"_s, Kind::Disjoint}};

    const auto& [subject, predicate, object] = triple;
    const QString& name = m_graph.text(predicate);
    if (!m_graph.term(predicate).isBuiltIn()) {
        return name.startsWith(ruleVocabulary) ? Done{} : readAssertion(triple);
    }
    if (name == "rdf:type"_L1) {
        return readType(subject, object);
    }
    if (silent.contains(name) || name.startsWith("xsd:"_L1)
        || (m_graph.isBlank(subject) && (defining.contains(name) || name == "owl:inverseOf"_L1))) {
        return Done{};
    }
    if (ofClasses.contains(name)) {
        return readClassAxiom(ofClasses[name], {subject, object});
    }
    if (defining.contains(name)) {
        const Result<Expression> definition = m_terms.definition(subject);
        const Result<Expression> named = m_terms.classExpression(subject);
        if (!definition || !named) {
            return (definition ? named : definition).error();
        }
        m_ontology.axioms.push_back({Kind::Equivalent, {*named, *definition}});
        return Done{};
    }
    if (name == "owl:disjointUnionOf"_L1) {
        const Result<std::vector<int>> parts = m_terms.list(object);
        const Result<Expression> whole = m_terms.classExpression(subject);
        if (!parts || !whole) {
            return parts ? whole.error() : parts.error();
        }
        Result<> disjoint = readClassAxiom(Kind::Disjoint, *parts);
        if (disjoint) {
            m_ontology.axioms.push_back(
                {Kind::Equivalent, {*whole, joined(Op::Or, m_ontology.axioms.back().expressions)}});
        }
        return disjoint;
    }
    if (name == "owl:sameAs"_L1 || name == "owl:differentFrom"_L1) {
        return readIndividualAxiom(name == "owl:sameAs"_L1 ? Kind::Same : Kind::Different, {subject, object});
    }
    if (name == "owl:imports"_L1) {
        return Error{ErrorCode::BadInput, tr("imports are never fetched")};
    }
    return readPropertyAxiom(triple);
}

Result<> Reader::readType(int subject, int type)
{
    static const QSet<QString> silent
        = setOf("owl:Ontology owl:Restriction owl:AnnotationProperty owl:OntologyProperty owl:Axiom owl:Annotation "
                "owl:DataRange owl:DeprecatedClass owl:DeprecatedProperty rdfs:Datatype rdf:List rdf:Property "
                "rdf:Statement");
    static const QHash<QString, Kind> traits{
        {u"owl:FunctionalProperty"_s, Kind::Functional},   {u"owl:InverseFunctionalProperty"_s, Kind::Functional},
        {u"owl:TransitiveProperty"_s, Kind::Transitive},   {u"owl:ReflexiveProperty"_s, Kind::Reflexive},
        {u"owl:IrreflexiveProperty"_s, Kind::Irreflexive}, {u"owl:AsymmetricProperty"_s, Kind::Asymmetric},
        {u"owl:SymmetricProperty"_s, Kind::SubRole}};

    const QString& name = m_graph.text(type);
    if (name.startsWith(ruleVocabulary)) {
        return localName(name) == "Imp"_L1 ? Result<>(Error{ErrorCode::BadInput, tr("the reasoner takes no rules")})
                                           : Done{};
    }
    if (silent.contains(name)) {
        return Done{};
    }
    if (name == "owl:Class"_L1 || name == "rdfs:Class"_L1) {
        if (!m_graph.isBlank(subject) && !m_graph.term(subject).isBuiltIn()) {
            m_ontology.classes.add(m_graph.text(subject));
        }
        return Done{};
    }
    if (name == "owl:ObjectProperty"_L1 || name == "owl:DatatypeProperty"_L1) {
        std::ignore = m_terms.role(subject); // A declaration only gives the name.
        return Done{};
    }
    if (traits.contains(name)) {
        const Result<Role> role = m_terms.role(subject);
        if (!role || (role->isData() && name != "owl:FunctionalProperty"_L1)) {
            return role ? unsupported() : role.error();
        }
        Axiom axiom{traits[name], {}, {name == "owl:InverseFunctionalProperty"_L1 ? role->inverse() : *role}};
        if (axiom.kind == Kind::SubRole) {
            axiom.roles.push_back(role->inverse());
        }
        m_ontology.axioms.push_back(std::move(axiom));
        return Done{};
    }
    if (name.startsWith("owl:All"_L1)) {
        return readGroup(subject, name);
    }
    if (name == "owl:NegativePropertyAssertion"_L1) {
        return readDenial(subject);
    }
    Result<Expression> expression
        = name == "owl:NamedIndividual"_L1 ? Expression{Op::Thing} : m_terms.classExpression(type);
    const int individual = m_ontology.individuals.add(m_graph.text(subject));
    if (!expression) {
        return expression.error();
    }
    if (expression->op != Op::Thing) {
        m_ontology.memberships.push_back({individual, std::move(*expression)});
    }
    return Done{};
}

Result<> Reader::readAssertion(const Triple& triple)
{
    if (m_terms.useOf(triple.predicate) == Use::Annotation
        || (m_isSchema[triple.subject] && !m_ontology.individuals.find(m_graph.text(triple.subject))
            && (m_graph.isBlank(triple.subject) || !m_graph.object(triple.predicate, "rdf:type"_L1)))) {
        return Done{};
    }
    const int subject = m_ontology.individuals.add(m_graph.text(triple.subject));
    const Result<Role> role = m_terms.role(triple.predicate);
    Result<Expression> target = role ? m_terms.target(*role, triple.object) : role.error();
    if (!target) {
        return target.error();
    }
    if (role->isData()) {
        m_ontology.memberships.push_back({subject, restricted(Op::Some, *role, std::move(*target))});
    } else {
        m_ontology.links.push_back({subject, role->property, target->number});
    }
    return Done{};
}

Result<> Reader::readDenial(int subject)
{
    const std::optional<int> source = m_graph.object(subject, "owl:sourceIndividual"_L1);
    const std::optional<int> property = m_graph.object(subject, "owl:assertionProperty"_L1);
    const Result<Role> role = property ? m_terms.role(*property) : unsupported();
    const std::optional<int> object
        = m_graph.object(subject, role && role->isData() ? "owl:targetValue"_L1 : "owl:targetIndividual"_L1);
    Result<Expression> target = source && role && object ? m_terms.target(*role, *object) : unsupported();
    if (!target) {
        return target.error();
    }
    m_ontology.memberships.push_back(
        {m_ontology.individuals.add(m_graph.text(*source)), restricted(Op::Only, *role, negated(std::move(*target)))});
    return Done{};
}

Result<> Reader::readClassAxiom(Kind kind, const std::vector<int>& terms)
{
    Axiom axiom{kind};
    for (const int term : terms) {
        Result<Expression> expression = m_terms.classExpression(term);
        if (!expression) {
            return expression.error();
        }
        axiom.expressions.push_back(std::move(*expression));
    }
    m_ontology.axioms.push_back(std::move(axiom));
    return Done{};
}

Result<> Reader::readIndividualAxiom(Kind kind, const std::vector<int>& terms)
{
    Axiom axiom{kind};
    for (const int term : terms) {
        const Result<Expression> individual = m_terms.individual(term);
        if (!individual) {
            return individual.error();
        }
        axiom.expressions.push_back(*individual);
    }
    m_ontology.axioms.push_back(std::move(axiom));
    return Done{};
}

Result<> Reader::readGroup(int subject, const QString& type)
{
    std::optional<int> head = m_graph.object(subject, "owl:members"_L1);
    if (!head) {
        head = m_graph.object(subject, "owl:distinctMembers"_L1);
    }
    const Result<std::vector<int>> members = head ? m_terms.list(*head) : unsupported();
    if (!members) {
        return members.error();
    }
    if (type == "owl:AllDifferent"_L1) {
        return readIndividualAxiom(Kind::Different, *members);
    }
    if (type == "owl:AllDisjointClasses"_L1) {
        return readClassAxiom(Kind::Disjoint, *members);
    }
    const Result<std::vector<Role>> all = type == "owl:AllDisjointProperties"_L1 ? roles(*members) : unsupported();
    if (!all) {
        return all.error();
    }
    m_ontology.axioms.push_back({Kind::DisjointRoles, {}, *all});
    return Done{};
}

Result<> Reader::readPropertyAxiom(const Triple& triple)
{
    const auto& [subject, predicate, object] = triple;
    const QString& name = m_graph.text(predicate);
    if (m_terms.useOf(subject) == Use::Annotation
        || (name == "rdfs:subPropertyOf"_L1 && m_graph.term(object).isBuiltIn()
            && !m_graph.text(object).startsWith("owl:bottom"_L1))) {
        return Done{};
    }
    if (name == "rdfs:domain"_L1 || name == "rdfs:range"_L1) {
        const bool isDomain = name == "rdfs:domain"_L1;
        const Result<Role> role = m_terms.role(subject);
        const Result<Expression> bound = !role ? role.error()
            : isDomain                         ? m_terms.classExpression(object)
                                               : m_terms.filler(*role, object);
        if (!bound) {
            return bound.error();
        }
        m_ontology.axioms.push_back({isDomain ? Kind::Domain : Kind::Range, {*bound}, {*role}});
        return Done{};
    }

    static const QSet<QString> relating = setOf(
        "rdfs:subPropertyOf owl:equivalentProperty owl:inverseOf owl:propertyDisjointWith owl:propertyChainAxiom");
    const bool isChain = name == "owl:propertyChainAxiom"_L1;
    Result<std::vector<int>> terms = isChain ? m_terms.list(object) : std::vector{subject};
    if (!relating.contains(name) || !terms || terms->empty()) {
        return terms ? unsupported() : terms.error();
    }
    terms->push_back(isChain ? subject : object);
    Result<std::vector<Role>> related = roles(*terms);
    const bool isInverse = name == "owl:inverseOf"_L1;
    if (!related || ((isChain || isInverse) && related->back().isData())) {
        return related ? unsupported() : related.error();
    }
    if (isInverse) {
        related->back() = related->back().inverse();
    }
    m_ontology.axioms.push_back(
        {name == "owl:propertyDisjointWith"_L1 ? Kind::DisjointRoles : Kind::SubRole, {}, *related});
    if (isInverse || name == "owl:equivalentProperty"_L1) {
        m_ontology.axioms.push_back({Kind::SubRole, {}, {related->back(), related->front()}});
    }
    return Done{};
}

Result<std::vector<Role>> Reader::roles(const std::vector<int>& terms)
{
    std::vector<Role> all;
    for (const int term : terms) {
        const Result<Role> role = m_terms.role(term);
        if (!role) {
            return role.error();
        }
        if (!all.empty() && role->isData() != all.front().isData()) {
            return Error{ErrorCode::BadInput, tr("it mixes object and data properties")};
        }
        all.push_back(*role);
    }
    return all;
}

void Reader::readLabels()
{
    for (const auto& [subject, predicate, object] : m_graph.all()) {
        if (m_graph.text(predicate) != "rdfs:label"_L1) {
            continue;
        }
        for (Names* names :
             {&m_ontology.classes, &m_ontology.objectProperties, &m_ontology.dataProperties, &m_ontology.individuals}) {
            if (const std::optional<int> entity = names->find(m_graph.text(subject))) {
                names->setLabel(*entity, m_graph.text(object).simplified());
            }
        }
    }
}

QString Reader::shown(int term) const
{
    const QString& text = m_graph.text(term);
    if (m_graph.isLiteral(term)) {
        return u'"' + text.simplified().left(60) + u'"';
    }
    if (m_graph.isBlank(term)) {
        return u"[…]"_s;
    }
    return text.contains(u'#') && !text.endsWith(u'#') ? localName(text) : text;
}

} // namespace

Result<Ontology> readOntology(const QByteArray& bytes, const QString& path, const std::stop_token& stop)
{
    const Result<Triples> graph = Triples::parse(bytes, path, stop);
    if (!graph) {
        return graph.error();
    }
    Ontology ontology = Reader(*graph).read();
    if (ontology.individuals.size() == 0) {
        return Error{ErrorCode::BadInput, tr("%1 names no individuals, so it has none to separate.").arg(path)};
    }
    ontology.settle();
    return ontology;
}

} // namespace core::concepts
