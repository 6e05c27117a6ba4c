#pragma once

#include "core/base/jsonfwd.h"

#include <QStringList>

/// What countersign-cli did.
struct Output {
    int status = 0; ///< -1 if it crashed.
    QByteArray out;
    QByteArray err;

    core::Json json() const;
    /// That member of each line, which is JSON.
    QStringList field(const char* name) const;
};

/// Runs the real program in a folder. The test must depend on the target countersign-cli.
Output runCli(const QString& folder, const QStringList& arguments, const QByteArray& input = {});
/// With the arguments apart at spaces, except inside double quotes.
Output runCli(const QString& folder, const QString& arguments, const QByteArray& input = {});
