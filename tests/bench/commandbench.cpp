#include "core/base/files.h"
#include "core/base/text.h"
#include "tests/bench/benches.h"
#include "tests/support/commandline.h"
#include "tests/support/desk.h"

#include <QElapsedTimer>

#include <cstdio>

namespace {

constexpr std::array commands = {
    "sentences plant.md --json",
    "add new plant.md",
    "export full --run model-1 -o run.jsonl",
    "export full --reviewer Ada -o ada.jsonl",
    "import new run.jsonl --document plant --run model-1",
    "import new ada.jsonl --document plant --reviewer Ada",
    "import new ada.jsonl --document plant --reviewer Ben",
    "export new --ground-truth -o truth.csv",
    "share new --for Cy -o cy.countersign",
    "return new --reviewer Ben -o ben.countersign-review",
    "merge cy.countersign ben.countersign-review",
    "add new plant-2.md --name plant",
};

std::vector<double> timeCommands(int sentences)
{
    const QTemporaryDir folder;
    must(core::writeFile(folder.filePath(u"plant.md"_s), generatedManual(sentences).toUtf8()));
    must(core::writeFile(folder.filePath(u"plant-2.md"_s),
                         generatedManual(sentences).replace("within 5"_L1, "within 9"_L1).toUtf8()));
    generateProject(folder.filePath(u"full"_s), sentences);
    std::vector<double> times;
    for (const char* command : commands) {
        QElapsedTimer timer;
        timer.start();
        if (const Output output = runCli(folder.path(), QString::fromLatin1(command)); output.status != 0) {
            qFatal("%s failed: %s", command, output.err.constData());
        }
        times.push_back(double(timer.nsecsElapsed()) / 1e6);
    }
    return times;
}

} // namespace

static void benchCommands()
{
    const std::vector<double> small = timeCommands(smallProject);
    const std::vector<double> large = timeCommands(largeProject);
    std::printf("%-56s %9d %9d %7s\n", "milliseconds, by sentences", smallProject, largeProject, "ratio");
    for (size_t row = 0; row < commands.size(); ++row) {
        std::printf("%-56s %9.0f %9.0f %7.1f\n", commands.at(row), small[row], large[row], large[row] / small[row]);
    }
}

const Bench registered("commands", benchCommands);
