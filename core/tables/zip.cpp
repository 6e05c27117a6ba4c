#include "core/tables/zip.h"

#include "core/base/text.h"
#include "core/tables/xmlreader.h"

#include <zip.h>

namespace core {
namespace {

Error encrypted(const QString& path)
{
    return {ErrorCode::BadInput, tr("%1 is encrypted. Save a copy without a password and try again.").arg(path)};
}

Error damagedBy(const QString& path, const QString& cause)
{
    return {ErrorCode::Damaged, tr("%1 is damaged: %2.").arg(path, cause)};
}

/// Office keeps both its older formats and its encrypted files in a compound file, whose streams have UTF-16 names.
Error compoundFileError(const QString& path, const QByteArray& bytes)
{
    constexpr QStringView stream = u"EncryptedPackage";
    if (bytes.contains(QByteArrayView(reinterpret_cast<const char*>(stream.utf16()), stream.size() * 2))) {
        return encrypted(path);
    }
    return {ErrorCode::BadInput,
            tr("%1 is in the format of Office 97 to 2003. Save it as .xlsx or .docx and try again.").arg(path)};
}

} // namespace

Result<ZipArchive> ZipArchive::open(const QByteArray& bytes, const QString& path, qint64 limit)
{
    if (bytes.startsWith("\xD0\xCF\x11\xE0")) {
        return compoundFileError(path, bytes);
    }
    ZipArchive archive;
    archive.m_path = path;
    archive.m_bytes = bytes;
    archive.m_limit = limit;
    zip_source_t* source
        = zip_source_buffer_create(archive.m_bytes.constData(), zip_uint64_t(archive.m_bytes.size()), 0, nullptr);
    zip_t* opened = source && !archive.m_bytes.isEmpty() ? zip_open_from_source(source, ZIP_RDONLY, nullptr) : nullptr;
    if (!opened) {
        zip_source_free(source);
        return damagedBy(path, tr("it is cut off, or not the kind of file that its name says"));
    }
    archive.m_zip.reset(opened, zip_discard);

    // OpenDocument encrypts its entries by itself, and says so in its manifest.
    const QString manifest = u"META-INF/manifest.xml"_s;
    if (archive.contains(manifest)) {
        if (const auto listed = archive.read(manifest); listed && listed->contains(":encryption-data")) {
            return encrypted(path);
        }
    }
    return archive;
}

QStringList ZipArchive::names() const
{
    QStringList names;
    for (zip_int64_t index = 0; index < zip_get_num_entries(m_zip.get(), 0); ++index) {
        names.append(QString::fromUtf8(zip_get_name(m_zip.get(), zip_uint64_t(index), 0)));
    }
    return names;
}

bool ZipArchive::contains(const QString& name) const
{
    return zip_name_locate(m_zip.get(), name.toUtf8().constData(), ZIP_FL_NOCASE) >= 0;
}

Result<QByteArray> ZipArchive::read(const QString& name)
{
    zip_stat_t entry;
    if (zip_stat(m_zip.get(), name.toUtf8().constData(), ZIP_FL_NOCASE, &entry) != 0) {
        return damagedBy(m_path, tr("its part %1 is missing").arg(name));
    }
    if (entry.encryption_method != ZIP_EM_NONE) {
        return encrypted(m_path);
    }
    if (entry.size > zip_uint64_t(m_limit - m_unpacked)) {
        return Error{ErrorCode::TooLarge,
                     tr("%1 unpacks to more than the limit of %2 MB.").arg(m_path, QString::number(m_limit >> 20))};
    }
    const auto size = qsizetype(entry.size);
    m_unpacked += size;
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(zip_fopen_index(m_zip.get(), entry.index, 0),
                                                                 zip_fclose);
    QByteArray bytes(size, Qt::Uninitialized);
    // Reading past the stated size checks the checksum, and finds an entry that is larger than it says.
    char beyond = 0;
    if (!file || zip_fread(file.get(), bytes.data(), entry.size) != size || zip_fread(file.get(), &beyond, 1) != 0) {
        return damagedBy(m_path, tr("its part %1 cannot be unpacked").arg(name));
    }
    return bytes;
}

Error ZipArchive::damaged(const QString& name, const XmlReader& xml) const
{
    return {ErrorCode::Damaged,
            tr("%1 is damaged, at line %2 of its part %3: %4")
                .arg(m_path, QString::number(xml.lineNumber()), name, xml.errorString())};
}

} // namespace core
