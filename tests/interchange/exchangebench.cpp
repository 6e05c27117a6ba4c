#include "core/base/files.h"
#include "core/exports/exportformats.h"
#include "tests/bench/benches.h"
#include "tests/support/commandline.h"
#include "tests/support/desk.h"
#include "tests/support/testing.h"
#include "tests/tables/peer.h"

#include <cstdio>

namespace {

using Times = std::vector<std::pair<QString, double>>;

Times timeFormats(int sentences)
{
    const QTemporaryDir folder;
    generateProject(folder.filePath(u"full"_s), sentences);
    must(core::writeFile(folder.filePath(u"plant.md"_s), generatedManual(sentences).toUtf8()));
    Times times;
    const auto run = [&](const QString& command) {
        if (const Output output = runCli(folder.path(), command); output.status != 0) {
            qFatal("%s failed: %s", qPrintable(command), output.err.constData());
        }
    };
    for (const core::ExportFormat& format : core::exportFormats()) {
        const QString file = format.name + u'.' + format.ending;
        if (format.write) {
            times.emplace_back("export "_L1 + format.name, millisecondsOf([&] {
                                   run(u"export full --run model-1 --format %1 -o %2"_s.arg(format.name, file));
                               }));
        }
        // Every one of these formulas has a comparison, which nl2spec cannot hold.
        if (core::findImportFormat(format.name) && format.name != "nl2spec"_L1) {
            run(u"add %1 plant.md"_s.arg(format.name));
            times.emplace_back("import "_L1 + format.name,
                               millisecondsOf([&] { run(u"import %1 %2 --run r"_s.arg(format.name, file)); }));
        }
    }
    const QString book = folder.filePath(u"xlsx.xlsx"_s);
    times.emplace_back(u"read that workbook"_s, millisecondsOf([&] { must(core::readSheets(book)); }));
    times.emplace_back(u"read it with openpyxl"_s,
                       runPython({fixturePath(u"tables/workbooks.py"_s), u"time"_s, book}).toDouble());
    return times;
}

void benchExchange()
{
    constexpr int fewer = 2000;
    const Times small = timeFormats(fewer);
    const Times large = timeFormats(fewer * 10);
    std::printf("%-28s %9d %9d %7s\n", "milliseconds, by sentences", fewer, fewer * 10, "ratio");
    for (size_t row = 0; row < small.size(); ++row) {
        std::printf("%-28s %9.0f %9.0f %7.1f\n", qPrintable(small[row].first), small[row].second, large[row].second,
                    large[row].second / small[row].second);
    }
}

const Bench registered("exchange", benchExchange);

} // namespace
