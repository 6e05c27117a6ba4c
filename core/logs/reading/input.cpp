#include "core/logs/reading/input.h"

#include "core/base/text.h"

#include <QBuffer>
#include <QFileInfo>

#include <zlib.h>

namespace core::logs {
namespace {

constexpr qsizetype chunkBytes = qsizetype(256) * 1024;
/// Logs pack to a tenth or a hundredth. What packs further than this, and is large, is made to exhaust memory.
constexpr quint64 mostPacking = 500;
constexpr quint64 harmlessBytes = quint64(256) << 20;

} // namespace

Input::Input(const Source& source, const Request& request)
    : m_source(source)
    , m_request(request)
{
    if (source.path.isEmpty()) {
        auto buffer = std::make_unique<QBuffer>();
        buffer->setData(source.bytes);
        buffer->open(QIODevice::ReadOnly);
        m_device = std::move(buffer);
    } else {
        auto file = std::make_unique<QFile>(source.path);
        if (!(source.path == "-"_L1 ? file->open(stdin, QIODevice::ReadOnly) : file->open(QIODevice::ReadOnly))) {
            fail(QFileInfo::exists(source.path) ? ErrorCode::BadInput : ErrorCode::NotFound,
                 tr("Cannot read %1: %2.").arg(source.path, file->errorString()));
            return;
        }
        m_device = std::move(file);
    }
    if (m_device->peek(2) == "\x1f\x8b") {
        constexpr int gzipFormat = 16;
        m_zip = std::make_unique<z_stream>();
        inflateInit2(m_zip.get(), gzipFormat + MAX_WBITS);
    }
}

Input::~Input()
{
    if (m_zip) {
        inflateEnd(m_zip.get());
    }
}

void Input::fail(ErrorCode code, const QString& message)
{
    m_failure = m_failure.value_or(Error{code, message});
}

Error Input::badLine(size_t line, const QString& problem) const
{
    return {ErrorCode::BadInput, tr("%1, line %2: %3").arg(name(), QString::number(line), problem)};
}

quint64 Input::expectedSize() const
{
    return quint64(m_device->size()) * (m_zip ? 8 : 1);
}

QByteArray Input::readPacked()
{
    QByteArray bytes(chunkBytes, Qt::Uninitialized);
    const qint64 count = m_device->read(bytes.data(), bytes.size());
    if (count < 0) {
        fail(ErrorCode::Storage, tr("Cannot read %1: %2.").arg(name(), m_device->errorString()));
    }
    bytes.truncate(std::max<qint64>(count, 0));
    if (m_request.progress && m_device->size() > 0) {
        m_request.progress(double(m_device->pos()) / double(m_device->size()));
    }
    return bytes;
}

QByteArray Input::unpack()
{
    QByteArray bytes(chunkBytes, Qt::Uninitialized);
    m_zip->next_out = reinterpret_cast<Bytef*>(bytes.data());
    m_zip->avail_out = uInt(bytes.size());
    while (m_zip->avail_out > 0 && !m_failure) {
        if (m_zip->avail_in == 0) {
            m_packed = readPacked();
            m_zip->next_in = reinterpret_cast<Bytef*>(m_packed.data());
            m_zip->avail_in = uInt(m_packed.size());
            m_packedBytes += m_zip->avail_in;
        }
        if (m_zipEnded && m_zip->avail_in == 0) {
            break;
        }
        if (m_zipEnded) { // A gzip file may be several, end to end.
            inflateReset(m_zip.get());
        }
        const int status = inflate(m_zip.get(), Z_NO_FLUSH);
        m_zipEnded = status == Z_STREAM_END;
        if (status != Z_OK && !m_zipEnded) {
            fail(ErrorCode::Damaged, tr("%1 is a gzip file that is damaged or cut off.").arg(name()));
        }
    }
    bytes.chop(m_zip->avail_out);
    m_unpackedBytes += quint64(bytes.size());
    if (m_unpackedBytes > std::max(harmlessBytes, (m_packedBytes - m_zip->avail_in) * mostPacking)) {
        fail(ErrorCode::TooLarge,
             tr("%1 unpacks to more than %2 times its size. Unpack it first.").arg(name()).arg(mostPacking));
    }
    return bytes;
}

bool Input::more()
{
    if (m_request.stop.stop_requested()) {
        fail(ErrorCode::Cancelled, tr("Cancelled."));
    } else if (rest().size() > longestRecord) {
        fail(ErrorCode::TooLarge,
             tr("%1 has a row of more than %2 MB, or a quoted cell that is never closed.")
                 .arg(name(), QString::number(longestRecord >> 20)));
    }
    if (m_failure) {
        return false;
    }
    QByteArray bytes = m_zip ? unpack() : readPacked();
    if (m_buffer.empty() && m_dropped == 0) {
        if (const auto encoding = QStringConverter::encodingForData(bytes)) {
            m_decoder.emplace(*encoding);
        }
    }
    if (m_decoder) {
        bytes = QString(m_decoder->decode(bytes)).toUtf8();
    }
    m_buffer.erase(0, m_consumed);
    m_dropped += std::exchange(m_consumed, 0);
    m_buffer.append(bytes.constData(), size_t(bytes.size()));
    return !bytes.isEmpty() && !m_failure;
}

bool Input::need(size_t count)
{
    while (rest().size() < count && more()) { }
    return rest().size() >= count;
}

} // namespace core::logs
