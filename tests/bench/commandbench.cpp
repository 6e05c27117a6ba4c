#include "core/base/files.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "tests/bench/benches.h"
#include "tests/bench/corpus.h"
#include "tests/bench/measuring.h"
#include "tests/support/commandline.h"
#include "tests/support/desk.h"
#include "tests/support/replayserver.h"

#include <QRandomGenerator>
#include <QRegularExpression>

#include <cstdio>

namespace {

/// They run in this order, and later ones read what earlier ones wrote. "library" is the project of many manuals, and
/// "long" that of one long document.
constexpr std::array commands = {
    "sentences plant.md --json",
    "add long-new plant.md",
    "export long --run model-1 -o long.jsonl",
    "import long-new long.jsonl --run model-1",
    "split long-new 1.0 --before while",
    "join long-new 1.0",
    "exclude long-new 1.1",
    "include long-new 1.1",
    "add long-new plant-2.md --name plant",
    "add new manuals",
    "status library",
    "export library --run model-1 -o run.jsonl",
    "export library --reviewer Ada -o ada.jsonl",
    "export library --reviewer Ben -o ben.csv",
    "export library --ground-truth -o truth.jsonl",
    "export library --release v2 -o v2.html",
    "extract new --name rules --provider rules",
    "prompts library",
    "models --provider openai --base-url SERVER",
    "import new run.jsonl --run model-1",
    "import new ada.jsonl --reviewer Ada",
    "import new ben.csv --reviewer Ben",
    "protocol library",
    "disputes library --reviewer Ada",
    "share library --for Cy -o cy.countersign",
    "return library --reviewer Ben -o ben.countersign-review",
    "merge library cy.countersign",
    "backups library --make",
    "restore library 1",
    "agreement library",
    "release library v3",
    "releases library v2",
    "diff library v1 v2",
    "import new trivial.jsonl --ground-truth",
    "waive new trivial --reviewer Ada --reason meant",
    "evaluate library",
    "judge library",
    "check formulas.txt",
    "compare pairs.txt",
    "signals long.csv",
    "monitor rules.txt long.csv",
    "monitor library",
    "add-log library long.csv",
    "bind library",
    "learn-formula runs.trace",
    "learn-concept people.ttl --positive good.txt --negative bad.txt",
    "synthesize lamps.ltlf --part lamps.part",
};

/// It would change the keychain of whoever runs the benchmark.
constexpr auto untimed = "key"_L1;

using Files = QMap<QString, QByteArray>;

void addTexts(Files& files, const Corpus& corpus)
{
    for (int manual = 0; manual < corpus.manuals(); ++manual) {
        files[u"manuals/%1.md"_s.arg(Corpus::manualName(manual))] = corpus.markdown(manual).toUtf8();
        for (int index = 0; index < Corpus::sentencesInManual; index += 10) {
            const auto formula = [&](int wording) {
                return corpus.specification(manual, index, Corpus::Wording(wording)).formulas.front().toUtf8();
            };
            files[u"formulas.txt"_s] += formula(index / 10 % 7) + '\n';
            files[u"pairs.txt"_s] += formula(0) + '\t' + formula(index / 10 % 4) + '\n';
            files[u"rules.txt"_s] += manual == 0 ? formula(0) + '\n' : QByteArray();
        }
    }
    files[u"trivial.jsonl"_s] = core::dumpJson({{"id", "trivial"},
                                                {"document", Corpus::manualName(0)},
                                                {"sentence", corpus.sentence(0, 0)},
                                                {"formula", "G(open | !open)"}});
}

/// Examples of "every request is followed by a grant", and of "has a child who is a pilot", and lamps to control.
void addDiscoveryTasks(Files& files, int examples)
{
    QRandomGenerator random(1);
    std::array<QByteArray, 2> traces;
    QByteArray& ontology = files[u"people.ttl"_s];
    ontology = "@prefix : <urn:people#> . @prefix owl: <http://www.w3.org/2002/07/owl#> .\n"
               ":child a owl:ObjectProperty . :Pilot a owl:Class . :Cook a owl:Class . :Person a owl:Class .\n";
    for (int example = 0; example < examples; ++example) {
        QByteArrayList steps;
        bool waits = false;
        for (int step = 0; step < 20; ++step) {
            const int bits = random.bounded(8);
            waits = (waits || bits % 2 == 1) && bits / 2 % 2 == 0;
            steps << u"%1,%2,%3"_s.arg(bits % 2).arg(bits / 2 % 2).arg(bits / 4).toUtf8();
        }
        traces.at(waits ? 1 : 0) += steps.join(';') + '\n';
        ontology += u":p%1 a :Person ; :child :c%1 . :c%1 a :%2 .\n"_s.arg(example)
                        .arg(waits ? "Cook"_L1 : "Pilot"_L1)
                        .toUtf8();
        files[waits ? u"bad.txt"_s : u"good.txt"_s] += u"urn:people#p%1\n"_s.arg(example).toUtf8();
    }
    files[u"runs.trace"_s] = traces[0] + "---\n" + traces[1];

    QString inputs = u".inputs:"_s;
    QString outputs = u"\n.outputs:"_s;
    for (int lamp = 0; lamp < examples / 100; ++lamp) {
        files[u"lamps.ltlf"_s] += u"G(switch%1 -> F lamp%1)\n"_s.arg(lamp).toUtf8();
        inputs += u" switch%1"_s.arg(lamp);
        outputs += u" lamp%1"_s.arg(lamp);
    }
    files[u"lamps.part"_s] = QString(inputs + outputs).toUtf8();
}

void writeInputs(const QDir& folder, int sentences)
{
    const Corpus corpus(sentences);
    Files files = {{u"plant.md"_s, generatedManual(sentences).toUtf8()},
                   {u"plant-2.md"_s, generatedManual(sentences).replace("within 5"_L1, "within 9"_L1).toUtf8()},
                   {u"long.csv"_s, corpus.log(sentences * 10, 15, 3)}};
    addTexts(files, corpus);
    addDiscoveryTasks(files, sentences / 50);
    folder.mkdir(u"manuals"_s);
    for (const auto [name, bytes] : files.asKeyValueRange()) {
        must(core::writeFile(folder.filePath(name), bytes));
    }
    generateProject(folder.filePath(u"long"_s), sentences);
    generateLibrary(folder.filePath(u"library"_s), corpus);
}

Measures timeCommands(int sentences)
{
    const QTemporaryDir folder;
    writeInputs(folder.path(), sentences);
    const ReplayServer server(ReplayServer::replaying({u"[]"_s}, {}));
    Measures times;
    for (const QLatin1String command :
         commands | std::views::transform([](auto text) { return QLatin1String(text); })) {
        Output output;
        times.emplace_back(command.data(), millisecondsOf([&] {
                               output = runCli(folder.path(), QString(command).replace("SERVER"_L1, server.baseUrl()));
                           }));
        // The logs are random, and so violate rules.
        if (output.status != (command.startsWith("monitor"_L1) ? 1 : 0)) {
            qFatal("%s failed: %s", command.data(), output.err.right(1000).constData());
        }
    }
    return times;
}

void checkThatAllAreTimed()
{
    static const QRegularExpression listed(u"^  ([a-z][a-z-]+) "_s, QRegularExpression::MultilineOption);
    for (const auto& match : listed.globalMatch(QString::fromUtf8(runCli({}, u"--help"_s).out))) {
        const auto runsIt
            = [&](const char* command) { return QLatin1String(command).startsWith(match.captured().mid(2)); };
        if (match.captured(1) != untimed && std::ranges::none_of(commands, runsIt)) {
            std::printf("Not timed: %s\n", qPrintable(match.captured(1)));
        }
    }
}

void benchCommands()
{
    checkThatAllAreTimed();
    const Measures small = timeCommands(largeProject / 10);
    printBeside("milliseconds, by sentences", {QByteArray::number(largeProject / 10), QByteArray::number(largeProject)},
                small, timeCommands(largeProject));
}

void writeInputsInto(const QStringList& arguments)
{
    writeInputs(arguments.value(0), arguments.value(1).toInt());
}

const Bench registered("commands", benchCommands);
const BenchPart writing("--write-inputs", writeInputsInto);

} // namespace
