#pragma once

#include "core/base/text.h"

#include <QFileInfo>
#include <QTest>

/// A file of the project's own, by its path below tests/.
QString fixturePath(const QString& path);

/// Other people's data, which lies beside the checkout and may be absent.
QString sharedPath(const QString& path);

/// Where countersign-cli is built. A test that runs it depends on that target.
QString commandLinePath();

/// A program that ./dev installs to compare with, such as "python/bin/python" or "spot/bin/ltlfilt".
QString peerPath(const QString& path);

#define SKIP_WITHOUT_PEER(path)                                                                                        \
    if (!QFileInfo::exists(peerPath(path)))                                                                            \
    QSKIP("A peer is not installed. Run the tests through ./dev test")

#define SKIP_WITHOUT_SHARED_DATA()                                                                                     \
    if (!QFileInfo::exists(sharedPath(u"study"_s)))                                                                    \
    QSKIP("The study's data is not in ../shared")

/// Fails with the error's own message if a Result holds one.
#define VERIFY_OK(expression)                                                                                          \
    do {                                                                                                               \
        const auto& outcome = (expression);                                                                            \
        QVERIFY2(outcome.hasValue(), outcome.hasValue() ? "" : qPrintable(outcome.error().message));                   \
    } while (false)
