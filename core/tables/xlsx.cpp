// Office Open XML workbooks (ECMA-376, part 1, section 18). Debian 12's liborcus reads no inline strings, which is
// how openpyxl and pandas write all text.

#include "core/base/text.h"
#include "core/tables/formats.h"
#include "core/tables/xmlreader.h"
#include "core/tables/zip.h"

#include <QDateTime>
#include <QDir>
#include <QHash>
#include <QLocale>
#include <QRegularExpression>

#include <cmath>
#include <functional>

namespace core {
namespace {

constexpr qsizetype maxColumns = 16384;

/// Characters that XML cannot hold are written as _x000D_.
QString unescaped(const QString& text)
{
    if (!text.contains("_x"_L1)) {
        return text;
    }
    static const QRegularExpression escape(u"_x([0-9A-Fa-f]{4})_"_s);
    QString plain;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : escape.globalMatch(text)) {
        plain += QStringView(text).sliced(done, match.capturedStart() - done);
        plain += QChar(match.capturedView(1).toUShort(nullptr, 16));
        done = match.capturedEnd();
    }
    return plain.append(text.sliced(done)).replace("\r\n"_L1, "\n"_L1);
}

/// The text of the <si> or <c> element that the reader is at, without formulas and phonetic guides.
QString contentOf(XmlReader& xml)
{
    QString text;
    for (int depth = 1; depth > 0 && !xml.atEnd();) {
        if (!xml.readNextStartElement()) {
            --depth;
        } else if (xml.name() == u"t" || xml.name() == u"v") {
            text += xml.readElementText();
        } else if (xml.name() == u"is" || xml.name() == u"r") {
            ++depth;
        } else {
            xml.skipCurrentElement();
        }
    }
    return unescaped(text);
}

/// 27 for "AB12", and -1 for no reference.
qsizetype columnOf(QStringView reference)
{
    qsizetype column = 0;
    for (const QChar letter : reference.left(4)) {
        if (letter >= u'A' && letter <= u'Z') {
            column = column * 26 + letter.unicode() - u'A' + 1;
        }
    }
    return column - 1;
}

bool isDateFormat(int id, QString code)
{
    static const QRegularExpression literals(uR"("[^"]*"|\\.|\[[^\]]*\])"_s);
    static const QRegularExpression datePart(u"[ydhs]"_s, QRegularExpression::CaseInsensitiveOption);
    return (id >= 14 && id <= 22) || (id >= 45 && id <= 47) || code.remove(literals).contains(datePart);
}

class Workbook {
public:
    explicit Workbook(ZipArchive& archive)
        : m_archive(archive)
    {
    }

    Result<std::vector<Sheet>> read()
    {
        const QString book = partOfType(relationsOf({}), u"/officeDocument");
        if (m_error) {
            return *m_error;
        }
        const Relations relations = relationsOf(book);
        readStrings(partOfType(relations, u"/sharedStrings"));
        readStyles(partOfType(relations, u"/styles"));
        std::vector<Sheet> sheets;
        QStringList parts;
        visit(book, [&](XmlReader& xml) {
            const QXmlStreamAttributes attributes = xml.attributes();
            if (xml.name() == u"workbookPr") {
                const QStringView from1904 = attributes.value("date1904"_L1);
                m_dayZero = from1904 == u"1" || from1904 == u"true" ? QDate(1904, 1, 1) : m_dayZero;
            } else if (xml.name() == u"sheet") {
                sheets.push_back({.name = unescaped(attributes.value("name"_L1).toString()),
                                  .hidden = attributes.value("state"_L1).endsWith(u"idden")});
                const auto id = std::ranges::find(attributes, QStringView(u"id"), &QXmlStreamAttribute::name);
                parts.append(id == attributes.end() ? QString() : relations.value(id->value().toString()).part);
            }
        });
        for (size_t index = 0; index < sheets.size(); ++index) {
            readCells(parts[qsizetype(index)], sheets[index]);
        }
        if (!m_error && sheets.empty()) {
            m_error = noSheets(m_archive.path());
        }
        return m_error ? Result<std::vector<Sheet>>(*m_error) : std::move(sheets);
    }

private:
    struct Relation {
        QString type;
        QString part;
    };
    using Relations = QHash<QString, Relation>;

    /// Calls `atElement` at each start tag of a part, if there is such a part. After an error it does nothing.
    void visit(const QString& part, const std::function<void(XmlReader&)>& atElement)
    {
        if (m_error || part.isEmpty()) {
            return;
        }
        const auto bytes = m_archive.read(part);
        if (!bytes) {
            m_error = bytes.error();
            return;
        }
        XmlReader xml(*bytes);
        while (!xml.atEnd() && !m_error) {
            if (xml.readNext() == QXmlStreamReader::StartElement) {
                atElement(xml);
            }
        }
        if (xml.hasError()) {
            m_error = m_archive.damaged(part, xml);
        }
    }

    Relations relationsOf(const QString& part)
    {
        const QString folder = part.first(part.lastIndexOf(u'/') + 1);
        Relations relations;
        visit(folder + "_rels/"_L1 + part.sliced(folder.size()) + ".rels"_L1, [&](XmlReader& xml) {
            const QXmlStreamAttributes attributes = xml.attributes();
            const QString target = attributes.value("Target"_L1).toString();
            relations.insert(attributes.value("Id"_L1).toString(),
                             {attributes.value("Type"_L1).toString(),
                              QDir::cleanPath(target.startsWith(u'/') ? target.sliced(1) : folder + target)});
        });
        return relations;
    }

    static QString partOfType(const Relations& relations, QStringView type)
    {
        const auto found
            = std::ranges::find_if(relations, [&](const Relation& one) { return one.type.endsWith(type); });
        return found == relations.end() ? QString() : found->part;
    }

    void count(qsizetype cells, qsizetype characters)
    {
        m_cells += cells;
        m_characters += characters;
        if (m_cells > maxCells) {
            m_error = tooManyCells(m_archive.path());
        } else if (m_characters > maxCellText) {
            m_error = tooMuchText(m_archive.path());
        }
    }

    void readStrings(const QString& part)
    {
        visit(part, [&](XmlReader& xml) {
            if (xml.name() == u"si") {
                m_strings.append(contentOf(xml));
            }
            if (m_strings.size() > maxCells) {
                m_error = tooManyCells(m_archive.path());
            }
        });
    }

    void readStyles(const QString& part)
    {
        QHash<int, QString> codes;
        visit(part, [&](XmlReader& xml) {
            const auto format = [&] { return xml.attributes().value("numFmtId"_L1).toInt(); };
            if (xml.name() == u"numFmt") {
                codes.insert(format(), xml.attributes().value("formatCode"_L1).toString());
            } else if (xml.name() == u"cellXfs") {
                for (; xml.readNextStartElement(); xml.skipCurrentElement()) {
                    m_styleIsDate.append(isDateFormat(format(), codes.value(format())));
                }
            }
        });
    }

    QString dateText(double days) const
    {
        constexpr qint64 dayMs = qint64(24) * 3600 * 1000;
        const qint64 ms = std::llround(days * dayMs);
        const QString date = m_dayZero.addDays(ms / dayMs).toString(Qt::ISODate);
        const QString time
            = QTime::fromMSecsSinceStartOfDay(int(ms % dayMs)).toString(ms % 1000 ? Qt::ISODateWithMs : Qt::ISODate);
        return ms < dayMs ? time : ms % dayMs == 0 ? date : date + u'T' + time;
    }

    QString cellText(XmlReader& xml, const QXmlStreamAttributes& attributes) const
    {
        const QStringView type = attributes.value("t"_L1);
        QString text = contentOf(xml);
        bool isNumber = false;
        const double number = text.toDouble(&isNumber);
        if (!isNumber) {
            return text;
        }
        if (type == u"s") {
            return m_strings.value(text.toInt());
        }
        if (type == u"b") {
            return number == 0 ? u"FALSE"_s : u"TRUE"_s;
        }
        if (!type.isEmpty() && type != u"n") {
            return text;
        }
        constexpr double lastDay = 2958465; // 31 December 9999
        if (m_styleIsDate.value(attributes.value("s"_L1).toInt()) && number >= 0 && number <= lastDay) {
            return dateText(number);
        }
        // Excel stores 1.1 as 1.1000000000000001.
        return text.contains(u'.') ? QString::number(number, 'f', QLocale::FloatingPointShortest) : text;
    }

    void readCells(const QString& part, Sheet& sheet)
    {
        SheetRow row;
        qsizetype column = -1;
        visit(part, [&](XmlReader& xml) {
            const QXmlStreamAttributes attributes = xml.attributes();
            if (xml.name() == u"row") {
                const int number = attributes.value("r"_L1).toInt();
                sheet.add(std::exchange(row, {.number = number > 0 ? number : qMin(row.number, INT_MAX - 1) + 1}));
                column = -1;
            } else if (xml.name() == u"c") {
                column = std::max(column + 1, columnOf(attributes.value("r"_L1)));
                if (column >= maxColumns) {
                    xml.raiseError(tr("A cell lies beyond the last column."));
                } else if (const QString text = cellText(xml, attributes); !text.isEmpty()) {
                    count(column + 1 - row.cells.size(), text.size());
                    row.cells.resize(column);
                    row.cells.append(text);
                }
            }
        });
        sheet.add(std::move(row));
    }

    ZipArchive& m_archive;
    std::optional<Error> m_error;
    QStringList m_strings;
    QList<bool> m_styleIsDate;
    QDate m_dayZero{1899, 12, 30};
    qsizetype m_cells = 0;
    qsizetype m_characters = 0;
};

} // namespace

Result<std::vector<Sheet>> readXlsx(ZipArchive& archive)
{
    return Workbook(archive).read();
}

} // namespace core
