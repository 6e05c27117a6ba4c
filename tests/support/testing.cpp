#include "tests/support/testing.h"

QString fixturePath(const QString& path)
{
    return QStringLiteral(COUNTERSIGN_SOURCE_DIR "/tests/") + path;
}

QString sharedPath(const QString& path)
{
    return QStringLiteral(COUNTERSIGN_SOURCE_DIR "/../shared/") + path;
}

QString commandLinePath()
{
    return QStringLiteral(COUNTERSIGN_CLI);
}

QString peerPath(const QString& path)
{
    return qEnvironmentVariable("COUNTERSIGN_PEERS") + u'/' + path;
}
