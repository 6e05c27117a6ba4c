#pragma once

#include "core/base/result.h"
#include "core/base/span.h"
#include "core/documents/document.h"

#include <QByteArray>

namespace fuzz {

/// Ends the program unless the property holds.
void require(bool holds, const char* property, const QString& detail = {});

inline bool isInside(core::Span span, QStringView text)
{
    return 0 <= span.begin && span.begin <= span.end && span.end <= text.size();
}

/// Whether it holds a value. An error must say something.
template <typename T, typename E>
bool accepted(const core::Result<T, E>& result)
{
    require(result || !result.error().message.isEmpty(), "an error has a message");
    return result.hasValue();
}

/// Replaces a temporary file, for a reader that takes a path, and gives that path.
QString scratchFile(const QByteArray& bytes);

/// Reads a document in the format that `name` ends in, and checks all that a Document promises.
bool checkDocument(const QByteArray& bytes, const QString& name);

/// Reads a log with its first columns, and checks all that a Log promises.
bool checkLog(const QByteArray& bytes);

} // namespace fuzz
