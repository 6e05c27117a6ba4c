#include "tests/bench/benches.h"
#include "tests/bench/measuring.h"
#include "tests/support/desk.h"
#include "tests/support/driver.h"
#include "tests/support/testing.h"
#include "widgets/documentview.h"
#include "widgets/formulaeditor.h"

#include <QScrollBar>

namespace {

constexpr int presses = 200;

/// Lets the window come to rest between one timing and the next, as it does between a person's keys.
void timeRounds(const QByteArray& name, Driver& driver, const std::function<void(int)>& work)
{
    std::vector<double> times;
    for (int round = 0; round < presses; ++round) {
        times.push_back(millisecondsOf([&] { work(round); }));
        driver.settle();
        pauseBetweenKeys();
    }
    reportSpread(name, std::move(times));
}

void measureWindow(const QStringList& arguments)
{
    Driver driver;
    PaintWatch start(&driver.window());
    driver.window().update();
    start.wait();
    reportReached("start to first paint (ms)");

    report("open a project, to its first card (ms)",
           millisecondsOf([&] { driver.open(arguments.value(0), u"Ada"_s); }));
    QWidget* page = driver.visible<widgets::DocumentView>()->viewport();
    const auto press = [&](QWidget* watched, char key) {
        PaintWatch paint(watched);
        QTest::keyClick(driver.window().windowHandle(), key);
        paint.wait();
    };
    timeRounds("A to the painted next card", driver, [&](int) { press(page, 'a'); });
    timeRounds("  a disk commit alone", driver, [&](int) {
        must(driver.session().record(core::addComment(driver.navigator().record(), 1, QString(400, u'x'))));
    });
    timeRounds("J to the painted next card", driver, [&](int) { press(page, 'j'); });
    timeRounds("a jump of the scroll bar", driver, [&](int round) {
        PaintWatch paint(page);
        QScrollBar* bar = driver.visible<widgets::DocumentView>()->verticalScrollBar();
        bar->setValue(int(qint64(bar->maximum()) * ((round + 1) * 37 % 101) / 101));
        paint.wait();
    });
    driver.press("E");
    const QByteArray typed = " & G(door_open -> F[0,5] lamp_on)";
    timeRounds("a letter typed in the formula", driver,
               [&](int round) { press(driver.card().editor()->viewport(), typed[round % typed.size()]); });
    driver.press("Esc Esc");
    reportPeakMemory();

    driver.press("/");
    report("search, to its answer (ms)", millisecondsOf([&] { driver.type(u"valve_86"_s); }));
}

Measures measureAt(int sentences)
{
    const QTemporaryDir folder;
    const QString project = folder.filePath(u"plant.countersign"_s);
    generateProject(project, sentences);
    Measures measures = measuresOfPart({u"--measure-window"_s, project});
    measures.emplace_back("project file (MB)", double(QFileInfo(project).size()) / 1e6);
    return measures;
}

void benchWindow()
{
    const Measures small = measureAt(smallProject);
    printBeside("sentences", {QByteArray::number(smallProject), QByteArray::number(largeProject)}, small,
                measureAt(largeProject));
}

const Bench registered("window", benchWindow);
const BenchPart measuring("--measure-window", measureWindow);

} // namespace
