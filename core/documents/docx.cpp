#include "core/base/text.h"
#include "core/documents/builder.h"
#include "core/documents/cues.h"
#include "core/documents/docxstyles.h"
#include "core/documents/docxtext.h"
#include "core/documents/formats.h"

#include "core/tables/zip.h"

#include <QDir>
#include <QRegularExpression>

namespace core {
namespace {

using namespace docx;

/// The rows of a table or the cells of a row, which content controls may wrap.
void collect(const XmlNode& node, std::string_view name, std::vector<const XmlNode*>& found)
{
    for (const XmlNode& child : node.children) {
        if (child.name == name) {
            found.push_back(&child);
        } else if (child.name == "sdt" || child.name == "sdtContent" || child.name == "customXml") {
            collect(child, name, found);
        }
    }
}

std::vector<const XmlNode*> partsOf(const XmlNode& node, std::string_view name)
{
    std::vector<const XmlNode*> found;
    collect(node, name, found);
    return found;
}

class DocxReader {
public:
    DocxReader(const XmlNode& styles, const XmlNode& numbering)
        : m_styles(styles)
        , m_numbering(numbering)
    {
    }

    void read(const XmlNode& block)
    {
        if (block.name == "p") {
            readParagraph(block);
        } else if (block.name == "tbl") {
            readTable(block);
        } else if (block.name != "del" && block.name != "moveFrom" && block.name != "Fallback"
                   && block["sdtPr"]["docPartObj"]["docPartGallery"].attribute("val") != "Table of Contents"_L1) {
            for (const XmlNode& child : block.children) {
                read(child);
            }
        }
    }

    /// They get a heading, since they belong to none of the document's own sections.
    void readNotes(const XmlNode& notes, const QString& title)
    {
        bool first = true;
        for (const XmlNode* note : partsOf(notes, notes.name == "footnotes" ? "footnote" : "endnote")) {
            if (!note->content().trimmed().isEmpty()) {
                if (std::exchange(first, false)) {
                    addHeading(title, 1);
                }
                read(*note);
            }
        }
    }

    Document finish() { return m_builder.finish(SourceKind::Paragraphs); }

private:
    void readParagraph(const XmlNode& paragraph)
    {
        m_reader.read(paragraph, m_text);
        const std::vector<const XmlNode*> boxes = std::exchange(m_text.boxes, {});
        const XmlNode& mark = paragraph["pPr"]["rPr"];
        if (!mark["del"] && !mark["moveFrom"]) { // Otherwise it runs on into the next.
            addParagraph(std::exchange(m_text, {}), m_styles.of(paragraph["pPr"]));
        }
        // Many boxes are a diagram, whose labels say nothing by themselves.
        for (const XmlNode* box : boxes) {
            if (boxes.size() <= 3 || box->content().simplified().count(u' ') > 3 || cues::demands(box->content())) {
                read(*box);
            }
        }
    }

    void addParagraph(const Text& paragraph, const Style& style)
    {
        const Number number = style.list > 0 ? m_numbering.next(style.list, style.level) : Number();
        const QString text = paragraph.text.simplified();
        static const QRegularExpression idShape(uR"(\d\.\d|\p{L}.*\d)"_s);
        const bool isId = number.text.contains(idShape);
        if ((text.isEmpty() && !(isId && style.rank == 0)) || style.generated || paragraph.generated) {
            return;
        }
        ++m_count;
        const QString numbered = number.text.isEmpty() ? text : number.text + u' ' + text;
        if (const int rank = rankOf(paragraph, text, style); rank > 0) {
            addHeading(numbered, rank);
            return;
        }
        const cues::ListMarker typed
            = style.list > 0 || m_builder.inRow() ? cues::ListMarker() : cues::listMarker(text);
        const bool isItem = (style.list > 0 && !isId) || typed.length > 0;
        setDepth(isItem ? std::min(style.level, 8) + 1 : 0);
        if (isItem) {
            m_builder.startItem(number.value + typed.number);
        }
        m_builder.append(isId ? QStringView(numbered) : QStringView(text).sliced(typed.length), m_count);
        m_builder.endBlock();
    }

    /// Requirements are often written in a heading's style for the sake of its numbers, and headings merely in bold.
    int rankOf(const Text& paragraph, const QString& text, const Style& style) const
    {
        constexpr int lowest = 6;
        if (m_builder.inRow() || text.isEmpty()) {
            return 0;
        }
        if (style.rank > 0) {
            const bool isProse
                = cues::demands(text) || (endsSentence(text) && !text.endsWith(u'?') && text.count(u' ') > 5);
            return isProse ? 0 : std::min(style.rank, lowest);
        }
        const bool bold = style.bold || (paragraph.anyBold && !paragraph.anyPlain);
        if (!bold || style.list > 0 || m_tables > 0 || text.count(u' ') > 8 || !cues::mayBeHeading(text)) {
            return 0;
        }
        const int depth = cues::depthOfNumber(text);
        return depth > 1 ? std::min(depth, lowest) : 4;
    }

    void addHeading(const QString& text, int rank)
    {
        setDepth(0);
        m_builder.startHeading(rank);
        m_builder.append(text, m_count);
        m_builder.endBlock();
    }

    void setDepth(int depth)
    {
        for (; m_depth < depth; ++m_depth) {
            m_builder.enterList();
        }
        for (; m_depth > depth; --m_depth) {
            m_builder.leaveList();
        }
    }

    /// A cell with lists, tables or many paragraphs is read as what it holds, since a row is a single line.
    bool isRich(const XmlNode* cell) const
    {
        const auto paragraphs = partsOf(*cell, "p");
        const auto filled = std::ranges::count_if(paragraphs, [](const XmlNode* p) { return bool((*p)["r"]); });
        return (*cell)["tbl"] || filled > 3 || (filled > 1 && std::ranges::any_of(paragraphs, [&](const XmlNode* p) {
                                                    return m_styles.of((*p)["pPr"]).list > 0;
                                                }));
    }

    bool isHeader(const XmlNode& row, bool isFirst) const
    {
        const auto isBold = [&](const XmlNode* cell) {
            const XmlNode& paragraph = (*cell)["p"];
            return !paragraph["r"] || isOn(paragraph["r"]["rPr"]["b"]) || m_styles.of(paragraph["pPr"]).bold;
        };
        return (isOn(row["trPr"]["tblHeader"]) || (isFirst && std::ranges::all_of(partsOf(row, "tc"), isBold)))
            && !cues::demands(row.content());
    }

    void readTable(const XmlNode& table)
    {
        ++m_tables;
        const auto rows = partsOf(table, "tr");
        for (const XmlNode* row : rows) {
            if ((*row)["trPr"]["del"]) {
                continue;
            }
            const auto cells = partsOf(*row, "tc");
            setDepth(0);
            if (m_builder.inRow() || cells.size() == 1
                || std::ranges::any_of(cells, std::bind_front(&DocxReader::isRich, this))) {
                read(*row);
                continue;
            }
            m_builder.startRow(isHeader(*row, row == rows.front() && rows.size() > 1) ? BlockKind::TableHeader
                                                                                      : BlockKind::TableRow);
            for (const XmlNode* cell : cells) {
                m_builder.startCell();
                read(*cell);
            }
            setDepth(0);
            m_builder.endRow();
        }
        --m_tables;
    }

    Styles m_styles;
    Numbering m_numbering;
    TextReader m_reader;
    Text m_text;
    DocumentBuilder m_builder;
    int m_count = 0;
    int m_depth = 0;
    int m_tables = 0;
};

/// A part that is not there is empty.
Result<XmlNode> readPart(ZipArchive& archive, const QString& name, const XmlTaker& take = {})
{
    if (!archive.contains(name)) {
        return XmlNode();
    }
    const auto bytes = archive.read(name);
    return bytes ? parseXml(*bytes, take) : bytes.error();
}

/// The parts of the archive that a part refers to, by the last word of their type.
Result<QHash<QString, QString>> relationsOf(ZipArchive& archive, const QString& part)
{
    const QString folder = part.left(part.lastIndexOf(u'/') + 1);
    const auto relations = readPart(archive, folder + "_rels/"_L1 + part.sliced(folder.size()) + ".rels"_L1);
    if (!relations) {
        return relations.error();
    }
    QHash<QString, QString> targets;
    for (const XmlNode& each : relations->children) {
        const QString target = each.attribute("Target");
        targets.insert(each.attribute("Type").section(u'/', -1),
                       QDir::cleanPath(target.startsWith(u'/') ? target.sliced(1) : folder + target));
    }
    return targets;
}

} // namespace

Result<Document> parseDocx(const QByteArray& bytes, const QString& path)
{
    auto archive = ZipArchive::open(bytes, path);
    const auto package = archive ? relationsOf(*archive, {}) : archive.error();
    if (!package) {
        return package.error();
    }
    const QString main = package->value(u"officeDocument"_s);
    if (main.isEmpty() || !archive->contains(main)) {
        return Error{ErrorCode::Damaged, tr("It is damaged, or is not a Word document: it has no main part.")};
    }
    const auto related = relationsOf(*archive, main);
    const auto part
        = [&](const QString& type) { return related ? readPart(*archive, related->value(type)) : related.error(); };
    const auto styles = part(u"styles"_s);
    const auto numbering = styles ? part(u"numbering"_s) : styles.error();
    if (!numbering) {
        return numbering.error();
    }
    DocxReader reader(*styles, *numbering);
    const auto body = readPart(*archive, main, [&](const XmlNode& element, const XmlNode& parent) {
        if (parent.name == "body") {
            reader.read(element);
        }
        return parent.name == "body";
    });
    if (!body) {
        return body.error();
    }
    for (const auto& [type, title] :
         {std::pair(u"footnotes"_s, u"Footnotes"_s), std::pair(u"endnotes"_s, u"Endnotes"_s)}) {
        const auto notes = part(type);
        if (!notes) {
            return notes.error();
        }
        reader.readNotes(*notes, title);
    }
    Document document = reader.finish();
    if (document.blocks.empty() && !archive->names().filter(u"media/"_s).isEmpty()) {
        return Error{
            ErrorCode::BadInput,
            tr("It is scanned, or holds only pictures. Run text recognition (OCR) on it, and add the result.")};
    }
    return document;
}

} // namespace core
