#include "core/base/files.h"
#include "core/discovery/concepts/manchester.h"
#include "tests/concepts/scenes.h"
#include "tests/support/testing.h"

using namespace core;
using namespace core::concepts;
using discovery::Ending;

class ConceptSearchTest : public QObject {
    Q_OBJECT

private slots:
    void finds_data()
    {
        QTest::addColumn<QByteArray>("statements"); // p is positive, and m and n are negative.
        QTest::addColumn<Separation>("separation");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, Separation separation, const QByteArray& statements,
                            const QString& expected) { QTest::newRow(name) << statements << separation << expected; };
        const Separation open = Separation::Entailment;
        const Separation closed = Separation::ClosedWorld;
        row("an inverse", open, ":x a :A ; :r :p . :y :r :m .", u"inverse r some A"_s);
        row("a negation", open, ":p a [ owl:complementOf :A ] . :m a :A .", u"not A"_s);
        row("counting", open, ":p :r :x, :y . :m :r :x, :z . :x owl:differentFrom :y .", u"r min 2 Thing"_s);
        row("a threshold", open, ":p :d 7 . :m :d 3 . :n :d 6 .", u"d some xsd:integer[>= 7]"_s);
        row("only, closed", closed, ":x a :A . :y a :A . :p :r :x, :y . :m :r :x, :z . :n :r :z, :w .", u"r only A"_s);
        row("strong, by a functional role", Separation::Strong,
            ":r a owl:FunctionalProperty . :p a :K ; :r :x . :x a :A . :m :r :y . :n :r :y . :y a [ owl:complementOf "
            ":A ] .",
            u"r some A"_s);
    }

    void finds()
    {
        QFETCH(const QByteArray, statements);
        QFETCH(const Separation, separation);
        const auto task = pose(turtle(statements + " :m a owl:Thing . :n a owl:Thing ."), u"p"_s, u"m n"_s, separation);
        VERIFY_OK(task);
        const auto report = searchFor(**task);
        QVERIFY2(report.isFound(), qPrintable(report.explanation));
        QTEST(report.best()->candidate, "expected");
    }

    void reasonsThroughUnnamedNeighbours()
    {
        const auto task = pose(turtle(":K rdfs:subClassOf [ owl:onProperty :r ; owl:someValuesFrom :L ] . "
                                      ":L rdfs:subClassOf [ owl:onProperty :s ; owl:someValuesFrom owl:Thing ] . "
                                      ":p a :K . :q :r [ :s [] ] . :m :r [] ; :s [] ."),
                               u"p q"_s, u"m"_s);
        QCOMPARE(searchFor(**task).best()->candidate, u"r some (s some Thing)"_s);
    }

    void learnsFromTheVerifier()
    {
        // m is an A or a B without being either, which only the reasoner sees.
        const auto task = pose(turtle(":p a :A ; :r [ :r [ :r [] ] ] . :q a :B ; :r [ :r [ :r [] ] ] . :m a [ "
                                      "owl:unionOf ( :A :B ) ] ; :r [ :r [] ] ."),
                               u"p q"_s, u"m"_s);
        const auto report = searchFor(**task);
        QCOMPARE(report.rounds.front().candidate, u"A or B"_s);
        QVERIFY(report.isFound());
    }

    void reachesDeepDifferences()
    {
        // Random facts keep the pool busy, and two chains differ only at their ends.
        // NOLINTNEXTLINE(bugprone-random-generator-seed): the cases must be the same each time.
        std::mt19937 random(1);
        const QByteArray chain = QByteArray("[ :r ").repeated(14) + "%" + QByteArray(" ]").repeated(14);
        const auto task = pose(turtle(randomFacts(random, 60) + ":p :r " + QByteArray(chain).replace('%', "[ a :A ]")
                                      + " . :m :r " + QByteArray(chain).replace('%', "[]") + " ."),
                               u"p"_s, u"m"_s);
        QCOMPARE(searchFor(**task).best()->candidate, u"r some ("_s.repeated(14) + "r some A"_L1 + QString(14, u')'));
    }

    void givesUpWithItsBest()
    {
        const auto report
            = searchFor(**pose(turtle(":p a :A . :q a :A . :o a :B . :m a :B, :C . :n a :C ."), u"p q o"_s, u"m n"_s));
        QCOMPARE(report.ending, Ending::Spent);
        QVERIFY(report.explanation.contains("try a closed world"_L1));
        QCOMPARE(report.best()->candidate, u"A"_s);
        QCOMPARE(report.best()->check.wrong, {u"o, positive: not entailed"_s});
    }

    void findsPlantedConcepts()
    {
        // NOLINTNEXTLINE(bugprone-random-generator-seed): the cases must be the same each time.
        std::mt19937 random(8);
        for (int solved = 0; solved < 12;) {
            const bool isClosed = solved % 2 == 0;
            const QByteArray ontology = turtle(randomFacts(random, 60));
            const QString planted = randomConcept(random, 2, isClosed);
            const auto task = plant(ontology, planted, 60, isClosed ? Separation::ClosedWorld : Separation::Entailment);
            if (!task && task.error().code == ErrorCode::BadInput) {
                continue;
            }
            VERIFY_OK(task);
            const auto report = searchFor(**task);
            QVERIFY2(report.isFound(), qPrintable(planted));
            const auto size
                = [&](const QString& text) { return sizeOf(*parseConcept(text, (*task)->problem().ontology)); };
            QVERIFY2(size(report.best()->candidate) <= size(planted) + 2,
                     qPrintable(planted + report.best()->candidate));
            ++solved;
        }
    }

    void solvesTheKnownProblems()
    {
        SKIP_WITHOUT_SHARED_DATA();
        QVERIFY(!knownAnswers().empty());
        for (const KnownAnswer& known : knownAnswers()) {
            QVERIFY2(!known.separates || searchFor(**known.pose(Separation::Entailment)).isFound(),
                     qPrintable(known.problem));
        }
    }
};

QTEST_GUILESS_MAIN(ConceptSearchTest)
#include "conceptsearchtest.moc"
