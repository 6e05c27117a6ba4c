#pragma once

#include "core/base/result.h"

#include <QByteArray>
#include <QString>

namespace core {

/// The most that any file we read may hold.
constexpr qint64 maxFileBytes = qint64(256) * 1024 * 1024;

/// The bytes of a file, or of standard input for "-". Errors name the file.
Result<QByteArray> readFile(const QString& path, qint64 limit = maxFileBytes);

/// The text of a file in UTF-8, or in the Unicode encoding that its byte order mark names, with "\n" line ends.
/// Any other bytes are an error.
Result<QString> readTextFile(const QString& path, qint64 limit = maxFileBytes);

/// The same, of a file's bytes. Errors name `path`.
Result<QString> decodeText(const QByteArray& bytes, const QString& path);

/// Replaces the file whole, or leaves it as it was.
Result<> writeFile(const QString& path, const QByteArray& bytes);

} // namespace core
