#include "core/base/files.h"
#include "core/base/json.h"
#include "tests/concepts/scenes.h"
#include "tests/support/commandline.h"
#include "tests/support/replayserver.h"
#include "tests/support/testing.h"

#include <QScopeGuard>
#include <QTemporaryDir>

using namespace core;

class ConceptCliTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    Output learn(const QString& options, const QByteArray& moreAxioms = {})
    {
        for (const auto& [name, bytes] : {std::pair(u"fleet.owl"_s, QByteArray(*readFile(fleetPath()) + moreAxioms)),
                                          {u"pos"_s, "ant\nbee\n"},
                                          {u"neg"_s, "crow\ndove\nemu\n"}}) {
            Q_ASSERT(writeFile(m_folder.filePath(name), bytes));
        }
        return runCli(m_folder.path(), "learn-concept fleet.owl --positive pos --negative neg "_L1 + options);
    }

private slots:
    void searchesUnderEachSeparation()
    {
        QCOMPARE(learn({}).status, 0);
        for (const auto& [option, name] : {std::pair(u""_s, u"entailment"_s),
                                           {u"--strong"_s, u"strong"_s},
                                           {u"--closed-world"_s, u"closed-world"_s}}) {
            const Output output = learn("--json "_L1 + option);
            QVERIFY2(output.json()["found"] == true, output.out + output.err);
            QCOMPARE(textOf(output.json(), "separation"), name);
            QCOMPARE(output.err.contains("Closed world"), name == "closed-world"_L1);
        }
        QCOMPARE(learn(u"--strong --closed-world"_s).status, 2);
    }

    void aModelGoesWrongAndRecovers()
    {
        const QStringList replies{u"Kopter"_s, u"Copter"_s,
                                  u"Copter and (carries some Camera) and (carries only Camera)"_s,
                                  u"Copter and carries some Camera"_s};
        const ReplayServer server([&, turn = 0](const auto&) mutable {
            return ReplayServer::completion(u"```\n%1\n```"_s.arg(replies.value(turn++)));
        });
        const Output output = learn("--json --provider openai --model m --base-url "_L1 + server.baseUrl());
        QCOMPARE(textOf(output.json(), "concept"), u"Copter and (carries some Camera)"_s);

        const auto requests = server.requests();
        QCOMPARE(requests.size(), 4U);
        for (const auto* part : {"Mapper SubClassOf carries some Camera", "crow: Drone, Plane; mass 9.75; carries wide",
                                 "Positive: ant, bee", "The world is open"}) {
            QVERIFY2(requests[0].prompt().contains(QLatin1StringView(part)), qPrintable(requests[0].prompt()));
        }
        QVERIFY(requests[1].prompt().contains(u"no class “Kopter”"));
        QVERIFY(requests[2].prompt().contains("dove is negative, but the ontology entails the concept for it."_L1));
        QVERIFY(requests[2].prompt().contains("letter: Payload, Parcel"_L1));
        QVERIFY(requests[3].prompt().contains("ant (Ant, the first) is positive, but"_L1));
    }

    void aWrongCandidateIsNotFound()
    {
        const Json report = learn(u"--json --candidate Copter"_s).json();
        QVERIFY(report["found"] == false && report["concept"].is_null());
        QCOMPARE(textsOf(report, "wrong"), {u"dove, negative: entailed"_s});
    }

    void marksAResultFromAPartOfTheOntology()
    {
        QVERIFY(learn(u"--json"_s).json()["partial"] == false);
        const Output output
            = learn(u"--json --save p.countersign --name Mappers --reviewer Ann"_s, ":Drone owl:hasKey ( :mass ) .");
        QVERIFY2(output.json()["found"] == true && output.json()["partial"] == true, output.err);
        QVERIFY(output.err.contains("rests on a part of the ontology") && output.err.contains("Drone owl:hasKey"));
        const QByteArray saved = runCli(m_folder.path(), u"export p.countersign --text Mappers"_s).out;
        QVERIFY2(saved.contains("of a part of fleet.owl") && saved.contains("Drone owl:hasKey"), saved);
    }

    void failsWithTheRightStatus()
    {
        const Output inconsistent = learn({}, ":ant a :Plane .");
        QCOMPARE(inconsistent.status, 2);
        QVERIFY(inconsistent.err.contains("is inconsistent"));

        const auto restore = qScopeGuard([path = qgetenv("PATH")] { qputenv("PATH", path); });
        qputenv("PATH", m_folder.path().toUtf8());
        const Output missing = learn({});
        QCOMPARE(missing.status, 3);
        QVERIFY(missing.err.contains("package fact++"));
    }
};

QTEST_GUILESS_MAIN(ConceptCliTest)
#include "conceptclitest.moc"
