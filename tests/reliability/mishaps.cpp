#include "tests/reliability/mishaps.h"

#include "core/base/text.h"

#include <QDirIterator>
#include <QElapsedTimer>
#include <QProcess>
#include <QStorageInfo>
#include <QTemporaryDir>
#include <QThread>

#include <sys/resource.h>

namespace {

constexpr int longestRunMs = 120'000;

/// One run of a trial's program, with its project and its temporary files on one disk.
class Round {
public:
    Round(Trial& trial, const QString& disk, QRandomGenerator& random)
        : m_place(disk + "/round"_L1)
        , m_folder(m_place.filePath(u"work"_s))
    {
        QDir().mkdir(m_folder.path());
        const Trial::Command command = trial.prepare(m_folder, random);
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert(u"TMPDIR"_s, m_place.path());
        environment.insert(u"QT_QPA_PLATFORM"_s, u"offscreen"_s);
        environment.remove(u"OPENAI_API_KEY"_s);
        m_process.setProcessEnvironment(environment);
        m_process.setWorkingDirectory(m_folder.path());
        m_process.setProgram(command.program);
        m_process.setArguments(command.arguments);
    }

    const QDir& folder() const { return m_folder; }
    bool has(QLatin1String ending) const { return m_folder.exists(Trial::project + ending); }

    void limitFiles(qint64 size)
    {
        m_process.setChildProcessModifier(
            [limit = rlimit{rlim_t(size), rlim_t(size)}] { setrlimit(RLIMIT_FSIZE, &limit); });
    }

    void leaveRoom(qint64 bytes)
    {
        QFile filler(m_place.filePath(u"filler"_s));
        const qint64 size = std::max<qint64>(0, QStorageInfo(m_place.path()).bytesAvailable() - bytes);
        if (!filler.open(QIODevice::WriteOnly) || filler.write(QByteArray(size, 'x')) != size) {
            qFatal("Cannot fill the disk: %s", qPrintable(filler.errorString()));
        }
    }

    void start() { m_process.start(); }

    /// Or until the program ends. Signals would come too late for a moment that lasts a millisecond.
    void waitUntil(const std::function<bool()>& reached)
    {
        while (m_process.state() != QProcess::NotRunning && !reached()) {
            m_process.waitForFinished(0);
            QThread::usleep(100);
        }
    }

    void waitFor(double nanoseconds)
    {
        QElapsedTimer timer;
        timer.start();
        waitUntil([&] { return double(timer.nsecsElapsed()) >= nanoseconds; });
    }

    void kill() { m_process.kill(); }

    Ending finish()
    {
        if (m_process.state() != QProcess::NotRunning && !m_process.waitForFinished(longestRunMs)) {
            qFatal("%s does not end", qPrintable(m_process.program()));
        }
        QFile::remove(m_place.filePath(u"filler"_s));
        return {m_process.exitStatus() == QProcess::CrashExit, m_process.exitCode(), m_process.readAllStandardOutput(),
                m_process.readAllStandardError()};
    }

private:
    QTemporaryDir m_place;
    QDir m_folder;
    QProcess m_process;
};

QSet<std::pair<QString, qint64>> sizesIn(const QDir& folder)
{
    QSet<std::pair<QString, qint64>> sizes;
    for (QDirIterator files(folder.path(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        const QFileInfo file = files.nextFileInfo();
        sizes.insert({file.filePath(), file.size()});
    }
    return sizes;
}

/// What the work takes when nothing goes wrong.
struct Need {
    double nanoseconds = 0; ///< From locking the project to the end.
    double largestFile = 0;
    double allFiles = 0;
};

Need needOf(Trial& trial, const QString& disk, QRandomGenerator& random, Toll& toll)
{
    Round round(trial, disk, random);
    const auto before = sizesIn(round.folder());
    round.start();
    round.waitUntil([&] { return round.has(".lock"_L1); });
    QElapsedTimer timer;
    timer.start();
    const Ending ending = round.finish();
    Need need{double(timer.nsecsElapsed())};
    for (const auto& [path, size] : sizesIn(round.folder()) - before) {
        need.largestFile = std::max(need.largestFile, double(size));
        need.allFiles += double(size);
    }
    if (const auto kept = trial.judge(round.folder(), ending); !kept || ending.killed || ending.status != 0) {
        toll.losses << u"With no mishap: %1"_s.arg(kept ? QString::fromUtf8(ending.err) : kept.error().message);
    }
    return need;
}

bool kills(Mishap mishap)
{
    return mishap == Mishap::Kill || mishap == Mishap::KillInTransaction;
}

/// `share` of what the work needs is what it gets.
Ending strike(Round& round, Mishap mishap, const Need& need, double share, QRandomGenerator& random)
{
    if (mishap == Mishap::SizeLimit) {
        round.limitFiles(qint64(need.largestFile * share));
    } else if (mishap == Mishap::FullDisk) {
        constexpr double lockAndJournal = 32 * 1024;
        round.leaveRoom(qint64((need.allFiles + lockAndJournal) * share));
    }
    round.start();
    if (kills(mishap)) {
        round.waitUntil([&] { return round.has(".lock"_L1); });
        round.waitFor(need.nanoseconds * share);
        if (mishap == Mishap::KillInTransaction) {
            round.waitUntil([&] { return round.has("-journal"_L1); });
            round.waitFor(random.bounded(2e6));
        }
        round.kill();
    }
    return round.finish();
}

} // namespace

Toll inflict(Trial& trial, Mishap mishap, int times, const QString& disk, quint32 seed)
{
    QRandomGenerator random(seed);
    Toll toll;
    const Need need = needOf(trial, disk, random, toll);
    // The need is only an estimate. This settles where about one round in ten gets all that it takes.
    double reach = 1;
    for (; toll.struck < times && toll.rounds < 50 + 20 * times; ++toll.rounds) {
        Round round(trial, disk, random);
        const Ending ending = strike(round, mishap, need, random.bounded(reach), random);
        const bool struck = kills(mishap) ? ending.killed : ending.status != 0;
        reach *= struck ? 1.02 : 0.85;
        toll.struck += int(struck);
        toll.whileOpen += int(ending.killed && round.has(".lock"_L1));
        toll.inTransaction += int(ending.killed && round.has("-journal"_L1));
        toll.inBackup += int(ending.killed && round.has(".backups/unfinished"_L1));

        const bool crashed
            = ending.killed ? !kills(mishap) : ending.status != 0 && (kills(mishap) || ending.err.isEmpty());
        const auto kept = crashed
            ? loss(u"it ended with %1: %2"_s.arg(ending.status).arg(QString::fromUtf8(ending.err)))
            : trial.judge(round.folder(), ending);
        if (!kept) {
            toll.losses << u"Round %1: %2"_s.arg(toll.rounds).arg(kept.error().message);
        } else if (struck) {
            toll.kept += *kept;
        }
    }
    return toll;
}
