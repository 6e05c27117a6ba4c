#include "core/base/files.h"
#include "core/logs/reading/reader.h"
#include "tests/bench/bench.h"
#include "tests/support/desk.h"
#include "tests/support/testing.h"
#include "widgets/logs/plotview.h"

#include <QAction>
#include <QProcess>
#include <QRandomGenerator>

#include <cstdio>
#include <ctime>

namespace {

using namespace core;
using namespace core::logs;

/// The least processor time of a few runs, in seconds.
double timed(const std::function<void()>& work, int runs = 3)
{
    double least = INFINITY;
    for (int run = 0; run < runs; ++run) {
        const std::clock_t start = std::clock();
        work();
        least = std::min(least, double(std::clock() - start) / CLOCKS_PER_SEC);
    }
    return least;
}

/// Noise, so that nothing gains from long runs of one value. y passes 50 at least every eighth row, except for a
/// stretch near the end. No value equals a threshold.
QString writeLog(const QTemporaryDir& folder, int rows, bool jitters = false)
{
    QRandomGenerator random(1);
    QFile file(folder.filePath(u"log.csv"_s));
    file.open(QIODevice::WriteOnly);
    file.write("time,x,y,z,flag\n");
    const auto noise = [&](int from, int to) {
        return ',' + QByteArray::number(random.bounded(from, to)) + '.' + QByteArray::number(random.bounded(101, 1000));
    };
    for (int row = 0; row < rows; ++row) {
        const bool isLow = row >= rows - 5000 && row < rows - 2000;
        QByteArray line
            = QByteArray::number(row) + (jitters ? ".00" + QByteArray::number(random.bounded(10)) : QByteArray());
        line += noise(0, 100);
        line += noise(row % 8 == 0 && !isLow ? 50 : 0, isLow ? 50 : 100);
        line += noise(0, 100);
        file.write(line + (random.bounded(2) == 0 ? ",0\n" : ",1\n"));
    }
    return file.fileName();
}

Rule response(int bound)
{
    return {u"G(x > 90 → F[0,%1] y > 50)"_s.arg(bound)};
}

Log readFor(const Rule& rule, const QString& path)
{
    return must(readLog({path, path}, {.keys = columnKeys(rule)}));
}

void compareWithPeers()
{
    constexpr int rows = 200'000;
    const QTemporaryDir folder;
    const QString path = writeLog(folder, rows);
    std::printf("%d rows, processor time %21s %12s %14s %12s\n", rows, "loaded, ms", "ours x", "from file, ms",
                "ours x");
    for (const int bound : {10, 1000}) {
        const Rule rule = response(bound);
        const Log log = readFor(rule, path);
        Outcome outcome;
        const double loaded = timed([&] { outcome = check(rule, log, Ending::Open); });
        const double whole = timed([&] { check(rule, readFor(rule, path), Ending::Open); });
        std::printf("bound %-5d %-26s %12.2f %12s %14.1f\n", bound, "Countersign", loaded * 1e3, "", whole * 1e3);
        for (const QString& peer : {u"Reelay"_s, u"mstlo"_s, u"RTAMT"_s}) {
            QProcess process;
            process.start(peerPath(u"bench/bin/python"_s),
                          {fixturePath(u"logs/peerbench.py"_s), peer, path, QString::number(bound)});
            process.waitForFinished(-1);
            const QByteArrayList figures = process.readAll().trimmed().split(' ');
            if (figures.size() != 3) {
                std::printf("%s did not run: %s\n", qPrintable(peer), process.readAllStandardError().constData());
                continue;
            }
            const double theirs = figures[1].toDouble();
            const double theirWhole = figures[0].toDouble();
            std::printf("bound %-5d %-26s %12.2f %12.0f %14.1f %12.1f  %s\n", bound, qPrintable(peer), theirs * 1e3,
                        theirs / loaded, theirWhole * 1e3, theirWhole / whole,
                        figures[2].toULongLong() == outcome.row ? "same row" : "ANOTHER ROW");
        }
    }
}

/// Of the command line, in MB. A child of this program would inherit its peak, so a small one starts it.
double peakMemory(const QTemporaryDir& folder, const QString& formula, const QString& log)
{
    must(writeFile(folder.filePath(u"formula.txt"_s), formula.toUtf8()));
    QProcess process;
    process.start(
        peerPath(u"bench/bin/python"_s),
        {u"-c"_s,
         u"import os, sys; print(os.wait4(os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ), 0)[2].ru_maxrss)"_s,
         commandLinePath(), u"monitor"_s, folder.filePath(u"formula.txt"_s), log});
    process.waitForFinished(-1);
    return process.readAll().trimmed().split('\n').last().toDouble() * 1024 / 1e6;
}

void timePlot(const Rule& rule, const Log& log)
{
    widgets::PlotView view;
    view.resize(980, 300);
    std::shared_ptr<const Picture> picture;
    const double preparing
        = timed([&] { picture = std::make_shared<const Picture>(pictureOf(rule, log, Ending::Open)); }, 1);
    view.setPicture(picture);
    view.commands().showAll->trigger();
    QImage image(view.size(), QImage::Format_RGB32);
    double slowest = 0;
    for (int zoom = 0; zoom < 24; ++zoom) {
        slowest = std::max(slowest, timed([&] { view.render(&image); }));
        view.commands().zoomIn->trigger();
    }
    std::printf("  plot: %.0f ms to prepare, and %.1f ms a frame at the slowest zoom\n", preparing * 1e3,
                slowest * 1e3);
}

void measureScale(int rows, bool jitters)
{
    const QTemporaryDir folder;
    const QString path = writeLog(folder, rows, jitters);
    Log log;
    const double reading = timed([&] { log = readFor({u"x ∧ y ∧ z ∧ flag"_s}, path); }, 1);
    const double megabytes = double(QFileInfo(path).size()) / 1e6;
    std::printf("\n%d rows, %s, %.0f MB: all columns read at %.0f MB/s\n", rows, jitters ? "uneven" : "even", megabytes,
                megabytes / reading);
    for (const Rule& rule :
         {response(10), response(1000), response(1'000'000), Rule{u"G(x > 90 → x > 1 S[5,100000] y > 50)"_s},
          Rule{u"G(flag → |x - y| < 100 U[0,1000] z > 50)"_s}}) {
        const double seconds = timed([&] { check(rule, log, Ending::Open); });
        std::printf("  %6.0f million rows a second  %s\n", rows / seconds / 1e6, qPrintable(rule.formula));
    }
    std::printf("  memory: %.0f MB at the peak, with %.0f MB in the bound columns\n",
                peakMemory(folder, response(10).formula, path), rows * (jitters ? 24 : 16) / 1e6);
    timePlot(response(10), log);
}

void benchLogs()
{
    compareWithPeers();
    measureScale(1'000'000, false);
    measureScale(1'000'000, true);
    measureScale(10'000'000, false);
}

} // namespace

const Bench registered("logs", benchLogs);
