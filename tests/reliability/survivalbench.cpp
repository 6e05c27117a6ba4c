#include "core/base/text.h"
#include "tests/bench/bench.h"
#include "tests/reliability/mishaps.h"

#include <QScopeGuard>
#include <QTemporaryDir>

#include <cstdio>
#include <sys/mount.h>

namespace {

constexpr int timesEach = 250;

void printHeading()
{
    std::printf("%-28s %7s %7s %11s %15s %10s %7s %7s\n", "", "rounds", "struck", "while open", "in transaction",
                "in backup", "kept", "losses");
}

bool report(const QString& name, const Toll& toll)
{
    std::printf("%-28s %7d %7d %11d %15d %10d %7d %7d\n", qPrintable(name), toll.rounds, toll.struck, toll.whileOpen,
                toll.inTransaction, toll.inBackup, toll.kept, int(toll.losses.size()));
    for (const QString& loss : toll.losses.mid(0, 5)) {
        std::printf("    %s\n", qPrintable(loss));
    }
    return toll.losses.isEmpty();
}

void conclude(bool sound)
{
    if (!sound) {
        qFatal("Work was lost");
    }
}

bool killAll()
{
    constexpr int aimed = 50;
    const QTemporaryDir disk;
    bool sound = true;
    printHeading();
    for (const QString& name : changingTrials()) {
        const auto trial = trialNamed(name);
        sound &= report(name, inflict(*trial, Mishap::Kill, timesEach - aimed, disk.path(), 3));
        sound &= report(name + ", aimed"_L1, inflict(*trial, Mishap::KillInTransaction, aimed, disk.path(), 4));
    }
    return sound;
}

bool fillAll()
{
    const QTemporaryDir disk;
    const QByteArray place = QFile::encodeName(disk.path());
    const bool mounted = mount("tmpfs", place.constData(), "tmpfs", 0, "size=16m") == 0;
    if (!mounted) {
        std::printf("No small disk can be mounted (%s), so the size of files is limited instead.\n",
                    qPrintable(qt_error_string()));
    }
    const auto unmount = qScopeGuard([&] { return mounted && umount(place.constData()) == 0; });
    bool sound = true;
    printHeading();
    for (const QString& name : changingTrials() + writingTrials()) {
        sound &= report(name,
                        inflict(*trialNamed(name), mounted ? Mishap::FullDisk : Mishap::SizeLimit,
                                changingTrials().contains(name) ? timesEach : 25, disk.path(), 5));
    }
    return sound;
}

void benchKills()
{
    conclude(killAll());
}

void benchFullDisk()
{
    conclude(fillAll());
}

const Bench kills("kills", benchKills, Bench::Runs::WhenNamed);
const Bench fullDisk("full-disk", benchFullDisk, Bench::Runs::WhenNamed);

} // namespace
