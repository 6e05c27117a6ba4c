#pragma once

#include "core/base/text.h"

#include <QFileInfo>
#include <QTest>

/// A file of the project's own, by its path below tests/.
inline QString fixturePath(const QString& path)
{
    return QStringLiteral(COUNTERSIGN_SOURCE_DIR "/tests/") + path;
}

/// Other people's data, which lies beside the checkout and may be absent.
inline QString sharedPath(const QString& path)
{
    return QStringLiteral(COUNTERSIGN_SOURCE_DIR "/../shared/") + path;
}

#define SKIP_WITHOUT_SHARED_DATA()                                                                                     \
    if (!QFileInfo::exists(sharedPath(u"study"_s)))                                                                    \
    QSKIP("The study's data is not in ../shared")

/// Fails with the error's own message if a Result holds one.
#define VERIFY_OK(expression)                                                                                          \
    do {                                                                                                               \
        const auto& outcome = (expression);                                                                            \
        QVERIFY2(outcome.hasValue(), outcome.hasValue() ? "" : qPrintable(outcome.error().message));                   \
    } while (false)
