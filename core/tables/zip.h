#pragma once

#include "core/base/files.h"

#include <QStringList>

#include <memory>

struct zip;

namespace core {

class XmlReader;

/// A zip file, unpacked into memory entry by entry. Errors name the file, and say whether it is encrypted or damaged.
class ZipArchive {
public:
    /// `limit` is the most that all calls of read() together may unpack.
    static Result<ZipArchive> open(const QByteArray& bytes, const QString& path, qint64 limit = maxFileBytes);

    const QString& path() const { return m_path; }

    /// In the archive's order.
    QStringList names() const;

    /// Names are compared without regard to case, here and in read().
    bool contains(const QString& name) const;
    Result<QByteArray> read(const QString& name);

    /// The error for an entry whose XML is not well-formed.
    Error damaged(const QString& name, const XmlReader& xml) const;

private:
    ZipArchive() = default;

    QString m_path;
    QByteArray m_bytes; ///< m_zip reads from these.
    std::shared_ptr<zip> m_zip;
    qint64 m_limit = 0;
    qint64 m_unpacked = 0;
};

} // namespace core
