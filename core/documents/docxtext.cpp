#include "core/documents/docxtext.h"

#include "core/base/text.h"
#include "core/documents/cues.h"
#include "core/documents/docxstyles.h"

#include <QRegularExpression>

namespace core::docx {
namespace {

/// A drawing is stored twice, the second time for older programs.
void findBoxes(const XmlNode& node, Text& text)
{
    for (const XmlNode& child : node.children) {
        if (child.name == "txbxContent") {
            text.boxes.push_back(&child);
        } else if (child.name != "Fallback") {
            findBoxes(child, text);
        }
    }
}

QString charactersOf(const XmlNode& part)
{
    if (part.name == "t") {
        return part.content();
    }
    if (part.name == "sym") {
        const QChar code(part.attribute("char").toUShort(nullptr, 16));
        return part.attribute("font") == "Symbol"_L1 ? cues::fromSymbolFont(code) : (code.row() == 0xF0 ? u'•' : code);
    }
    if (part.name == "noBreakHyphen") {
        return u"-"_s;
    }
    return part.name == "tab" || part.name == "ptab" || part.name == "br" || part.name == "cr" ? u" "_s : QString();
}

} // namespace

void TextReader::read(const XmlNode& paragraph, Text& text)
{
    for (const XmlNode& child : paragraph.children) {
        const std::string& name = child.name;
        if (name == "r") {
            readRun(child, text);
        } else if (name == "d" || name == "num" || name == "den") { // Of an equation.
            const qsizetype begin = (text.text += name == "den" ? "/"_L1 : ""_L1).size();
            read(child, text);
            if (name == "d" || !std::all_of(text.text.cbegin() + begin, text.text.cend(), [](QChar c) {
                    return c.isLetterOrNumber();
                })) {
                text.text.insert(begin, u'(').append(u')');
            }
        } else if (name != "del" && name != "moveFrom" && name != "Fallback" && !name.ends_with("Pr")) {
            text.text += name == "sup" ? "^"_L1 : ""_L1;
            read(child, text);
        }
    }
}

void TextReader::readRun(const XmlNode& run, Text& text)
{
    const XmlNode& properties = run["rPr"];
    // Tools that trace requirements put their ids in front as hidden text.
    static const QRegularExpression id(uR"(^\p{Lu}[\w.-]*\d $)"_s);
    const bool hidden = (isOn(properties["vanish"]) && !(text.text.isEmpty() && run["t"].content().contains(id)))
        || isOn(properties["strike"]) || isOn(properties["dstrike"]);
    for (const XmlNode& part : run.children) {
        if (part.name == "fldChar") {
            const QString type = part.attribute("fldCharType");
            if (type == "begin"_L1) {
                m_fields.push_back(!m_fields.empty() && m_fields.back());
            } else if (type == "end"_L1 && !m_fields.empty()) {
                m_fields.pop_back();
            }
        } else if (part.name == "instrText" && !m_fields.empty()) {
            const QString command = part.content().trimmed().section(u' ', 0, 0);
            m_fields.back() = m_fields.back() || command == "TOC"_L1 || command == "INDEX"_L1;
        } else if (part.name == "drawing" || part.name == "pict" || part.name == "AlternateContent") {
            findBoxes(part, text);
        } else if (!hidden) {
            addCharacters(part, properties, text);
        }
    }
}

void TextReader::addCharacters(const XmlNode& part, const XmlNode& properties, Text& text) const
{
    QString characters = charactersOf(part);
    if (!QStringView(characters).trimmed().isEmpty()) {
        (isOn(properties["b"]) ? text.anyBold : text.anyPlain) = true;
        text.generated |= !m_fields.empty() && m_fields.back();
        const bool raised = properties["vertAlign"].attribute("val") == "superscript"_L1;
        if (raised && !text.text.isEmpty() && (characters.front().isDigit() || characters.front() == u'-')
            && !text.text.endsWith("^-"_L1)) {
            text.text += u'^';
        }
    }
    for (QChar& character : characters) {
        character = character.row() == 0xF0 ? cues::fromSymbolFont(character) : (character == u'\n' ? u' ' : character);
    }
    text.text += characters;
}

} // namespace core::docx
