#pragma once

#include <QMap>
#include <QObject>
#include <QStringList>

#include <array>
#include <vector>

class QWidget;

// A window is measured in a process of its own, so that neither its start nor its memory includes making the project.

/// Makes a part of a benchmark known as `countersign-bench OPTION ARGUMENT...`, from a constant beside it.
struct BenchPart {
    using Run = void (*)(const QStringList& arguments);

    BenchPart(const char* option, Run run) noexcept { all().insert(QLatin1String(option), run); }
    static QMap<QString, Run>& all();
};

using Measures = std::vector<std::pair<QByteArray, double>>;

/// Prints a figure for measuresOf() to read.
void report(const QByteArray& name, double value);
/// Reports the median and the 99th percentile.
void reportSpread(const QByteArray& name, std::vector<double> milliseconds);
/// Its value is the time from starting this process until now.
void reportReached(const QByteArray& name);
void reportPeakMemory(const QByteArray& prefix = {});

/// Runs a program to its end, and gives the figures that it reports.
Measures measuresOf(const QString& program, const QStringList& arguments);
/// The same, of a BenchPart.
Measures measuresOfPart(const QStringList& arguments);

/// Two columns of the same figures, and the second over the first.
void printBeside(const QByteArray& title, const std::array<QByteArray, 2>& headings, const Measures& first,
                 const Measures& second);

/// Runs the event loop for as long as a key that is held down takes to repeat. Nobody reviews faster.
void pauseBetweenKeys();

/// Runs the event loop until a widget has been painted and the frame has gone to the window system.
class PaintWatch : public QObject {
public:
    explicit PaintWatch(QWidget* widget);

    void wait() const;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool m_painted = false;
};
