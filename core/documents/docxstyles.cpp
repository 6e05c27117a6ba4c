#include "core/documents/docxstyles.h"

#include "core/base/text.h"

#include <QRegularExpression>

namespace core::docx {
namespace {

int valueOf(const XmlNode& property)
{
    return std::clamp(property.attribute("val").toInt(), 0, 1'000'000'000);
}

void applyProperties(const XmlNode& properties, Style& style)
{
    constexpr int bodyText = 9;
    if (const XmlNode& outline = properties["outlineLvl"]) {
        style.rank = valueOf(outline) < bodyText ? valueOf(outline) + 1 : 0;
    }
    if (const XmlNode& list = properties["numPr"]["numId"]) {
        style.list = valueOf(list);
    }
    if (const XmlNode& level = properties["numPr"]["ilvl"]) {
        style.level = valueOf(level);
    }
}

/// Built-in styles have English names in every language. People name their own "Head 2" or "HDR 1.1".
void applyDefinition(const XmlNode& definition, Style& style)
{
    static const QRegularExpression generated(
        uR"(^(?:toc ?(?:\d|heading)|index ?(?:\d|heading)|table of figures|contents (?:\d|heading)))"_s);
    static const QRegularExpression heading(
        uR"(^(?:title$|(?:h|hdr|head|heading|überschrift|标题)[ _]?(\d)((?:\.[1-9])*)))"_s);
    const QString name = definition["name"].attribute("val").toLower();
    style.generated = name.contains(generated);
    if (const auto match = heading.match(name); match.hasMatch()) {
        style.rank = std::max(match.capturedView(1).toInt(), 1) + int(match.capturedView(2).count(u'.'));
    }
    if (const XmlNode& bold = definition["rPr"]["b"]) {
        style.bold = isOn(bold);
    }
    applyProperties(definition["pPr"], style);
}

QString roman(int value)
{
    static constexpr std::array<QStringView, 10> ones
        = {u"", u"i", u"ii", u"iii", u"iv", u"v", u"vi", u"vii", u"viii", u"ix"};
    return value < 40 ? QString(value / 10, u'x') + ones.at(size_t(value % 10)).toString() : QString::number(value);
}

QString spelled(int value, const QString& format)
{
    constexpr int letters = 26;
    if (format.endsWith("Letter"_L1) || format.endsWith("Roman"_L1)) {
        const QString lower
            = format.endsWith("Roman"_L1) ? roman(value) : QChar(u'a' + (value + letters - 1) % letters);
        return format.startsWith("upper"_L1) ? lower.toUpper() : lower;
    }
    return QString::number(value).rightJustified(format == "decimalZero"_L1 ? 2 : 1, u'0');
}

} // namespace

bool isOn(const XmlNode& property)
{
    const QString value = property.attribute("val");
    return property && value != "0"_L1 && value != "false"_L1 && value != "off"_L1;
}

Styles::Styles(const XmlNode& styles)
{
    QHash<QString, const XmlNode*> definitions;
    for (const XmlNode& each : styles.children) {
        if (each.attribute("type") == "paragraph"_L1) {
            definitions.insert(each.attribute("styleId"), &each);
        }
    }
    for (const auto [id, definition] : definitions.asKeyValueRange()) {
        constexpr qsizetype longestLineage = 20; // It may be a circle.
        QList<const XmlNode*> lineage;
        for (const XmlNode* each = definition; each && lineage.size() < longestLineage;
             each = definitions.value((*each)["basedOn"].attribute("val"))) {
            lineage.prepend(each);
        }
        for (const XmlNode* each : std::as_const(lineage)) {
            applyDefinition(*each, m_styles[id]);
        }
    }
}

Style Styles::of(const XmlNode& paragraphProperties) const
{
    Style style = m_styles.value(paragraphProperties["pStyle"].attribute("val"));
    applyProperties(paragraphProperties, style);
    return style;
}

Numbering::Numbering(const XmlNode& numbering)
{
    for (const XmlNode& each : numbering.children) {
        const int list = each.attribute("numId").toInt();
        if (each.name == "num") {
            m_lists[list].definition = each["abstractNumId"].attribute("val");
        }
        for (const XmlNode& part : each.children) {
            const int level = std::clamp(part.attribute("ilvl").toInt(), 0, levels - 1);
            if (part.name == "lvl") {
                const XmlNode& format
                    = part["numFmt"] ? part["numFmt"] : part["AlternateContent"]["Fallback"]["numFmt"];
                m_definitions[each.attribute("abstractNumId")].at(size_t(level))
                    = {format.attribute("val"), part["lvlText"].attribute("val").left(100), valueOf(part["start"])};
            } else if (part["startOverride"]) {
                m_lists[list].restarts.insert(level, valueOf(part["startOverride"]));
            }
        }
    }
}

Number Numbering::next(int list, int level)
{
    level = std::min(level, levels - 1);
    List& instance = m_lists[list];
    auto& all = m_definitions[instance.definition];
    Level& own = all.at(size_t(level));
    own.value = instance.restarts.value(level, own.value ? *own.value + 1 : own.start);
    instance.restarts.remove(level);
    if (own.format == "bullet"_L1 || own.format == "none"_L1 || own.format.isEmpty()) {
        return {};
    }
    QString text = own.pattern;
    for (int index = 0; index < levels; ++index) {
        Level& each = all.at(size_t(index));
        each.value = index > level ? std::nullopt : each.value;
        text.replace(u'%' + QString::number(index + 1), spelled(each.value.value_or(each.start), each.format));
    }
    return {text.simplified(), *own.value};
}

} // namespace core::docx
