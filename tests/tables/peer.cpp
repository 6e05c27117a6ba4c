#include "tests/tables/peer.h"

#include "tests/support/testing.h"

#include <QProcess>

QString runPeer(const QString& program, const QStringList& arguments)
{
    QProcess process;
    process.start(program, arguments);
    const bool succeeded
        = process.waitForFinished(200'000) && process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0;
    const QString output = QString::fromUtf8(process.readAllStandardOutput()).trimmed();
    return succeeded ? output : "failed: "_L1 + QString::fromUtf8(process.readAllStandardError().right(1500)) + output;
}

QString runPython(const QStringList& arguments)
{
    return runPeer(peerPath(u"python/bin/python"_s), arguments);
}
