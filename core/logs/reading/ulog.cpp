// PX4's flight logs, as "ULog File Format" in the PX4 user guide defines them.

#include "core/base/text.h"
#include "core/logs/reading/cells.h"
#include "core/logs/reading/formats.h"
#include "core/logs/reading/ulogformats.h"

#include <QtEndian>

#include <map>

namespace core::logs {
namespace {

constexpr size_t fileHeaderSize = 16;
constexpr size_t messageHeaderSize = 3;
constexpr std::string_view syncMagic = "\x2f\x73\x13\x20\x25\x0c\xbb\x12";

template <typename Number>
Number numberAt(std::string_view bytes, size_t offset)
{
    return qFromLittleEndian<Number>(bytes.data() + offset);
}

Ticks timeAt(std::string_view bytes, size_t offset)
{
    constexpr Ticks perMicrosecond = 1000;
    return Ticks(std::min<quint64>(numberAt<quint64>(bytes, offset), latestTime / perMicrosecond)) * perMicrosecond;
}

/// One instance of a topic.
struct Topic {
    QString name;
    std::vector<ULogField> fields;
    size_t timestamp = 0; ///< Its offset.
    size_t size = 0; ///< Of a message without its padding.
    size_t samples = 0;
    std::vector<std::pair<size_t, Cells>> wanted; ///< With the index of the field.
    Clock times;
};

class ULogReader {
public:
    ULogReader(Input& input, const Settings& settings)
        : m_input(input)
        , m_settings(settings)
    {
    }

    Result<Log> read()
    {
        if (!m_input.need(fileHeaderSize)) {
            return refusal(tr("%1 is cut off within its header."));
        }
        m_log.start = m_now = timeAt(m_input.rest(), uLogMagic.size() + 1);
        m_input.consume(fileHeaderSize);
        while (m_input.need(messageHeaderSize) && !m_refusal) {
            const size_t size = messageHeaderSize + numberAt<quint16>(m_input.rest(), 0);
            const char type = m_input.rest()[2];
            std::erase_if(m_appended, [this](quint64 offset) { return offset <= m_input.offset(); });
            const bool isWhole = m_input.need(size);
            if (!m_appended.empty() && m_input.offset() + size > m_appended.front()) {
                // The log stopped within this message, and more was appended later.
                m_input.consume(std::min<size_t>(m_appended.front() - m_input.offset(), m_input.rest().size()));
            } else if (type >= 'A' && type <= 'Z' && !isWhole) {
                m_log.notes << tr("The log is cut off. Its last message is left out.");
                break;
            } else if (type >= 'A' && type <= 'Z'
                       && take(type, m_input.rest().substr(0, size).substr(messageHeaderSize))) {
                m_input.consume(size);
            } else {
                skipDamage();
            }
            if (m_formats.isExhausted()) {
                return refusal(tr("The layouts of %1 spread out to far more than a flight log has."));
            }
        }
        return m_refusal ? *m_refusal : finish();
    }

private:
    Error refusal(const QString& message) const { return {ErrorCode::BadInput, message.arg(m_input.name())}; }

    void skipDamage()
    {
        const quint64 from = m_input.offset();
        m_input.consume(1);
        size_t found = m_input.rest().find(syncMagic);
        for (bool more = true; found == std::string_view::npos && more; found = m_input.rest().find(syncMagic)) {
            m_input.consume(m_input.rest().size() - std::min(m_input.rest().size(), syncMagic.size()));
            more = m_input.more();
        }
        m_input.consume(found == std::string_view::npos ? m_input.rest().size() : found + syncMagic.size());
        m_damaged += m_input.offset() - from;
    }

    /// False if it is malformed. Kinds that hold no signals are skipped.
    bool take(char type, std::string_view message)
    {
        switch (type) {
        case 'B': return takeFlags(message);
        case 'F': m_formats.define(message); return true;
        case 'P': return takeParameter(message);
        case 'A': return subscribe(message);
        case 'D': return takeData(message);
        case 'O': ++m_dropouts; return true;
        default: return true;
        }
    }

    bool takeFlags(std::string_view message)
    {
        constexpr quint64 dataAppended = 1;
        if (message.size() < 40) {
            return false;
        }
        if ((numberAt<quint64>(message, 8) & ~dataAppended) != 0) {
            m_refusal = refusal(tr("%1 uses a newer feature of the ULog format, which cannot be skipped."));
        }
        m_appended = {numberAt<quint64>(message, 16), numberAt<quint64>(message, 24), numberAt<quint64>(message, 32)};
        return true;
    }

    bool takeParameter(std::string_view message)
    {
        const size_t keyEnd = message.empty() ? 1 : 1 + size_t(quint8(message.front()));
        const auto fields
            = keyEnd > message.size() ? std::nullopt : m_formats.fieldsOfKey(textFrom(message.substr(1, keyEnd - 1)));
        if (!fields || fields->size() != 1 || keyEnd + fields->front().size > message.size()
            || keyEnd == message.size()) {
            return false;
        }
        double value = fields->front().numberIn(message.substr(keyEnd));
        if (fields->front().type == ULogField::Type::Float) { // As it was typed: 0.7, and not 0.699999988.
            value = std::isnan(value) ? missingCell : QString::number(value, 'g', 7).toDouble();
        }
        auto& values = m_parameters[fields->front().name];
        if (values.empty() || values.back().second != value) {
            values.emplace_back(values.empty() ? m_log.start : std::max(m_now, values.back().first), value);
        }
        return true;
    }

    bool subscribe(std::string_view message)
    {
        if (message.size() <= 3) {
            return false;
        }
        const QString format = textFrom(message.substr(3));
        const int instance = quint8(message.front());
        Topic topic{instance == 0 ? format : u"%1[%2]"_s.arg(format, QString::number(instance)),
                    m_formats.fieldsOf(format).value_or(std::vector<ULogField>())};
        const auto timestamp = std::ranges::find(topic.fields, "timestamp"_L1, &ULogField::name);
        if (timestamp == topic.fields.end() || timestamp->type != ULogField::Type::UInt64) {
            m_log.notes << tr("The topic %1 has no layout with a timestamp, and is left out.").arg(topic.name);
            return true;
        }
        topic.timestamp = timestamp->offset;
        topic.size = topic.fields.back().offset + topic.fields.back().size;
        for (size_t field = 0; field < topic.fields.size(); ++field) {
            if (m_settings.keys.contains(keyOf(topic.name + topic.fields[field].name))) {
                topic.wanted.emplace_back(field, Cells());
            }
        }
        m_columns += topic.fields.size();
        if (m_columns > maxColumns) {
            m_refusal = refusal(tr("%1 has more than the limit of 100,000 signals."));
        }
        const size_t id = numberAt<quint16>(message, 1);
        m_topics.resize(std::max(m_topics.size(), id + 1));
        m_topics[id] = std::move(topic);
        return true;
    }

    bool takeData(std::string_view message)
    {
        const size_t id = message.size() < 2 ? m_topics.size() : numberAt<quint16>(message, 0);
        if (id >= m_topics.size() || m_topics[id].size == 0) {
            return message.size() >= 2;
        }
        Topic& topic = m_topics[id];
        message.remove_prefix(2);
        if (message.size() < topic.size) {
            return false;
        }
        m_now = timeAt(message, topic.timestamp);
        if (!topic.wanted.empty()) {
            topic.times.append(m_now);
        }
        for (auto& [index, cells] : topic.wanted) {
            const ULogField& field = topic.fields[index];
            if (field.type == ULogField::Type::Text) {
                cells.putWord(topic.samples, field.textIn(message));
            } else {
                const double value = field.numberIn(message);
                cells.put(topic.samples, std::isnan(value) ? missingCell : value);
            }
        }
        // A topic that is hardly ever sent may carry a timestamp from another flight.
        if (constexpr size_t fewestTrusted = 20; ++topic.samples >= fewestTrusted) {
            m_log.end = std::max(m_log.end, m_now);
        }
        ++m_log.rowCount;
        return true;
    }

    void addColumns(Topic& topic)
    {
        const auto sampling
            = std::make_shared<Sampling>(sortedSampling(std::move(topic.times), topic.name, m_log.notes));
        findGaps(*sampling, m_settings.longestHold, Sender::Topic, topic.name, m_log.notes);
        auto wanted = topic.wanted.begin();
        for (size_t index = 0; index < topic.fields.size(); ++index) {
            Column column{topic.name + u'.' + topic.fields[index].name};
            if (wanted != topic.wanted.end() && wanted->first == index) {
                Series cells = (wanted++)->second.finish(topic.samples, column, Cells::Words::AreNames);
                if (!sampling->rows.empty()) {
                    cells = Series::of(topic.samples, [&](size_t sample) { return cells[sampling->rows[sample]]; });
                }
                column.cells = std::make_shared<const Series>(std::move(cells));
                column.sampling = sampling;
                column.singlePrecision = topic.fields[index].type == ULogField::Type::Float;
                noteMissing(column, m_log.notes);
            }
            m_log.add(std::move(column));
        }
    }

    /// One that changes in flight is a signal.
    void addParameter(const QString& name, const std::vector<std::pair<Ticks, double>>& values)
    {
        Column column{.name = name, .hasNumbers = true, .hasOthers = true};
        column.cells
            = std::make_shared<const Series>(Series::of(values.size(), [&](size_t at) { return values[at].second; }));
        if (values.size() > 1) {
            Sampling changes;
            for (const auto& change : values) {
                changes.times.append(change.first);
            }
            column.sampling = std::make_shared<const Sampling>(std::move(changes));
        }
        m_log.add(std::move(column));
    }

    Result<Log> finish()
    {
        if (m_log.rowCount == 0) {
            return refusal(tr("%1 holds no samples."));
        }
        m_log.format = u"ULog"_s;
        m_log.timed = true;
        m_log.timing = tr("each topic with its own timestamps");
        if (m_damaged > 0) {
            m_log.notes << tr("%1 bytes are damaged, and are left out.").arg(m_damaged);
        }
        if (m_dropouts > 0) {
            m_log.notes << counted(m_dropouts, tr("The logger lost messages once."),
                                   tr("The logger lost messages %1 times."));
        }
        for (Topic& topic : m_topics) {
            if (topic.samples > 0) {
                addColumns(topic);
            }
        }
        for (const auto& [name, values] : m_parameters) {
            addParameter(name, values);
        }
        return std::move(m_log);
    }

    Input& m_input;
    const Settings& m_settings;
    Log m_log;
    ULogFormats m_formats;
    std::vector<Topic> m_topics; ///< By the id of the subscription.
    std::map<QString, std::vector<std::pair<Ticks, double>>> m_parameters;
    std::vector<quint64> m_appended;
    Ticks m_now = 0; ///< Of the last sample. A change of a parameter has no time of its own.
    size_t m_columns = 0;
    quint64 m_damaged = 0;
    qsizetype m_dropouts = 0;
    std::optional<Error> m_refusal;
};

} // namespace

Result<Log> readULog(Input& input, const Settings& settings)
{
    return ULogReader(input, settings).read();
}

} // namespace core::logs
