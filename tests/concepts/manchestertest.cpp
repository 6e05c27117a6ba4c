#include "core/discovery/concepts/manchester.h"
#include "core/base/files.h"
#include "core/discovery/concepts/owlreader.h"
#include "tests/concepts/scenes.h"
#include "tests/support/testing.h"

using namespace core;
using namespace core::concepts;

class ManchesterTest : public QObject {
    Q_OBJECT

    const Ontology m_ontology = *readOntology(
        turtle(":A a owl:Class ; rdfs:label 'first class' . :B a owl:Class . :T-Rex a owl:Class . :only a owl:Class . "
               ":part a owl:TransitiveProperty . :x :r :y ; :n 1 ; :w 1e0 ; :t 'a' ; :f true ."),
        u"test"_s);

private slots:
    void reads_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("printed");
        QTest::newRow("binding") << "A or B and not A" << "A or (B and (not A))";
        QTest::newRow("a filler is a primary") << "r some A and B" << "(r some A) and B";
        QTest::newRow("a chain") << "r some r only not A" << "r some (r only (not A))";
        QTest::newRow("inverses") << "inverse(r) some A that (inverse r) only B"
                                  << "(inverse r some A) and (inverse r only B)";
        QTest::newRow("bracketed") << "(inverse r Self)" << "inverse r Self";
        QTest::newRow("counts") << "r min 2 and r exactly 1 A" << "(r min 2 Thing) and (r exactly 1 A)";
        QTest::newRow("names") << ":A and 'first class' and <http://example.org/t#only> and T-Rex and owl:Thing"
                               << "A and A and <http://example.org/t#only> and T-Rex and Thing";
        QTest::newRow("capitals") << "A AND r SOME B" << "A and (r some B)";
        QTest::newRow("individuals") << "{x,y} or r value y" << "{x, y} or (r value y)";
        QTest::newRow("facets") << "n some integer[>=3,<10]" << "n some xsd:integer[>= 3, < 10]";
        QTest::newRow("a number takes its property's type") << "w value 1.5" << "w value \"1.5\"^^xsd:double";
        QTest::newRow("values") << "t value \"a \\\"b\\\"\" or f value true"
                                << "(t value \"a \\\"b\\\"\") or (f value \"true\"^^xsd:boolean)";
    }

    void reads()
    {
        QFETCH(const QString, text);
        QFETCH(const QString, printed);
        for (const QString& spelling : {text, printed}) {
            const auto expression = parseConcept(spelling, m_ontology);
            VERIFY_OK(expression);
            QCOMPARE(print(*expression, m_ontology), printed);
        }
    }

    void refuses_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("message");
        QTest::newRow("empty") << "" << "ends where a class";
        QTest::newRow("misspelt") << "t-rex" << "no class “t-rex”. It has: T-Rex.";
        QTest::newRow("another namespace") << "<http://other.org/#A>" << "no class";
        QTest::newRow("a class as a property") << "A some B" << "no property “A”";
        QTest::newRow("a property as a class") << "r and A" << "“and” stands at character 3, where “some”";
        QTest::newRow("unclosed") << "(A or B" << "ends where “)”";
        QTest::newRow("left over") << "A B" << "“B” stands at character 3";
        QTest::newRow("no count") << "r min A" << "a whole number";
        QTest::newRow("no value") << "n value many" << "where a value is due";
        QTest::newRow("counting a transitive role") << "part max 1" << "part is transitive";
        QTest::newRow("deep") << QString(u'(').repeated(50'000) << "nested more than 100";
        QTest::newRow("long") << u"A or "_s.repeated(50'000) << "longer than";
    }

    void refuses()
    {
        QFETCH(const QString, text);
        QFETCH(const QString, message);
        const auto expression = parseConcept(text, m_ontology);
        QVERIFY(!expression);
        QVERIFY2(expression.error().message.contains(message), qPrintable(expression.error().message));
    }

    void readsListsOfExamples_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("result");
        QTest::newRow("IRIs") << "http://example.org/fleet#ant\n\n<http://example.org/fleet#bee>\n" << "ant bee";
        QTest::newRow("cells") << "# a comment\n\"ant\";bee,\tcrow dove\n;;\nant" << "ant bee crow dove";
        QTest::newRow("Chinese commas") << "ant，bee、crow；dove" << "ant bee crow dove";
        QTest::newRow("a label and a prefix") << "Ant, the first\nex:bee" << "ant bee";
        QTest::newRow("unknown") << "ant\nCrow" << "list, line 2: The ontology has no individual “Crow”. It has: crow.";
        QTest::newRow("empty") << " \n" << "list: no individual is listed. Name at least one.";
    }

    void readsListsOfExamples()
    {
        QFETCH(const QString, text);
        const Ontology fleet = *readOntology(*readFile(fleetPath()), fleetPath());
        const auto examples = readExamples(text, u"list"_s, fleet);
        QStringList names;
        for (const int individual : examples ? *examples : std::vector<int>()) {
            names << fleet.individuals.spelling(individual);
        }
        QTEST(examples ? names.join(u' ') : examples.error().message, "result");
    }
};

QTEST_GUILESS_MAIN(ManchesterTest)
#include "manchestertest.moc"
