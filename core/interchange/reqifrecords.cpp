#include "core/interchange/reqifrecords.h"

#include "core/base/text.h"
#include "core/documents/reqif.h"
#include "core/interchange/recordfields.h"
#include "core/project/id.h"

#include <QRegularExpression>
#include <QXmlStreamWriter>

namespace core {
namespace {

/// The two with a prefix are those that the ReqIF Implementation Guide has all tools agree on.
QString attributeName(const QString& field)
{
    if (field == "sentence"_L1 || field == "requirement"_L1) {
        return field == "sentence"_L1 ? u"ReqIF.Text"_s : u"ReqIF.ForeignID"_s;
    }
    return field.front().toUpper() + field.sliced(1);
}

/// XML cannot hold most control characters, even escaped.
QString forXml(QString text)
{
    static const QRegularExpression forbidden(uR"([\x00-\x08\x0B\x0C\x0E-\x1F\x{FFFE}\x{FFFF}])"_s);
    return text.replace(forbidden, u" "_s);
}

class ReqifWriter {
public:
    ReqifWriter(QByteArray* bytes, const QDateTime& now)
        : m_xml(bytes)
        , m_now(now.toUTC().toString(Qt::ISODate))
    {
        m_xml.setAutoFormatting(true);
        m_xml.setAutoFormattingIndent(1);
    }

    void write(const std::vector<Record>& records)
    {
        QHash<QString, int> uses;
        for (const Record& record : records) {
            const int use = uses[record.document + u'\n' + record.id]++;
            m_objects << "object-"_L1 + Id::named({record.document, record.id, QString::number(use)}).toString();
        }
        m_xml.writeStartDocument();
        element("REQ-IF", [&] {
            m_xml.writeDefaultNamespace(u"http://www.omg.org/spec/ReqIF/20110401/reqif.xsd"_s);
            element("THE-HEADER", [&] { element("REQ-IF-HEADER", [&] { writeHeader(); }); });
            element("CORE-CONTENT", [&] { element("REQ-IF-CONTENT", [&] { writeContent(records); }); });
        });
        m_xml.writeEndDocument();
    }

private:
    using Content = std::function<void()>;

    void element(const char* name, const Content& content)
    {
        m_xml.writeStartElement(QLatin1String(name));
        content();
        m_xml.writeEndElement();
    }

    void identifiable(const char* name, const QString& identifier, const QString& longName, const Content& content)
    {
        element(name, [&] {
            m_xml.writeAttribute(u"IDENTIFIER"_s, identifier);
            m_xml.writeAttribute(u"LAST-CHANGE"_s, m_now);
            if (!longName.isEmpty()) {
                m_xml.writeAttribute(u"LONG-NAME"_s, forXml(longName));
            }
            content();
        });
    }

    void reference(const char* name, const char* kind, const QString& identifier)
    {
        element(name, [&] { m_xml.writeTextElement(QLatin1String(kind) + "-REF"_L1, identifier); });
    }

    void writeHeader()
    {
        m_xml.writeAttribute(u"IDENTIFIER"_s, "header-"_L1 + Id::named(m_objects).toString());
        m_xml.writeTextElement(u"CREATION-TIME"_s, m_now);
        m_xml.writeTextElement(u"REQ-IF-TOOL-ID"_s, u"Countersign"_s);
        m_xml.writeTextElement(u"REQ-IF-VERSION"_s, u"1.0"_s); // The schema of 1.2 still fixes this.
        m_xml.writeTextElement(u"SOURCE-TOOL-ID"_s, u"Countersign"_s);
        m_xml.writeTextElement(u"TITLE"_s, tr("Specifications"));
    }

    void writeTypes()
    {
        identifiable("SPEC-OBJECT-TYPE", m_objectType, u"Specification"_s, [&] {
            element("SPEC-ATTRIBUTES", [&] {
                for (const QString& field : recordFieldNames()) {
                    identifiable("ATTRIBUTE-DEFINITION-STRING", definitionOf(field), attributeName(field),
                                 [&] { reference("TYPE", "DATATYPE-DEFINITION-STRING", m_textType); });
                }
            });
        });
        identifiable("SPECIFICATION-TYPE", m_documentType, u"Document"_s, [] { });
    }

    void writeObject(const Record& record, const QString& identifier)
    {
        const RecordFields fields = fieldsOf(record, record.specification.formulas.join(u'\n'));
        identifiable("SPEC-OBJECT", identifier, {}, [&] {
            element("VALUES", [&] {
                for (auto field = fields.begin(); field != fields.end(); ++field) {
                    element("ATTRIBUTE-VALUE-STRING", [&] {
                        m_xml.writeAttribute(u"THE-VALUE"_s, forXml(*field));
                        reference("DEFINITION", "ATTRIBUTE-DEFINITION-STRING", definitionOf(field.key()));
                    });
                }
            });
            reference("TYPE", "SPEC-OBJECT-TYPE", m_objectType);
        });
    }

    /// Writes the document of the record at `index`, and moves on to the next document's.
    void writeDocument(const std::vector<Record>& records, qsizetype& index)
    {
        const QString& name = records[size_t(index)].document;
        identifiable("SPECIFICATION", "document-"_L1 + Id::named({name}).toString(), name, [&] {
            reference("TYPE", "SPECIFICATION-TYPE", m_documentType);
            element("CHILDREN", [&] {
                for (; index < std::ssize(records) && records[size_t(index)].document == name; ++index) {
                    identifiable("SPEC-HIERARCHY", "place-of-"_L1 + m_objects[index], {},
                                 [&] { reference("OBJECT", "SPEC-OBJECT", m_objects[index]); });
                }
            });
        });
    }

    void writeContent(const std::vector<Record>& records)
    {
        element("DATATYPES", [&] {
            identifiable("DATATYPE-DEFINITION-STRING", m_textType, u"Text"_s,
                         [&] { m_xml.writeAttribute(u"MAX-LENGTH"_s, u"1000000"_s); });
        });
        element("SPEC-TYPES", [&] { writeTypes(); });
        element("SPEC-OBJECTS", [&] {
            for (size_t index = 0; index < records.size(); ++index) {
                writeObject(records[index], m_objects[qsizetype(index)]);
            }
        });
        element("SPECIFICATIONS", [&] {
            for (qsizetype index = 0; index < std::ssize(records);) {
                writeDocument(records, index);
            }
        });
    }

    static QString definitionOf(const QString& field) { return "countersign-field-"_L1 + field; }

    QXmlStreamWriter m_xml;
    QString m_now;
    QStringList m_objects;
    QString m_textType = u"countersign-text"_s;
    QString m_objectType = u"countersign-specification"_s;
    QString m_documentType = u"countersign-document"_s;
};

} // namespace

Written writeReqif(const std::vector<Record>& records, const QDateTime& now)
{
    Written written;
    ReqifWriter(&written.bytes, now).write(records);
    return written;
}

Result<Sheet> reqifSheet(const QByteArray& bytes, const QString& path)
{
    const auto reqif = parseReqif(bytes, path);
    if (!reqif) {
        return reqif.error();
    }
    Sheet sheet{.rows = {{.number = 1}}};
    QHash<QString, qsizetype> columns;
    qsizetype cells = 0;
    for (const ReqifObject& object : reqif->objects) {
        SheetRow row{.number = object.line};
        for (const ReqifValue& value : object.values) {
            const qsizetype column = *columns.insert(value.name, columns.value(value.name, columns.size()));
            if (column == sheet.rows.front().cells.size()) {
                sheet.rows.front().cells << value.name;
            }
            row.cells.resize(std::max(row.cells.size(), column + 1));
            row.cells[column] = value.text;
        }
        cells += row.cells.size();
        if (cells > maxCells) {
            return Error{ErrorCode::TooLarge, tr("it has more than the limit of %1 values").arg(maxCells)};
        }
        sheet.add(std::move(row));
    }
    return sheet;
}

} // namespace core
