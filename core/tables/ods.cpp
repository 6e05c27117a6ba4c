// OpenDocument spreadsheets (ODF 1.3, part 3, section 9). Debian 12's liborcus keeps only a cell's last paragraph,
// and miscounts covered cells.

#include "core/base/text.h"
#include "core/tables/formats.h"
#include "core/tables/xmlreader.h"
#include "core/tables/zip.h"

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

int repeats(const XmlReader& xml, QStringView name, int most = maxRepeats)
{
    return std::clamp(attribute(xml.attributes(), name).toInt(), 1, most);
}

/// The paragraphs of the cell that the reader is at, a line each, without its comments and drawings. It stops beyond
/// maxCellText.
QString paragraphs(XmlReader& xml)
{
    QString text;
    for (int depth = 1; depth > 0 && !xml.atEnd() && text.size() <= maxCellText + 1;) {
        const auto token = xml.readNext();
        const bool starts = token == QXmlStreamReader::StartElement;
        if (token == QXmlStreamReader::EndElement) {
            --depth;
        } else if (token == QXmlStreamReader::Characters && depth > 1) {
            text += xml.text();
        } else if (starts && depth == 1 && xml.name() != u"p" && xml.name() != u"h") {
            xml.skipCurrentElement();
        } else if (starts) {
            if (++depth == 2 || xml.name() == u"line-break") {
                text += u'\n';
            } else if (xml.name() == u"s") {
                text.resize(text.size() + repeats(xml, u"c", maxSpaces), u' ');
            } else if (xml.name() == u"tab") {
                text += u'\t';
            }
        }
    }
    return std::move(text.remove(0, 1));
}

/// A number, date or truth value is taken as stored, since what is shown depends on the writer's language.
QString cellText(XmlReader& xml)
{
    const QXmlStreamAttributes attributes = xml.attributes();
    QString shown = paragraphs(xml);
    for (const QStringView name : {u"value", u"date-value", u"string-value"}) {
        if (const QStringView stored = attribute(attributes, name); !stored.isEmpty()) {
            return stored.toString();
        }
    }
    const QStringView truth = attribute(attributes, u"boolean-value");
    return truth.isEmpty() ? shown : truth.toString().toUpper();
}

struct Row {
    QStringList cells; ///< Up to the last with text.
    qsizetype characters = 0;
};

/// The row that the reader is at. It stops beyond maxCells or maxCellText.
Row readRow(XmlReader& xml)
{
    Row row;
    qsizetype column = 0;
    while (row.cells.size() <= maxCells && row.characters <= maxCellText && xml.readNextStartElement()) {
        const int count = repeats(xml, u"number-columns-repeated");
        if (const QString text = cellText(xml); !text.isEmpty()) {
            row.cells.resize(std::min(column, maxCells + 1));
            row.cells.resize(std::min(column + count, maxCells + 1), text);
            row.characters = std::min(row.characters + text.size() * count, maxCellText + 1);
        }
        column += count;
    }
    return row;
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
    qsizetype characters = 0;
    int number = 1;
    XmlReader xml(*bytes);
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement) {
            continue;
        }
        if (xml.name() == u"table") {
            sheets.push_back({.name = attribute(xml.attributes(), u"name").toString()});
            number = 1;
        } else if (xml.name() == u"table-row" && !sheets.empty()) {
            const int count = repeats(xml, u"number-rows-repeated");
            const Row row = readRow(xml);
            cellCount += row.cells.size() * count;
            characters += row.characters * count;
            if (cellCount > maxCells || characters > maxCellText) {
                return cellCount > maxCells ? tooManyCells(archive.path()) : tooMuchText(archive.path());
            }
            for (int copy = 0; copy < count && !row.cells.isEmpty(); ++copy) {
                sheets.back().add({.number = number + copy, .cells = row.cells});
            }
            number = std::min(number + count, maxRepeats);
        }
    }
    if (xml.hasError()) {
        return archive.damaged(part, xml);
    }
    if (sheets.empty()) {
        return noSheets(archive.path());
    }
    return sheets;
}

} // namespace core
