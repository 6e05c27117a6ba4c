#include "core/base/text.h"
#include "core/logs/reading/table.h"
#include "core/tables/xmlreader.h"

namespace core::logs {
namespace {

/// Follows the elements of an XES file: log, trace, event, and their attributes. Those nested deeper are skipped.
class XesReader {
public:
    XesReader(Input& input, const Settings& settings)
        : m_input(input)
        , m_table(input, settings, TableBuilder::Format::Xes)
    {
        for (const QString& name : {u"time:timestamp"_s, u"concept:name"_s, settings.layout.activityColumn}) {
            if (!name.isEmpty()) {
                m_table.field(name.toStdString());
            }
        }
    }

    Result<Log> read()
    {
        if (const auto begun = m_table.begin(); !begun) {
            return begun.error();
        }
        const auto wantsMore = [this] { return m_xml.error() == QXmlStreamReader::PrematureEndOfDocumentError; };
        do {
            m_xml.addData(QByteArray(m_input.rest().data(), qsizetype(m_input.rest().size())));
            m_input.consume(m_input.rest().size());
            do {
                take(m_xml.readNext());
            } while (!m_xml.atEnd());
            if (m_input.offset() - m_lastEventEnd > longestRecord) {
                m_xml.raiseError(tr("No event ends within %1 MB.").arg(longestRecord >> 20));
            }
        } while (wantsMore() && m_input.more());
        if (m_xml.hasError()) {
            return m_input.badLine(size_t(m_xml.lineNumber()),
                                   wantsMore() ? tr("The file is cut off.") : m_xml.errorString());
        }
        return m_table.finish(u"XES"_s);
    }

private:
    using Attribute = std::pair<size_t, std::string>;
    enum Depth { InLog = 1, InTrace, InEvent };

    void take(QXmlStreamReader::TokenType token)
    {
        if (token == QXmlStreamReader::StartElement) {
            open();
            ++m_depth;
        } else if (token == QXmlStreamReader::EndElement) {
            if (m_depth == InEvent && m_known == InEvent) {
                endEvent();
            }
            m_known = std::min(m_known, --m_depth);
        }
    }

    void open()
    {
        constexpr std::array nesting = {"log"_L1, "trace"_L1, "event"_L1};
        if (m_depth == m_known && m_depth < InEvent && m_xml.name() == nesting.at(size_t(m_depth))) {
            if (++m_known == InTrace) {
                m_table.beginCase();
                m_ofCase.clear();
            }
        } else if (m_depth == 0) {
            m_xml.raiseError(tr("This XML is not an XES event log."));
        } else if (m_depth == m_known && m_depth >= InTrace) {
            takeAttribute();
        }
    }

    void takeAttribute()
    {
        const QXmlStreamAttributes attributes = m_xml.attributes();
        const QStringView key = attributes.value("key"_L1);
        const QStringView value = attributes.value("value"_L1).trimmed();
        if (m_ofEvent.size() + m_ofCase.size() > maxColumns) {
            m_xml.raiseError(tooManyColumns());
        } else if (m_depth == InEvent) {
            m_ofEvent.emplace_back(m_table.field(key.toUtf8().toStdString()), value.toUtf8().toStdString());
        } else if (key == "concept:name"_L1) {
            m_table.nameCase(value.toString());
        } else {
            m_ofCase.emplace_back(m_table.field("case:" + key.toUtf8().toStdString()), value.toUtf8().toStdString());
        }
    }

    void endEvent()
    {
        for (const auto* attributes : {&m_ofEvent, &m_ofCase}) {
            for (const auto& [field, text] : *attributes) {
                m_table.put(field, text);
            }
        }
        if (!m_table.endRow()) {
            m_xml.raiseError(m_table.problem());
        }
        m_ofEvent.clear();
        m_lastEventEnd = m_input.offset();
    }

    Input& m_input;
    TableBuilder m_table;
    XmlReader m_xml;
    quint64 m_lastEventEnd = 0; ///< As far as the input had been read then.
    int m_depth = 0;
    int m_known = 0; ///< How many of the open elements are log, trace and event.
    std::vector<Attribute> m_ofCase;
    std::vector<Attribute> m_ofEvent;
};

} // namespace

Result<Log> readXes(Input& input, const Settings& settings)
{
    return XesReader(input, settings).read();
}

} // namespace core::logs
