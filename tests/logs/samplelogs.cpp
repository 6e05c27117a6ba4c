#include "tests/logs/samplelogs.h"

#include "core/base/text.h"

using namespace core;
using namespace core::logs;

Result<Log> readWhole(const Source& source, const Layout& layout)
{
    Request request{layout};
    const auto outline = readLog(source, request);
    if (!outline) {
        return outline.error();
    }
    for (const Column& column : outline->columns()) {
        request.keys << keyOf(column.name);
    }
    return readLog(source, request);
}

Result<Log> readWhole(const QByteArray& bytes, const Layout& layout)
{
    return readWhole(Source{u"log"_s, {}, bytes}, layout);
}

QByteArray table(const char* rows)
{
    return QByteArray(rows).replace(' ', '\n');
}

QString brief(const Finding& finding)
{
    return verdictName(finding.verdict)
        + (finding.verdict == Verdict::Violated ? u" %1"_s.arg(finding.row) : QString());
}

ULogWriter& ULogWriter::add(char type, const QByteArray& payload)
{
    bytes += packed(quint16(payload.size()), type) + payload;
    return *this;
}

ULogWriter& ULogWriter::subscribe(quint16 id, quint8 instance, const QByteArray& format)
{
    return add('A', packed(instance, id) + format);
}

ULogWriter& ULogWriter::parameter(const QByteArray& name, float value)
{
    const QByteArray key = "float " + name;
    return add('P', packed(quint8(key.size())) + key + packed(value));
}

ULogWriter shortFlight()
{
    ULogWriter log;
    log.add('B', QByteArray(40, '\0'))
        .add('F', "land:uint64_t timestamp;bool landed;uint8_t[7] _padding0;")
        .add('F', "status:uint64_t timestamp;float height;uint8_t arming_state;")
        .parameter("DISARM_DELAY", 2)
        .subscribe(0, 0, "land")
        .subscribe(1, 0, "status");
    for (quint64 second = 0; second < 8; ++second) {
        log.sample(0, second * 1'000'000, second >= 3);
        log.sample(1, second * 1'000'000 + 250'000, second < 3 ? 2.7F : 0.1F, quint8(second < 5 ? 2 : 1));
    }
    return log;
}
