#include "core/base/files.h"

#include "core/base/text.h"

#include <QFile>
#include <QFileInfo>
#include <QSaveFile>
#include <QStringDecoder>

namespace core {

Result<QByteArray> readFile(const QString& path, qint64 limit)
{
    QFile file(path);
    if (!(path == "-"_L1 ? file.open(stdin, QIODevice::ReadOnly) : file.open(QIODevice::ReadOnly))) {
        return Error{QFileInfo::exists(path) ? ErrorCode::BadInput : ErrorCode::NotFound,
                     tr("Cannot read %1: %2.").arg(path, file.errorString())};
    }
    // A pipe has no size, so the limit is checked while reading too.
    constexpr qint64 chunkBytes = 1 << 20;
    QByteArray bytes;
    while (std::max<qint64>(file.size(), bytes.size()) <= limit) {
        const QByteArray chunk = file.read(chunkBytes);
        if (file.error() != QFile::NoError) {
            return Error{ErrorCode::Storage, tr("Cannot read %1: %2.").arg(path, file.errorString())};
        }
        if (chunk.isEmpty()) {
            return bytes;
        }
        bytes += chunk;
    }
    return Error{ErrorCode::TooLarge,
                 tr("%1 is larger than the limit of %2 MB.").arg(path, QString::number(limit >> 20))};
}

Result<QString> readTextFile(const QString& path, qint64 limit)
{
    const auto bytes = readFile(path, limit);
    return bytes ? decodeText(*bytes, path) : bytes.error();
}

Result<QString> decodeText(const QByteArray& bytes, const QString& path)
{
    QStringDecoder decoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8),
                           QStringConverter::Flag::Stateless);
    QString text = decoder(bytes);
    if (decoder.hasError() || text.contains(QChar(0))) {
        return Error{ErrorCode::BadInput, tr("%1 is not UTF-8 text. Save it as UTF-8 and try again.").arg(path)};
    }
    return text.replace("\r\n"_L1, "\n"_L1).replace(u'\r', u'\n');
}

Result<> writeFile(const QString& path, const QByteArray& bytes)
{
    QSaveFile file(path);
    const auto failure
        = [&](const QString& cause) { return Error{ErrorCode::Storage, tr("Cannot write %1: %2.").arg(path, cause)}; };
    if (!file.open(QIODevice::WriteOnly)) {
        return failure(file.errorString());
    }
    // Qt 6.4 commits even if the last bytes in its buffer do not fit on the disk, and gives no cause if some did.
    if (file.write(bytes) != bytes.size() || !file.flush()) {
        return failure(qt_error_string());
    }
    if (!file.commit()) {
        return failure(file.errorString());
    }
    return Done{};
}

} // namespace core
