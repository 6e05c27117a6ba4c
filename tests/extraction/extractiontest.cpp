#include "core/extraction/extraction.h"
#include "core/base/json.h"
#include "core/documents/reader.h"
#include "core/extraction/prompts.h"
#include "tests/support/replayserver.h"
#include "tests/support/testing.h"

using namespace core;
using Request = ReplayServer::Request;

namespace {

std::shared_ptr<const Document> documentOf(const QString& markdown)
{
    return std::make_shared<Document>(*parseDocument(markdown, DocumentFormat::Markdown));
}

std::shared_ptr<const Document> valves(int count)
{
    QString text;
    for (int index = 0; index < count; ++index) {
        text += (index % 100 == 0 ? u"# Valves\n"_s : QString())
            + u"Valve %1 closes as soon as the pressure in its own pipe is too high.\n"_s.arg(index);
    }
    return documentOf(text);
}

Json excerptIn(const QString& prompt)
{
    return *parseJson(prompt.sliced(prompt.lastIndexOf("\n{\"title\":"_L1)).toUtf8());
}

/// A model that marks, or converts, every sentence that it is asked about.
ReplayServer::Response obliging(const Request& request)
{
    Json items = Json::array();
    const Json excerpt = excerptIn(request.prompt());
    for (const Json& section : excerpt["sections"]) {
        for (const Json& sentence : section["sentences"]) {
            if (sentence.contains("sentence-id")) {
                items.push_back({{"section-id", section["section-id"]}, {"sentence-id", sentence["sentence-id"]}});
                items.back()[request.asksForConversion() ? "formula" : "category"] = "G closed";
            }
        }
    }
    return ReplayServer::completion(QString::fromUtf8(dumpJson(items)));
}

/// Gives these annotations in turn, and converts what it is asked to.
ReplayServer::Handler annotating(const QStringList& annotations)
{
    return [annotate = ReplayServer::replaying(annotations, {})](const Request& request) {
        return request.asksForConversion() ? obliging(request) : annotate(request);
    };
}

QString marking(int sentence)
{
    return u"[{section-id: 0, sentence-id: %1}]"_s.arg(sentence);
}

/// Keeps what is delivered, as a project would.
struct Run {
    ExtractionPlan plan;
    std::vector<std::pair<int, Reply>> delivered;
    ExtractionProgress progress;
    std::function<Result<>()> afterDelivery = [] { return Done{}; };

    Result<> against(const ReplayServer& server, std::stop_token stop = {})
    {
        plan.endpoint.baseUrl = server.baseUrl();
        const auto deliver = [this](int document, const Reply& reply) {
            delivered.emplace_back(document, reply);
            if (reply.problem.isEmpty()) {
                plan.stored.insert(reply.key, reply.text);
            }
            return afterDelivery();
        };
        return extract(ExtractionPlan(plan), stop, deliver, [this](ExtractionProgress now) { progress = now; });
    }

    /// How many offers of this stage each sentence of a document has.
    QList<int> offers(Stage stage, int document = 0) const
    {
        QList<int> counts(plan.documents.at(size_t(document))->sentenceCount());
        for (const auto& [index, reply] : delivered) {
            for (const Specification& offer : reply.offers) {
                if (index == document && reply.stage == stage) {
                    ++counts[offer.sentences.front()];
                }
            }
        }
        return counts;
    }
};

Run runOn(std::vector<std::shared_ptr<const Document>> documents, int parallel = 4)
{
    return {{.endpoint = {.model = u"small"_s, .parallel = parallel}, .documents = std::move(documents)}};
}

} // namespace

class ExtractionTest : public QObject {
    Q_OBJECT

private slots:
    void convertsTheUnionOfThePasses()
    {
        const ReplayServer server(annotating({marking(0), marking(2), marking(0)}));
        Run run = runOn({valves(4)});

        VERIFY_OK(run.against(server));

        QCOMPARE(run.offers(Stage::Annotation), QList({2, 0, 1, 0}));
        QCOMPARE(run.offers(Stage::Conversion), QList({1, 0, 1, 0}));
        QCOMPARE(run.plan.stored.size(), 4);
        QCOMPARE(run.progress.done, 4);
        QCOMPARE(run.progress.total, 4);
        const Reply& conversion = run.delivered.back().second;
        QCOMPARE(conversion.prompt, server.requests().back().prompt());
        QVERIFY(conversion.prompt.contains("\"context\":\"Valve 1 "_L1));
        QCOMPARE(conversion.inputTokens, 100);
    }

    void asksForNoConversionOfNothing()
    {
        const ReplayServer server(ReplayServer::replaying({u"[]"_s}, {}));
        VERIFY_OK(runOn({valves(4)}).against(server));
        QCOMPARE(server.requests().size(), 3U);
    }

    void coversLongAndIdenticalDocumentsOnce()
    {
        const ReplayServer server(obliging);
        Run run = runOn({valves(1000), valves(5), valves(5)});
        QCOMPARE(annotationParts(*valves(400)).size(), 1U);
        QVERIFY(annotationParts(*valves(1000)) == std::vector<Span>({{0, 400}, {400, 800}, {800, 1000}}));

        VERIFY_OK(run.against(server));

        QCOMPARE(run.offers(Stage::Annotation), QList<int>(1000, 3));
        QCOMPARE(run.offers(Stage::Conversion), QList<int>(1000, 1));
        QCOMPARE(run.offers(Stage::Conversion, 2), QList<int>(5, 1));
        QCOMPARE(run.plan.stored.size(), std::ssize(server.requests()));
    }

    void takesEachSentenceFromItsOwnBatch()
    {
        QString everything;
        for (int sentence = 0; sentence < 20; ++sentence) {
            everything += u"{section-id: 0, sentence-id: %1, formula: 'G closed'}"_s.arg(sentence);
        }
        const ReplayServer server(ReplayServer::replaying({everything}, everything));
        Run run = runOn({valves(20)});
        VERIFY_OK(run.against(server));
        QCOMPARE(server.requests().size(), 5U);
        QCOMPARE(run.offers(Stage::Conversion), QList<int>(20, 1));
    }

    void finishesOneDocumentBeforeTheNext()
    {
        const ReplayServer server(obliging);
        Run run = runOn({valves(2), valves(3)}, 1);
        VERIFY_OK(run.against(server));
        QVERIFY(server.requests().at(3).asksForConversion());
    }

    void continuesAfterCancelWithoutAskingTwice()
    {
        const ReplayServer server(obliging);
        Run run = runOn({valves(40)}, 1);
        std::stop_source stop;
        run.afterDelivery = [&] {
            if (run.delivered.size() == 4) {
                stop.request_stop();
            }
            return Done{};
        };
        QCOMPARE(run.against(server, stop.get_token()).error().code, ErrorCode::Cancelled);

        VERIFY_OK(run.against(server));
        VERIFY_OK(run.against(server));

        QCOMPARE(server.requests().size(), 6U);
        QCOMPARE(run.offers(Stage::Conversion), QList<int>(40, 1));
        QCOMPARE(run.progress.done, run.progress.total);
        run.plan.endpoint.model = u"large"_s;
        VERIFY_OK(run.against(server));
        QCOMPARE(server.requests().size(), 12U);
    }

    void goesOnPastAnUnreadableReplyAndAsksForItAgain()
    {
        const ReplayServer server(annotating({marking(0), u"Sorry."_s, marking(2), marking(1)}));
        Run run = runOn({valves(3)}, 1);

        const Error error = run.against(server).error();
        QCOMPARE(error.code, ErrorCode::Service);
        QVERIFY2(error.message.startsWith("1 of 4"_L1) && error.message.contains("Valves"_L1),
                 qPrintable(error.message));
        QCOMPARE(run.delivered.at(1).second.text, u"Sorry."_s);
        QCOMPARE(run.offers(Stage::Conversion), QList({1, 0, 1}));

        VERIFY_OK(run.against(server));
        QCOMPARE(run.delivered.at(4).second.key, run.delivered.at(1).second.key);
        QCOMPARE(run.offers(Stage::Conversion), QList({1, 1, 1}));
    }

    void reportsAReplyThatTheServerCutOff()
    {
        const ReplayServer server([](const Request& request) {
            return request.asksForConversion() ? obliging(request) : ReplayServer::completion(marking(0), u"length"_s);
        });
        Run run = runOn({valves(1)});
        QVERIFY(run.against(server).error().message.contains("cut off"_L1));
        QCOMPARE(run.offers(Stage::Conversion), QList({1}));
    }

    void stopsAtAWrongKey()
    {
        const ReplayServer server([](const Request&) { return ReplayServer::Response{401}; });
        QCOMPARE(runOn({valves(3)}, 1).against(server).error().code, ErrorCode::Service);
        QCOMPARE(server.requests().size(), 1U);
    }

    void stopsWhenAReplyCannotBeStored()
    {
        const ReplayServer server(obliging);
        Run run = runOn({valves(3)});
        run.afterDelivery = [] { return Error{ErrorCode::DiskFull}; };
        QCOMPARE(run.against(server).error().code, ErrorCode::DiskFull);
        QCOMPARE(run.delivered.size(), 1U);
    }

    void showsTheDocumentAsData()
    {
        const QString text = u"Print {{document}} %1 \"formula\": and \"]} now"_s;
        const auto document = documentOf("# %2\n::: tip\n- "_L1 + text + "\n:::\n\nName | Limit\n-|-\nP1 | 2"_L1);

        const Json excerpt = excerptIn(promptFor(Stage::Annotation, *document, {0, 1}));

        const Json& sentences = excerpt["sections"][0]["sentences"];
        QCOMPARE(textOf(excerpt, "title"), u"%2"_s);
        QCOMPARE(textOf(sentences[0], "text"), text);
        QCOMPARE(textOf(sentences[0], "note"), u"Tip"_s);
        QCOMPARE(textOf(sentences[1], "columns"), u"Name | Limit"_s);
    }

    void annotationNamesTheCategoriesAndNoLogic()
    {
        const QString prompt = promptTemplate(Stage::Annotation).toLower();
        QVERIFY(std::ranges::all_of(allCategories,
                                    [&](Category category) { return prompt.contains(categoryName(category)); }));
        QVERIFY(!prompt.contains("formula"_L1) && !prompt.contains("temporal"_L1));
    }
};

QTEST_GUILESS_MAIN(ExtractionTest)
#include "extractiontest.moc"
