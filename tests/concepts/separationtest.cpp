#include "core/base/files.h"
#include "core/discovery/concepts/manchester.h"
#include "core/discovery/concepts/survey.h"
#include "core/discovery/concepts/valuation.h"
#include "tests/concepts/scenes.h"
#include "tests/support/testing.h"

using namespace core;
using namespace core::concepts;
using namespace std::chrono_literals;

namespace {

/// A sign for each example: + in, - out, a dot open.
QString signsOf(const ConceptTask& task, const QString& candidate)
{
    const auto check = task.verify(candidate, {1min});
    if (!check || !check->isJudged()) {
        return check ? check->feedback : check.error().message;
    }
    QString signs;
    for (const Standing standing : task.standingsOf(candidate)) {
        signs += u"+-."_s.at(int(standing));
    }
    return signs;
}

} // namespace

class SeparationTest : public QObject {
    Q_OBJECT

private slots:
    void judgesTheFleet_data()
    {
        QTest::addColumn<QString>("candidate");
        QTest::addColumn<QString>("open"); // For ant, bee, crow, dove and emu.
        QTest::addColumn<QString>("closed");
        QTest::newRow("a class") << "Copter" << "++-+." << "++-+-";
        QTest::newRow("its negation") << "not Copter" << "--+-." << "--+-+";
        QTest::newRow("an unnamed neighbour") << "carries some Camera" << "+++.." << "+-+--";
        QTest::newRow("only") << "carries only Camera" << "...-." << "+++-+";
        QTest::newRow("a range") << "carries only Payload" << "+++++" << "+++++";
        QTest::newRow("known to differ") << "carries min 2" << "+...." << "+----";
        QTest::newRow("not known to differ") << "inverse flies some (flies min 2 Copter)" << "....." << "-----";
        QTest::newRow("an inverse") << "inverse flies value ida" << "+.+.." << "+-+--";
        QTest::newRow("a threshold") << "mass some decimal[> 2.5, <= 9.75]" << "-++--" << "-++--";
        QTest::newRow("whole numbers") << "mass some integer" << "-+--+" << "-+--+";
        QTest::newRow("only values") << "mass only (integer[<= 2] or integer[> 3])" << "-+--+" << "-+--+";
        QTest::newRow("a value") << "mass value 4.0" << "-+---" << "-+---";
        QTest::newRow("nothing") << "Copter and Plane" << "-----" << "-----";
    }

    void judgesTheFleet()
    {
        QFETCH(const QString, candidate);
        QFETCH(QString, open);
        const auto signs = [&](Separation separation) {
            return signsOf(**pose(*readFile(fleetPath()), u"ant bee"_s, u"crow dove emu"_s, separation), candidate);
        };
        QCOMPARE(signs(Separation::Strong), open);
        QCOMPARE(signs(Separation::Entailment), open.replace(u'-', u'.'));
        QTEST(signs(Separation::ClosedWorld), "closed");
    }

    void strongSeparationAsksForMore()
    {
        const auto faults = [](Separation separation) {
            return (*pose(*readFile(fleetPath()), u"ant"_s, u"crow emu"_s, separation))
                ->verify(u"Copter"_s, {1min})
                ->wrong;
        };
        QCOMPARE(faults(Separation::Entailment), QStringList());
        QCOMPARE(faults(Separation::Strong), {u"emu, negative: neither entailed nor refuted"_s});
    }

    void followsRoleAxioms_data()
    {
        QTest::addColumn<QByteArray>("statements");
        QTest::newRow("transitive") << QByteArray(":r a owl:TransitiveProperty . :x :r :m . :m :r :n . :n :r :z .");
        QTest::newRow("chain") << QByteArray(":r owl:propertyChainAxiom ( :s :t ) . :x :s :m . :m :t :z .");
        QTest::newRow("inverse") << QByteArray(":r owl:inverseOf :s . :z :s :x .");
        QTest::newRow("symmetric") << QByteArray(":r a owl:SymmetricProperty . :z :r :x .");
        QTest::newRow("same") << QByteArray(":m owl:sameAs :x . :m :r :z .");
        QTest::newRow("merged") << QByteArray(":f a owl:FunctionalProperty . :w :f :x, :m . :m :r :z .");
        QTest::newRow("value") << QByteArray(":x a :B . :B rdfs:subClassOf [ owl:onProperty :r ; owl:hasValue :z ] .");
    }

    void followsRoleAxioms()
    {
        QFETCH(const QByteArray, statements);
        const QByteArray ontology = turtle(statements + " :z a :A . :y a owl:Thing .");
        QCOMPARE(signsOf(**pose(ontology, u"x"_s, u"y"_s), u"r some A"_s), u"+."_s);
        QCOMPARE(signsOf(**pose(ontology, u"x"_s, u"y"_s, Separation::ClosedWorld), u"r some A"_s), u"+-"_s);
    }

    void refusesAnInconsistentOntology_data()
    {
        QTest::addColumn<QByteArray>("statements");
        QTest::newRow("classes") << QByteArray(":A owl:disjointWith :B . :z a :A, :B .");
        QTest::newRow("individuals") << QByteArray(":x owl:sameAs :y ; owl:differentFrom :y .");
        QTest::newRow("close values") << QByteArray(":d a owl:FunctionalProperty . :x :d 1.00000001, 1.00000002 .");
        QTest::newRow("range") << QByteArray(":d rdfs:range xsd:integer . :x :d 'one' .");
        QTest::newRow("roles") << QByteArray(":r a owl:AsymmetricProperty . :x :r :x .");
    }

    void refusesAnInconsistentOntology()
    {
        QFETCH(const QByteArray, statements);
        const auto task = pose(turtle(statements + " :x a :C . :y a :D ."), u"x"_s, u"y"_s, Separation::ClosedWorld);
        QVERIFY(!task);
        QVERIFY2(task.error().message.contains("is inconsistent"_L1), qPrintable(task.error().message));
        QCOMPARE(task.error().code, ErrorCode::BadInput);
    }

    void noticesOneIndividualOnBothSides()
    {
        const QByteArray ontology = turtle(":x owl:sameAs :y .");
        QCOMPARE((*pose(ontology, u"x"_s, u"x"_s))->contradiction(), u"x is both positive and negative."_s);
        QVERIFY((*pose(ontology, u"x"_s, u"y"_s))->contradiction().contains("the same individual"_L1));
    }

    void endsTheReasonerAtItsLimit()
    {
        // Twelve pigeons do not fit in eleven holes, which takes a tableau very long to see.
        QByteArray classes;
        QStringList clauses;
        for (int pigeon = 0; pigeon < 12; ++pigeon) {
            QStringList places;
            for (int hole = 0; hole < 11; ++hole) {
                places << u"P%1_%2"_s.arg(pigeon).arg(hole);
                classes += ':' + places.last().toUtf8() + " a owl:Class . ";
                for (int other = 0; other < pigeon; ++other) {
                    clauses << u"not (%1 and P%2_%3)"_s.arg(places.last()).arg(other).arg(hole);
                }
            }
            clauses << u'(' + places.join(u" or ") + u')';
        }
        const auto task = pose(turtle(classes + ":x :r :y ."), u"x"_s, u"y"_s);
        const auto check = (*task)->verify(clauses.join(u" and "), {200ms});
        VERIFY_OK(check);
        QVERIFY(check->feedback.contains("ran out of time"_L1));
    }

    void theValuationInventsNoEntailment()
    {
        const QByteArray axioms
            = ":d a owl:FunctionalProperty . :t a owl:TransitiveProperty . :r rdfs:subPropertyOf :t . "
              ":G owl:disjointWith :H . :i0 a :G . :i1 a :H . "
              "[ a owl:AllDifferent ; owl:members ( :i0 :i1 :i2 :i3 :i4 ) ] . "
              ":A rdfs:subClassOf [ owl:onProperty :r ; owl:someValuesFrom :B ] . "
              ":C rdfs:subClassOf [ owl:onProperty :s ; owl:allValuesFrom :D ] . "
              ":E rdfs:subClassOf [ owl:onProperty :r ; owl:maxCardinality 4 ] . ";
        // NOLINTNEXTLINE(bugprone-random-generator-seed): the cases must be the same each time.
        std::mt19937 random(3);
        int certain = 0;
        for (int round = 0; round < 8; ++round) {
            const auto task = pose(turtle(randomFacts(random, 10) + axioms), u"i0"_s, u"i1"_s, Separation::Strong);
            VERIFY_OK(task);
            const Ontology& ontology = (*task)->problem().ontology;
            const Facts facts = *gatherFacts(ontology, {1min}, witnessesOf(ontology));
            Valuation valuation(ontology, facts, World::Open);
            const std::vector<Expression> probes = probesOf((*task)->problem());
            const std::vector<NodeSet> answers = *instancesOf(probes, facts, ontology, {1min});
            for (size_t probe = 0; probe < probes.size(); ++probe) {
                valuation.learn(probes[probe], answers[probe]);
            }
            std::vector<Expression> queries;
            for (int query = 0; query < 20; ++query) {
                queries.push_back(*parseConcept(randomConcept(random, 2, true), ontology));
                queries.push_back(negated(queries.back()));
            }
            const std::vector<NodeSet> entailed = *instancesOf(queries, facts, ontology, {1min});
            for (size_t query = 0; query < queries.size(); ++query) {
                const NodeSet bound = valuation.of(queries[query]).slice(0, facts.nodeCount);
                QVERIFY2((bound & entailed[query]) == bound, qPrintable(print(queries[query], ontology)));
                certain += countOf(bound);
            }
        }
        QVERIFY(certain > 200);
    }

    void agreesWithHermit()
    {
        SKIP_WITHOUT_SHARED_DATA();
        QVERIFY(!knownAnswers().empty());
        for (const KnownAnswer& known : knownAnswers()) {
            for (const Separation separation : {Separation::Entailment, Separation::ClosedWorld}) {
                const auto task = known.pose(separation);
                VERIFY_OK(task);
                const QString signs = signsOf(**task, known.expression);
                const auto positives = qsizetype((*task)->problem().positiveCount);
                const std::pair<int, int> covered(signs.left(positives).count(u'+'), signs.mid(positives).count(u'+'));
                QVERIFY2(covered == (separation == Separation::Entailment ? known.entailed : known.closed),
                         qPrintable(known.expression + signs));
            }
        }
    }
};

QTEST_GUILESS_MAIN(SeparationTest)
#include "separationtest.moc"
