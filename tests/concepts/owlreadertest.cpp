#include "core/discovery/concepts/owlreader.h"
#include "core/base/files.h"
#include "core/discovery/concepts/manchester.h"
#include "tests/concepts/scenes.h"
#include "tests/support/replayserver.h"
#include "tests/support/testing.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QTemporaryDir>

using namespace core;
using namespace core::concepts;

namespace {

Result<Ontology> read(const QByteArray& statements)
{
    return readOntology(turtle(statements + " :x a owl:NamedIndividual ."), u"test"_s);
}

QString contentsOf(const Ontology& ontology)
{
    QStringList lines;
    for (const Axiom& axiom : ontology.axioms) {
        lines << print(axiom, ontology);
    }
    for (const Membership& membership : ontology.memberships) {
        lines << print(membership, ontology);
    }
    for (const Link& link : ontology.links) {
        lines << u"%1 %2 %3"_s.arg(ontology.individuals.spelling(link.subject),
                                   ontology.objectProperties.spelling(link.property),
                                   ontology.individuals.spelling(link.object));
    }
    return lines.join(u"; ");
}

QByteArray rdfXml(const QByteArray& doctype, const QByteArray& body)
{
    return "<?xml version='1.0'?>" + doctype
        + "<rdf:RDF xmlns:rdf='http://www.w3.org/1999/02/22-rdf-syntax-ns#' xmlns='http://example.org/t#' "
          "xmlns:owl='http://www.w3.org/2002/07/owl#' xml:base='http://example.org/t'>"
        + body + "</rdf:RDF>";
}

} // namespace

class OwlReaderTest : public QObject {
    Q_OBJECT

private slots:
    void readsAxioms_data()
    {
        QTest::addColumn<QByteArray>("statements");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const char* statements, const char* expected) {
            QTest::newRow(name) << QByteArray(statements) << QString::fromUtf8(expected);
        };
        row("set operators",
            ":A owl:equivalentClass [ owl:unionOf ( :B [ owl:complementOf :C ] [ owl:oneOf ( :x :y ) ] ) ] .",
            "A EquivalentTo B or (not C) or {x, y}");
        row("operator on a name", ":A owl:intersectionOf ( :B :C ) .", "A EquivalentTo B and C");
        row("general inclusion", "[ owl:onProperty [ owl:inverseOf :r ] ; owl:allValuesFrom :A ] rdfs:subClassOf :B .",
            "inverse r only A SubClassOf B");
        row("counts", ":A rdfs:subClassOf [ owl:onProperty :r ; owl:qualifiedCardinality 2 ; owl:onClass :B ] .",
            "A SubClassOf r exactly 2 B");
        row("two bounds", ":A rdfs:subClassOf [ owl:onProperty :r ; owl:minCardinality 1 ; owl:maxCardinality 3 ] .",
            "A SubClassOf (r min 1 Thing) and (r max 3 Thing)");
        row("value and self",
            ":x a [ owl:onProperty :r ; owl:hasValue :y ], [ owl:onProperty :r ; owl:hasSelf true ] .",
            "x Type r value y; x Type r Self");
        row("facets", ":d rdfs:range [ owl:onDatatype xsd:int ; owl:withRestrictions ( [ xsd:minExclusive 3 ] ) ] .",
            "d Range xsd:int[> 3]");
        row("disjoint union", ":A owl:disjointUnionOf ( :B :C ) .", "DisjointClasses: B, C; A EquivalentTo B or C");
        row("groups",
            "[ a owl:AllDifferent ; owl:distinctMembers ( :x :y ) ] . [ a owl:AllDisjointProperties ; owl:members ( :r "
            ":s ) ] .",
            "DifferentIndividuals: x, y; DisjointProperties: r, s");
        row("inverse", ":r owl:inverseOf :s .", "r SubPropertyOf inverse s; inverse s SubPropertyOf r");
        row("traits", ":r a owl:SymmetricProperty, owl:InverseFunctionalProperty .",
            "r SubPropertyOf inverse r; Functional: inverse r");
        row("chain", ":t owl:propertyChainAxiom ( :r :s ) .", "r o s SubPropertyOf t");
        row("denial",
            "[ a owl:NegativePropertyAssertion ; owl:sourceIndividual :x ; owl:assertionProperty :r ; "
            "owl:targetIndividual :y ] .",
            "x Type r only (not {y})");
        row("undeclared properties", ":x :r :y ; :d 1.50, 'a' .", "x Type d value 1.5; x Type d value \"a\"; x r y");
        row("notes", ":n a owl:AnnotationProperty . :x :n 1 ; rdfs:comment 'c' . :A a owl:Class ; :remark 'r' .", "");
        row("an annotated axiom",
            ":A rdfs:subClassOf :B . [ a owl:Axiom ; owl:annotatedSource :A ; owl:annotatedProperty rdfs:subClassOf ; "
            "owl:annotatedTarget :B ; :by 'me' ] .",
            "A SubClassOf B");
        row("one name twice", ":A rdfs:subClassOf <http://other.org/A> .",
            "<http://example.org/t#A> SubClassOf <http://other.org/A>");
    }

    void readsAxioms()
    {
        QFETCH(const QByteArray, statements);
        const auto ontology = read(statements);
        VERIFY_OK(ontology);
        QTEST(contentsOf(*ontology), "expected");
        QCOMPARE(ontology->omitted, QStringList());
    }

    void listsWhatItLeavesOut_data()
    {
        QTest::addColumn<QByteArray>("statements");
        QTest::addColumn<QString>("reason");
        const auto row = [](const char* name, const QByteArray& statements, const char* reason) {
            QTest::newRow(name) << statements << QString::fromUtf8(reason);
        };
        row("import", "<http://example.org/t> owl:imports <http://example.org/more> .", "never fetched");
        row("key", ":A owl:hasKey ( :r ) .", "A owl:hasKey […]: the reasoner takes no such axiom");
        row("rule", "[ a <http://www.w3.org/2003/11/swrl#Imp> ] .", "no rules");
        row("date", ":x :born '2001-01-01'^^xsd:date .", "lacks the datatype xsd:date");
        row("bad value", ":x :d 'many'^^xsd:int .", "not a value of xsd:int");
        row("pattern", ":d rdfs:range [ owl:onDatatype xsd:string ; owl:withRestrictions ( [ xsd:pattern 'a' ] ) ] .",
            "xsd:pattern");
        row("counting a transitive role",
            ":r a owl:TransitiveProperty ; rdfs:subPropertyOf :s . :s a owl:FunctionalProperty .",
            "Functional: s: s is transitive");
        row("counting few values",
            ":A rdfs:subClassOf [ owl:onProperty :d ; owl:minQualifiedCardinality 3 ; owl:onDataRange xsd:boolean ] .",
            "only in a whole datatype");
        row("cycle", ":A rdfs:subClassOf _:b . _:b owl:complementOf _:b .", "contains itself");
        row("endless list", ":A owl:unionOf _:l . _:l rdf:first :B ; rdf:rest _:l .", "list in it is broken");
        row("huge count", ":A rdfs:subClassOf [ owl:onProperty :r ; owl:minCardinality 5000000 ] .", "up to 1000");
        QString doubling = u":A rdfs:subClassOf _:b0 . _:b60 owl:complementOf :B ."_s;
        for (int level = 0; level < 60; ++level) {
            doubling += u"_:b%1 owl:unionOf ( _:b%2 _:b%2 ) ."_s.arg(level).arg(level + 1) + u'\n';
        }
        row("shared parts", doubling.replace("._"_L1, ". _"_L1).toUtf8(), "too large");
    }

    void listsWhatItLeavesOut()
    {
        QFETCH(const QByteArray, statements);
        QFETCH(const QString, reason);
        const auto ontology = read(statements);
        VERIFY_OK(ontology);
        QCOMPARE(ontology->omitted.size(), 1);
        QVERIFY2(ontology->omitted.front().contains(reason), qPrintable(ontology->omitted.front()));
    }

    void refusesOtherFiles_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("message");
        QTest::newRow("empty") << QByteArray() << "no individuals";
        QTest::newRow("broken Turtle") << turtle(":x a :A .\n:y a") << "test, line";
        QTest::newRow("cut XML") << rdfXml({}, "<A rdf:ID='x'/>").chopped(5) << "test";
        QTest::newRow("functional") << QByteArray("Prefix(:=<http://a#>)\nOntology()") << "RDF/XML or Turtle";
        QTest::newRow("OWL/XML") << QByteArray(
            "<?xml version='1.0'?><Ontology xmlns='http://www.w3.org/2002/07/owl#'/>")
                                 << "RDF/XML or Turtle";
        QTest::newRow("deep Turtle") << turtle(":x :r " + QByteArray("[ :r ").repeated(100'000)) << "test";
        QByteArray entities = "<!ENTITY e0 'ha'>";
        for (int level = 1; level < 12; ++level) {
            entities += "<!ENTITY e" + QByteArray::number(level) + " '"
                + QByteArray("&e" + QByteArray::number(level - 1) + ';').repeated(10) + "'>";
        }
        QTest::newRow("growing entities")
            << rdfXml("<!DOCTYPE rdf:RDF [" + entities + "]>", "<A rdf:ID='x'><d>&e11;</d></A>") << "test";
    }

    void refusesOtherFiles()
    {
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, message);
        const auto ontology = readOntology(bytes, u"test"_s);
        QVERIFY(!ontology);
        QVERIFY2(ontology.error().message.contains(message), qPrintable(ontology.error().message));
    }

    void readsRdfXmlWithItsOwnEntities()
    {
        const auto ontology = readOntology(rdfXml("<!DOCTYPE rdf:RDF [<!ENTITY t 'http://example.org/t#'>]>",
                                                  "<A rdf:ID='x'><r rdf:resource='&t;y'/></A>"),
                                           u"test"_s);
        VERIFY_OK(ontology);
        QCOMPARE(contentsOf(*ontology), u"x Type A; x r y"_s);
    }

    void fetchesNothing()
    {
        const ReplayServer server([](const auto&) { return ReplayServer::Response{.body = "outside"}; });
        const QTemporaryDir folder;
        VERIFY_OK(writeFile(folder.filePath(u"text"_s), "outside"));
        VERIFY_OK(writeFile(folder.filePath(u"dtd"_s), "<!ENTITY e 'outside'>"));
        for (const QByteArray& place : {server.baseUrl().toUtf8(), QByteArray("file://" + folder.path().toUtf8())}) {
            const QByteArray body = "<owl:Ontology rdf:about=''><owl:imports rdf:resource='" + place
                + "/text'/></owl:Ontology><A rdf:ID='x'><d>&e;</d></A>";
            for (const QByteArray& doctype :
                 QByteArrayList{"[<!ENTITY e 'inside'>]", "[<!ENTITY e SYSTEM '" + place + "/text'>]",
                                "SYSTEM '" + place + "/dtd'", "[<!ENTITY % p SYSTEM '" + place + "/dtd'> %p;]"}) {
                const auto ontology = readOntology(rdfXml("<!DOCTYPE rdf:RDF " + doctype + '>', body), u"test"_s);
                const QString read = ontology ? contentsOf(*ontology) : ontology.error().message;
                QVERIFY2(!read.contains("outside"_L1), doctype);
                QCOMPARE(ontology.hasValue(), doctype.contains("inside"));
            }
        }
        QCOMPARE(server.requests().size(), 0U);
    }

    void agreesWithTheOwlApi()
    {
        SKIP_WITHOUT_SHARED_DATA();
        int files = 0;
        for (QDirIterator paths(sharedPath(u"data/concepts"_s), {u"*.ofn"_s}, QDir::Files,
                                QDirIterator::Subdirectories);
             paths.hasNext(); ++files) {
            const QString path = paths.next();
            const QStringList reference = readTextFile(path)->split(u'\n');
            const auto ontology = readOntology(*readFile(path.chopped(3) + "owl"_L1), path);
            VERIFY_OK(ontology);
            const auto count
                = [&](const QString& start) { return reference.filter(QRegularExpression(u'^' + start)).size(); };
            QCOMPARE(ontology->omitted, QStringList());
            QCOMPARE(std::ssize(ontology->links), count(u"ObjectPropertyAssertion"_s));
            QCOMPARE(std::ssize(ontology->memberships),
                     count(u"(ClassAssertion\\((?!owl:Thing)|DataPropertyAssertion)"_s));
            // The reference repeats some axioms of disjointness.
            QCOMPARE(std::ssize(ontology->axioms)
                         - std::ranges::count(ontology->axioms, Axiom::Kind::Disjoint, &Axiom::kind),
                     count(u"(SubClassOf|EquivalentClasses|\\w+Domain|\\w+Range)"_s));
        }
        QVERIFY(files > 0);
    }
};

QTEST_GUILESS_MAIN(OwlReaderTest)
#include "owlreadertest.moc"
