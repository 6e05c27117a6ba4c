#pragma once

#include "core/base/jsonfwd.h"
#include "core/base/result.h"

#include <QStringList>

namespace cli {

enum class Exit { Done = 0, Violation = 1, BadInput = 2, ServiceFailed = 3 };

using Outcome = core::Result<Exit>;

/// To standard output, as they are.
void write(const QByteArray& bytes);
void printJson(const core::Json& json, int indent = -1);

// Lines for people. Control characters from documents and replies are blanked, so that none steers the terminal.
void print(const QString& line);
void warn(const QString& line);

} // namespace cli
