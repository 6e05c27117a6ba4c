#include "tests/bench/measuring.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "tests/support/desk.h"

#include <QElapsedTimer>
#include <QEventLoop>
#include <QProcess>
#include <QTimer>
#include <QWidget>

#include <cstdio>

QMap<QString, BenchPart::Run>& BenchPart::all()
{
    static QMap<QString, Run> parts;
    return parts;
}

void report(const QByteArray& name, double value)
{
    std::printf("%s\t%f\n", name.constData(), value);
}

void reportSpread(const QByteArray& name, std::vector<double> milliseconds)
{
    std::ranges::sort(milliseconds);
    report(name + ", median (ms)", milliseconds[milliseconds.size() / 2]);
    report(name + ", 99th percentile (ms)", milliseconds[milliseconds.size() * 99 / 100]);
}

void reportReached(const QByteArray& name)
{
    std::printf("%s\t\n", name.constData());
}

void reportPeakMemory(const QByteArray& prefix)
{
    // getrusage() would count the parent's peak too.
    const QString status = must(core::readTextFile(u"/proc/self/status"_s));
    const auto megabytes
        = [&](QLatin1String field) { return status.section(field, 1).section("kB"_L1, 0, 0).toDouble() / 1024; };
    report(prefix + "peak memory (MB)", megabytes("VmHWM:"_L1));
    report(prefix + "the same without mapped files (MB)", megabytes("VmHWM:"_L1) - megabytes("RssFile:"_L1));
}

Measures measuresOf(const QString& program, const QStringList& arguments)
{
    QProcess child;
    child.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    QElapsedTimer clock;
    clock.start();
    child.start(program, arguments);
    Measures measures;
    while (child.canReadLine() || child.waitForReadyRead(-1)) {
        if (child.canReadLine()) {
            const QByteArrayList fields = child.readLine().split('\t');
            const QByteArray value = fields.back().trimmed();
            measures.emplace_back(fields.front(),
                                  value.isEmpty() ? double(clock.nsecsElapsed()) / 1e6 : value.toDouble());
        }
    }
    child.waitForFinished(-1);
    if (child.exitStatus() != QProcess::NormalExit || child.exitCode() != 0 || measures.empty()) {
        qFatal("%s %s did not end properly", qPrintable(program), qPrintable(arguments.join(u' ')));
    }
    return measures;
}

Measures measuresOfPart(const QStringList& arguments)
{
    return measuresOf(QCoreApplication::applicationFilePath(), arguments);
}

void printBeside(const QByteArray& title, const std::array<QByteArray, 2>& headings, const Measures& first,
                 const Measures& second)
{
    std::printf("%-64s %12s %12s %7s\n", title.constData(), headings[0].constData(), headings[1].constData(), "ratio");
    for (size_t row = 0; row < first.size(); ++row) {
        const auto& [name, value] = first[row];
        Q_ASSERT(second.at(row).first == name);
        std::printf("%-64s %12.1f %12.1f %7.1f\n", name.left(64).constData(), value, second[row].second,
                    second[row].second / value);
    }
}

void pauseBetweenKeys()
{
    QEventLoop loop;
    QTimer::singleShot(30, &loop, &QEventLoop::quit);
    loop.exec();
}

PaintWatch::PaintWatch(QWidget* widget)
{
    widget->installEventFilter(this);
}

void PaintWatch::wait() const
{
    while (!m_painted) {
        QCoreApplication::processEvents();
    }
}

bool PaintWatch::eventFilter(QObject* /*watched*/, QEvent* event)
{
    m_painted |= event->type() == QEvent::Paint;
    return false;
}
