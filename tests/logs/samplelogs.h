#pragma once

#include "core/logs/monitor.h"
#include "core/logs/reading/reader.h"

/// With all its columns.
core::Result<core::logs::Log> readWhole(const core::logs::Source& source, const core::logs::Layout& layout = {});
core::Result<core::logs::Log> readWhole(const QByteArray& bytes, const core::logs::Layout& layout = {});

/// A table written on one line, with a space for each line end.
QByteArray table(const char* rows);

/// Such as "violated 2": the verdict, and the row of a violation.
QString brief(const core::logs::Finding& finding);

/// Writes a ULog file message by message.
class ULogWriter {
public:
    QByteArray bytes = QByteArray("ULog\x01\x12\x35\x01") + QByteArray(8, '\0');

    ULogWriter& add(char type, const QByteArray& payload);
    ULogWriter& subscribe(quint16 id, quint8 instance, const QByteArray& format);
    ULogWriter& parameter(const QByteArray& name, float value);

    template <typename... Values>
    ULogWriter& sample(quint16 id, quint64 microseconds, Values... values)
    {
        return add('D', packed(id, microseconds, values...));
    }

    template <typename... Values>
    static QByteArray packed(Values... values)
    {
        QByteArray all;
        (all.append(reinterpret_cast<const char*>(&values), sizeof(values)), ...);
        return all;
    }
};

/// A flight that lands at 3 s and disarms at 5.25 s, with the parameter DISARM_DELAY at 2.
ULogWriter shortFlight();
