#include "core/base/files.h"
#include "core/base/json.h"
#include "core/llm/client.h"
#include "tests/bench/bench.h"
#include "tests/extraction/scriptedmodel.h"
#include "tests/support/commandline.h"
#include "tests/support/testing.h"

#include <QDir>
#include <QProcess>
#include <QUrl>

#include <cstdio>

using namespace core;
using namespace std::chrono_literals;

namespace {

/// Runs the command line in the desk's folder, and gives what it prints.
QByteArray command(const Desk& desk, const QStringList& arguments)
{
    qputenv("XDG_CONFIG_HOME", desk.path({}).toLocal8Bit());
    qunsetenv("OPENAI_API_KEY");
    const Output output = runCli(desk.path({}), arguments);
    if (output.status != 0) {
        std::printf("Status %d: %s", output.status, output.err.constData());
    }
    return output.out;
}

QStringList extraction(const QString& project, const QString& address, const QString& options)
{
    return QStringList{u"extract"_s, project}
    + u"--json --provider openai --base-url %1 %2"_s.arg(address, options).split(u' ');
}

/// The least possible time is that of the requests that were made, with every slot always busy.
void latency()
{
    constexpr auto delay = 200ms;
    constexpr int atATime = 8;
    const Desk desk;
    const QDir study(sharedPath(u"study/documents"_s));
    const QStringList names = study.entryList(QDir::Dirs | QDir::NoDotAndDotDot);
    for (int index = 0; index < (names.isEmpty() ? 28 : names.size()); ++index) {
        const QString path = names.isEmpty() ? desk.write(u"valves.md"_s, valves(10 + index).toUtf8())
                                             : study.filePath(names[index] + "/sentences.json"_L1);
        command(desk, {u"add"_s, u"p"_s, path, u"--name"_s, QString::number(index)});
    }
    // It marks half of the sentences, and leaves out the outer G of one formula in five.
    const ScriptedModel model{[](const QString& sentence, Stage) { return qHash(sentence, 0) % 2 == 0; },
                              [](const QString& sentence, int attempts) {
                                  return qHash(sentence, 0) % 5 == 0 && attempts == 0 ? u"high -> F closed"_s
                                                                                      : u"G(high -> F closed)"_s;
                              }};
    std::printf("%s, 200 ms a request, 8 at a time\n",
                names.isEmpty() ? "28 generated documents" : "The study's documents");
    for (const QString& method : {u"--name plain --plain"_s, u"--name default"_s}) {
        const ReplayServer server([&](const ReplayServer::Request& request) {
            ReplayServer::Response response = model(request);
            response.delay = delay;
            return response;
        });
        QElapsedTimer clock;
        clock.start();
        command(desk, extraction(u"p"_s, server.baseUrl(), u"--model m --parallel %1 "_s.arg(atATime) + method));
        const qint64 requests = std::ssize(server.requests());
        const qint64 least = (requests + atATime - 1) / atATime * delay.count();
        std::printf("%-8s %4lld requests in %lld ms; the least possible is %lld ms; ratio %.2f\n",
                    qPrintable(method.section(u' ', 1, 1)), requests, clock.elapsed(), least,
                    double(clock.elapsed()) / double(least));
    }
}

/// Our own share of a run, against a server that answers at once.
void scaling()
{
    const ReplayServer server{ScriptedModel()};
    for (const int sentences : {1'000, 10'000}) {
        const Desk desk;
        command(desk, {u"add"_s, u"p"_s, desk.write(u"valves.md"_s, valves(sentences).toUtf8())});
        for (const char* what : {"run", "find nothing to ask"}) {
            QElapsedTimer clock;
            clock.start();
            command(desk, extraction(u"p"_s, server.baseUrl(), u"--model m --name r"_s));
            std::printf("%6d sentences: %6lld ms to %s\n", sentences, clock.elapsed(), what);
        }
    }
}

/// Proves the protocol against a real server, not the quality: the model is tiny.
void llama()
{
    const QString model = peerPath(u"llama/model.gguf"_s);
    if (!QFileInfo::exists(model)
        && QProcess::execute(peerPath(u"bench/bin/python"_s), {fixturePath(u"extraction/make_gguf.py"_s), model})
            != 0) {
        qFatal("The model could not be downloaded and converted");
    }
    const QString address = ReplayServer({}).baseUrl(); // A port that is free again at once.
    QProcess server;
    server.setStandardErrorFile(QProcess::nullDevice());
    server.start(
        peerPath(u"llama/bin/llama-server"_s),
        QStringList{u"--model"_s, model, u"--port"_s, QString::number(QUrl(address).port())}
            + u"--host 127.0.0.1 --alias tiny --threads 1 --parallel 1 --ctx-size 4096 --seed 1"_s.split(u' '));
    while (!listModels({address}, {})) {
        if (server.waitForFinished(200) || server.state() == QProcess::NotRunning) {
            qFatal("llama-server did not start");
        }
    }
    std::printf("%s\n", qPrintable(must(testConnection({address, u"tiny"_s}, {}))));
    const auto tooLong = Conversation({address, u"tiny"_s}).say(u"word "_s.repeated(5000), {});
    if (tooLong || tooLong.error().code != ErrorCode::TooLarge) {
        qFatal("A prompt beyond the context was not recognised");
    }

    Desk desk(
        u"# Gate\n\nWhen a badge is shown, the gate opens within 5 seconds. The motor never runs while the beam is broken."_s);
    desk.close();
    const Json counts = must(parseJson(command(
        desk, extraction(desk.path(), address, u"--name r --runs 2 --repairs 1 --parallel 1 --max-tokens 400"_s))));
    server.terminate();
    server.waitForFinished();
    desk.sitDown(u"Ada"_s);
    std::printf("%s\n", dumpJson(counts).constData());
    for (const Proposal& proposal : proposalsOf(desk.view(), desk.document(), u"r"_s)) {
        std::printf("Sentence %d: %s\n", proposal.specification.sentences.front(),
                    qPrintable(proposal.specification.formulas.join("; "_L1)));
    }
    if (counts["formulas"] == 0 || counts["input_tokens"] == 0) {
        qFatal("The pipeline did not get as far as a formula");
    }
}

const Bench latencyBench("latency", latency);
const Bench scalingBench("extraction", scaling);
const Bench llamaBench("llama", llama, Bench::Runs::WhenNamed);

} // namespace
