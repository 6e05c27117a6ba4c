#include "core/base/files.h"
#include "tests/bench/benches.h"
#include "tests/support/desk.h"
#include "tests/support/driver.h"
#include "tests/support/testing.h"
#include "widgets/documentview.h"
#include "widgets/formulaeditor.h"

#include <QElapsedTimer>
#include <QProcess>
#include <QScrollBar>

#include <cstdio>

namespace {

constexpr int presses = 200;

/// Runs the event loop until a widget has been painted and the frame has gone to the window system.
class PaintWatch : public QObject {
public:
    explicit PaintWatch(QWidget* widget) { widget->installEventFilter(this); }

    void wait() const
    {
        while (!m_painted) {
            QCoreApplication::processEvents();
        }
    }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        m_painted |= event->type() == QEvent::Paint;
        return false;
    }

private:
    bool m_painted = false;
};

void report(const QByteArray& name, double value)
{
    std::printf("%s\t%f\n", name.constData(), value);
}

/// Lets the window come to rest between one timing and the next, as it does between a person's keys.
void reportSpread(const QByteArray& name, Driver& driver, const std::function<void(int)>& work)
{
    std::vector<double> times;
    for (int round = 0; round < presses; ++round) {
        times.push_back(millisecondsOf([&] { work(round); }));
        driver.settle();
    }
    std::ranges::sort(times);
    report(name + ", median (ms)", times[times.size() / 2]);
    report(name + ", 99th percentile (ms)", times[times.size() * 99 / 100]);
}

using Figures = std::vector<std::pair<QByteArray, double>>;

Figures measureInAProcess(int sentences)
{
    const QTemporaryDir folder;
    const QString project = folder.filePath(u"plant.countersign"_s);
    generateProject(project, sentences);

    QProcess child;
    child.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    Figures figures = {{"start to first paint (ms)", millisecondsOf([&] {
                            child.start(QCoreApplication::applicationFilePath(), {u"--measure-window"_s, project});
                            child.waitForReadyRead(-1);
                        })}};
    if (!child.waitForFinished(-1) || child.exitStatus() != QProcess::NormalExit) {
        qFatal("The measured window did not end properly");
    }
    for (const QByteArray& line : child.readAllStandardOutput().trimmed().split('\n').mid(1)) {
        figures.emplace_back(line.split('\t').front(), line.split('\t').back().toDouble());
    }
    figures.emplace_back("project file (MB)", double(QFileInfo(project).size()) / 1e6);
    return figures;
}

} // namespace

void measureWindow(const QString& project)
{
    Driver driver;
    PaintWatch start(&driver.window());
    driver.window().update();
    start.wait();
    report("painted", 0);

    report("open a project, to its first card (ms)", millisecondsOf([&] { driver.open(project, u"Ada"_s); }));
    QWidget* page = driver.visible<widgets::DocumentView>()->viewport();
    const auto press = [&](QWidget* watched, char key) {
        PaintWatch paint(watched);
        QTest::keyClick(driver.window().windowHandle(), key);
        paint.wait();
    };
    reportSpread("A to the painted next card", driver, [&](int) { press(page, 'a'); });
    reportSpread("  a disk commit alone", driver, [&](int) {
        must(driver.session().record(core::addComment(driver.navigator().record(), 1, QString(400, u'x'))));
    });
    reportSpread("J to the painted next card", driver, [&](int) { press(page, 'j'); });
    reportSpread("a jump of the scroll bar", driver, [&](int round) {
        PaintWatch paint(page);
        QScrollBar* bar = driver.visible<widgets::DocumentView>()->verticalScrollBar();
        bar->setValue(int(qint64(bar->maximum()) * ((round + 1) * 37 % 101) / 101));
        paint.wait();
    });
    driver.press("E");
    const QByteArray typed = " & G(door_open -> F[0,5] lamp_on)";
    reportSpread("a letter typed in the formula", driver,
                 [&](int round) { press(driver.card().editor()->viewport(), typed[round % typed.size()]); });
    driver.press("Esc Esc");
    // getrusage() would count the parent's peak too.
    const QString status = must(core::readTextFile(u"/proc/self/status"_s));
    report("peak memory (MB)", status.section("VmHWM:"_L1, 1).section("kB"_L1, 0, 0).toDouble() / 1024);

    driver.press("/");
    report("search, to its answer (ms)", millisecondsOf([&] { driver.type(u"valve_86"_s); }));
}

static void benchWindow()
{
    const Figures small = measureInAProcess(smallProject);
    const Figures large = measureInAProcess(largeProject);
    std::printf("%-56s %9d %9d %7s\n", "sentences", smallProject, largeProject, "ratio");
    for (size_t row = 0; row < small.size(); ++row) {
        std::printf("%-56s %9.1f %9.1f %7.2f\n", small[row].first.constData(), small[row].second, large.at(row).second,
                    large[row].second / small[row].second);
    }
}

const Bench registered("window", benchWindow);
