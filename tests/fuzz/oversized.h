#pragma once

#include <QByteArray>
#include <QList>

#include <functional>

/// An input that is past one of the limits in docs/limits.md.
struct Oversized {
    const char* name;
    /// Run beside the files that LimitsTest writes. Its last word is the input's file, or starts with "-" for
    /// standard input.
    QByteArray command;
    std::function<QByteArray()> bytes;
    const char* refusal; ///< Part of what the command must say.
    QByteArray forEver; ///< Follows the bytes on standard input, again and again.
    qint64 size = 0; ///< Zeros fill the file up to this.
    int status = 2;
};

QList<Oversized> oversizedDocuments();
QList<Oversized> oversizedArchives();
QList<Oversized> oversizedLogs();
/// Formulas, files to import or merge, and what is typed.
QList<Oversized> otherOversizedInputs();
QList<Oversized> oversizedForLearners();

/// A gzip stream of `head`, and then `count` megabytes of `filler`. It is cut off after them.
QByteArray gzipBomb(const QByteArray& head, char filler, int count);
