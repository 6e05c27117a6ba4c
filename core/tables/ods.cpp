// OpenDocument spreadsheets (ODF 1.3, part 3, section 9). Debian 12's liborcus keeps only a cell's last paragraph,
// and miscounts covered cells.

#include "core/base/text.h"
#include "core/tables/formats.h"
#include "core/tables/zip.h"

#include <QXmlStreamReader>

#include <algorithm>

namespace core {
namespace {

constexpr int maxRepeats = 1 << 24;
constexpr int maxSpaces = 100;

QStringView attribute(const QXmlStreamAttributes& attributes, QStringView name)
{
    const auto found = std::ranges::find(attributes, name, &QXmlStreamAttribute::name);
    return found == attributes.end() ? QStringView() : found->value();
}

int repeats(const QXmlStreamReader& xml, QStringView name, int most = maxRepeats)
{
    return std::clamp(attribute(xml.attributes(), name).toInt(), 1, most);
}

/// The paragraphs of the cell that the reader is at, a line each, without its comments and drawings.
QString paragraphs(QXmlStreamReader& xml)
{
    QStringList lines;
    for (int depth = 1; depth > 0 && !xml.atEnd();) {
        xml.readNext();
        if (xml.isEndElement()) {
            --depth;
        } else if (xml.isCharacters() && depth > 1) {
            lines.last() += xml.text();
        } else if (xml.isStartElement() && depth == 1 && xml.name() != u"p" && xml.name() != u"h") {
            xml.skipCurrentElement();
        } else if (xml.isStartElement()) {
            if (++depth == 2 || xml.name() == u"line-break") {
                lines.append(QString());
            } else if (xml.name() == u"s") {
                lines.last() += QString(repeats(xml, u"c", maxSpaces), u' ');
            } else if (xml.name() == u"tab") {
                lines.last() += u'\t';
            }
        }
    }
    return lines.join(u'\n');
}

/// A number, date or truth value is taken as stored, since what is shown depends on the writer's language.
QString cellText(QXmlStreamReader& xml)
{
    const QXmlStreamAttributes attributes = xml.attributes();
    const QString shown = paragraphs(xml);
    for (const QStringView name : {u"value", u"date-value", u"string-value"}) {
        if (const QStringView stored = attribute(attributes, name); !stored.isEmpty()) {
            return stored.toString();
        }
    }
    const QStringView truth = attribute(attributes, u"boolean-value");
    return truth.isEmpty() ? shown : truth.toString().toUpper();
}

/// The cells of the row that the reader is at, up to the last with text. It stops adding beyond maxCells.
QStringList rowCells(QXmlStreamReader& xml)
{
    QStringList cells;
    qsizetype column = 0;
    while (xml.readNextStartElement()) {
        const int count = repeats(xml, u"number-columns-repeated");
        if (const QString text = cellText(xml); !text.isEmpty()) {
            cells.resize(std::min(column, maxCells + 1));
            cells.resize(std::min(column + count, maxCells + 1), text);
        }
        column += count;
    }
    return cells;
}

} // namespace

Result<std::vector<Sheet>> readOds(ZipArchive& archive)
{
    const QString part = u"content.xml"_s;
    const auto bytes = archive.read(part);
    if (!bytes) {
        return bytes.error();
    }
    std::vector<Sheet> sheets;
    qsizetype cellCount = 0;
    int number = 1;
    QXmlStreamReader xml(*bytes);
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement) {
            continue;
        }
        if (xml.name() == u"table") {
            sheets.push_back({.name = attribute(xml.attributes(), u"name").toString()});
            number = 1;
        } else if (xml.name() == u"table-row" && !sheets.empty()) {
            const int count = repeats(xml, u"number-rows-repeated");
            const QStringList cells = rowCells(xml);
            cellCount += cells.size() * count;
            if (cellCount > maxCells) {
                return tooManyCells(archive.path());
            }
            for (int copy = 0; copy < count && !cells.isEmpty(); ++copy) {
                sheets.back().add({.number = number + copy, .cells = cells});
            }
            number = std::min(number + count, maxRepeats);
        }
    }
    if (xml.hasError()) {
        return archive.damaged(part, xml);
    }
    if (sheets.empty()) {
        return Error{ErrorCode::BadInput, tr("%1 is not a workbook: it has no sheets.").arg(archive.path())};
    }
    return sheets;
}

} // namespace core
