#include "core/base/files.h"
#include "core/base/json.h"
#include "tests/bench/benches.h"
#include "tests/bench/corpus.h"
#include "tests/bench/measuring.h"
#include "tests/support/desk.h"
#include "tests/support/driver.h"
#include "tests/support/testing.h"
#include "widgets/documentview.h"

#include <QLineEdit>

#include <cstdio>

using namespace core;

namespace {

constexpr int sentences = 10'000;
constexpr int decisions = 200;

// Each stage has a process of its own on both sides, and finds these files in the folder that it is given.
constexpr auto projectFile = "/manuals.countersign"_L1;
constexpr auto documentFile = "/manuals.md"_L1;
constexpr auto recordsFile = "/proposals.jsonl"_L1;
constexpr auto exportFile = "/decisions.jsonl"_L1;

void expect(const char* what, qsizetype found, int wanted)
{
    if (found != wanted) {
        qFatal("Countersign has %lld %s, not %d", found, what, wanted);
    }
}

/// Types a path into the file dialog that is open, which is the user's time and not the program's.
void typePath(Driver& driver, const QString& path)
{
    driver.visible<QLineEdit>()->setText(path);
}

void measureImport(const QStringList& folder)
{
    Driver driver;
    driver.open(folder.value(0) + projectFile, u"Ada"_s);
    driver.press("Ctrl+O");
    typePath(driver, folder.value(0) + documentFile);
    double time = millisecondsOf([&] { driver.press("Return"); });
    driver.press("Ctrl+I");
    typePath(driver, folder.value(0) + recordsFile);
    time += millisecondsOf([&] { driver.press("Return Return"); });
    report("import (ms)", time);
    reportPeakMemory("import: ");
    expect("sentences", driver.navigator().queue().size(), sentences);
    expect("open cards", driver.navigator().queue().progress().open, sentences);
}

void measureReview(const QStringList& folder)
{
    Driver driver;
    driver.open(folder.value(0) + projectFile, u"Ada"_s);
    reportReached("start, to the first card (ms)");

    // The session announces a change once it is on disk.
    QElapsedTimer clock;
    std::vector<double> stored;
    std::vector<double> shown;
    QObject::connect(&driver.session(), &app::Session::changed, &driver.window(),
                     [&] { stored.push_back(double(clock.nsecsElapsed()) / 1e6); });
    for (int round = 0; round < decisions; ++round) {
        const PaintWatch paint(driver.visible<widgets::DocumentView>()->viewport());
        clock.start();
        QTest::keyClick(driver.window().windowHandle(), 'a');
        paint.wait();
        shown.push_back(double(clock.nsecsElapsed()) / 1e6);
        driver.settle();
        pauseBetweenKeys();
    }
    expect("stored changes", std::ssize(stored), decisions);
    expect("open cards", driver.navigator().queue().progress().open, sentences - decisions);
    reportSpread("a decision, to the next card", shown);
    reportSpread("a decision, until it is stored", stored);
    reportPeakMemory("review: ");
}

void measureExport(const QStringList& folder)
{
    Driver driver;
    driver.open(folder.value(0) + projectFile, u"Ada"_s);
    // The dialog begins the work before the file is named, so all of it is on the clock.
    report("export (ms)", millisecondsOf([&] {
               driver.press("Ctrl+Shift+E Down Return");
               typePath(driver, folder.value(0) + exportFile);
               driver.press("Return");
           }));
    reportPeakMemory("export: ");
}

void writeInputs(const QString& folder)
{
    const Corpus corpus(sentences);
    QString text;
    QByteArray records;
    for (int manual = 0; manual < corpus.manuals(); ++manual) {
        text += corpus.markdown(manual) + "\n\n"_L1;
        for (int index = 0; index < Corpus::sentencesInManual; ++index) {
            const Specification said = corpus.specification(manual, index);
            Json record = {{"id", u"%1.%2"_s.arg(manual).arg(index)},
                           {"sentence", corpus.sentence(manual, index)},
                           {"category", categoryName(said.category)},
                           {"formula", said.formulas.front()}};
            for (const Atom& atom : said.atoms) {
                record["atoms"][atom.name.toStdString()] = atom.meaning;
            }
            records += dumpJson(record) + '\n';
        }
    }
    must(writeFile(folder + documentFile, text.toUtf8()));
    must(writeFile(folder + recordsFile, records));
    must(Workspace::open(folder + projectFile, Access::Create));
}

void acceptTheRest(const QString& project)
{
    Workspace workspace = must(Workspace::open(project, Access::Write, u"Ada"_s));
    const View& view = workspace.view();
    const DocumentRecord& document = view.documents().front();
    Change change;
    for (int sentence = decisions; sentence < sentences; ++sentence) {
        Decision decision = readCard(view, {}, document, sentence).work;
        decision.verdict = Kind::Accept;
        change.append(must(decide(view, {}, document, decision)));
    }
    must(workspace.commit(std::move(change)));
}

Measures measureOurs(const QString& folder)
{
    Measures measures;
    const auto run = [&](const QString& stage) {
        std::ranges::copy(measuresOfPart({stage, folder}), std::back_inserter(measures));
    };
    run(u"--measure-import"_s);
    run(u"--measure-review"_s);
    acceptTheRest(folder + projectFile);
    run(u"--measure-export"_s);
    expect("exported decisions", must(readFile(folder + exportFile)).count(R"("verdict":"accepted")"), sentences);
    return measures;
}

Measures withHighestPeak(Measures measures)
{
    for (const char* kind : {"peak memory (MB)", "the same without mapped files (MB)"}) {
        const auto highest = std::ranges::max(
            measures, {}, [&](const auto& each) { return each.first.endsWith(kind) ? each.second : 0; });
        measures.emplace_back(QByteArray("all stages: ") + kind, highest.second);
    }
    return measures;
}

void benchLabelStudio()
{
    const QString python = peerPath(u"labelstudio/bin/python"_s);
    if (!QFileInfo::exists(python)) {
        std::printf("Skipped: Label Studio is not installed. Run this through ./dev bench labelstudio.\n");
        return;
    }
    const QTemporaryDir folder;
    writeInputs(folder.path());
    const Measures ours = measureOurs(folder.path());
    const Measures theirs = measuresOf(python,
                                       {fixturePath(u"bench/labelstudio.py"_s), folder.path() + recordsFile,
                                        folder.path(), QString::number(decisions)});
    printBeside(QByteArray::number(sentences) + " sentences", {"Countersign", "Label Studio"}, withHighestPeak(ours),
                withHighestPeak(theirs));
}

const Bench registered("labelstudio", benchLabelStudio, Bench::Runs::WhenNamed);
const BenchPart importing("--measure-import", measureImport);
const BenchPart reviewing("--measure-review", measureReview);
const BenchPart exporting("--measure-export", measureExport);

} // namespace
