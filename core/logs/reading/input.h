#pragma once

#include "core/logs/reading/reader.h"

#include <QStringDecoder>

#include <string_view>

class QIODevice;
// NOLINTNEXTLINE(readability-identifier-naming)
struct z_stream_s;

namespace core::logs {

/// The most bytes in one row or event.
constexpr size_t longestRecord = size_t(16) << 20;

/// A log's bytes as a stream, unpacked if they are gzipped and in UTF-8 if they are UTF-16.
class Input {
public:
    Input(const Source& source, const Request& request);
    ~Input();
    Q_DISABLE_COPY_MOVE(Input)

    /// What has been read and not consumed. It stays valid until more() is called.
    std::string_view rest() const { return std::string_view(m_buffer).substr(m_consumed); }
    void consume(size_t count) { m_consumed += count; }
    /// Adds to rest(). False at the end, or after a failure.
    bool more();
    /// Whether rest() could be made that long.
    bool need(size_t count);

    /// Of rest(), in the unpacked stream.
    quint64 offset() const { return m_dropped + m_consumed; }
    /// A guess at the length of the unpacked stream.
    quint64 expectedSize() const;
    const QString& name() const { return m_source.name; }

    const std::optional<Error>& failure() const { return m_failure; }
    /// An error about a line of a text, from 1.
    Error badLine(size_t line, const QString& problem) const;

private:
    QByteArray readPacked();
    QByteArray unpack();
    void fail(ErrorCode code, const QString& message);

    const Source& m_source;
    const Request& m_request;
    std::unique_ptr<QIODevice> m_device;
    std::unique_ptr<z_stream_s> m_zip;
    QByteArray m_packed;
    bool m_zipEnded = false;
    quint64 m_packedBytes = 0; ///< zlib counts anew in each member of the file.
    quint64 m_unpackedBytes = 0;
    std::optional<QStringDecoder> m_decoder;
    std::string m_buffer;
    size_t m_consumed = 0;
    quint64 m_dropped = 0;
    std::optional<Error> m_failure;
};

} // namespace core::logs
