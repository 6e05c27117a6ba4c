#include "core/documents/xml.h"

#include "core/base/text.h"
#include "core/tables/xmlreader.h"

#include <expat.h>

namespace core {
namespace {

constexpr size_t maxHeldNodes = 3'000'000;

std::string_view localName(std::string_view name)
{
    return name.substr(name.find(':') + 1);
}

class Parser {
public:
    explicit Parser(const XmlTaker& take)
        : m_take(take)
    {
        XML_SetUserData(m_parser.get(), this);
        XML_SetElementHandler(
            m_parser.get(),
            [](void* self, const char* name, const char** attributes) { of(self).start(name, attributes); },
            [](void* self, const char*) { of(self).end(); });
        XML_SetCharacterDataHandler(m_parser.get(), [](void* self, const char* text, int length) {
            std::vector<XmlNode>& siblings = of(self).m_open.back().children;
            (siblings.empty() || siblings.back() ? siblings.emplace_back() : siblings.back())
                .text.append(text, size_t(length));
        });
        XML_SetStartDoctypeDeclHandler(m_parser.get(), [](void* self, const char*, const char*, const char*, int) {
            of(self).fail(
                {ErrorCode::BadInput, tr("Its XML has a DOCTYPE, which could name other files. Remove that line.")});
        });
    }

    Result<XmlNode> parse(QByteArrayView bytes)
    {
        constexpr qsizetype chunk = 1 << 16;
        do {
            const QByteArrayView piece = bytes.first(std::min(chunk, bytes.size()));
            bytes = bytes.sliced(piece.size());
            if (XML_Parse(m_parser.get(), piece.data(), int(piece.size()), bytes.isEmpty()) != XML_STATUS_OK) {
                return m_error.value_or(
                    Error{ErrorCode::Damaged,
                          tr("It is damaged: line %1 of its XML is wrong (%2).")
                              .arg(XML_GetCurrentLineNumber(m_parser.get()))
                              .arg(QLatin1String(XML_ErrorString(XML_GetErrorCode(m_parser.get()))))});
            }
        } while (!bytes.isEmpty());
        return m_open.front().children.empty() ? XmlNode() : std::move(m_open.front().children.front());
    }

private:
    static Parser& of(void* self) { return *static_cast<Parser*>(self); }

    void fail(Error error)
    {
        m_error = std::move(error);
        XML_StopParser(m_parser.get(), XML_FALSE);
    }

    void start(const char* name, const char** attributes)
    {
        m_heldBefore.push_back(m_held++);
        XmlNode& node = m_open.emplace_back();
        node.name = localName(name);
        node.line = int(XML_GetCurrentLineNumber(m_parser.get()));
        for (; *attributes; attributes += 2) {
            node.attributes.emplace_back(localName(attributes[0]), attributes[1]);
        }
        if (std::ssize(m_open) > maxXmlDepth + 1 || m_held > maxHeldNodes) {
            fail({ErrorCode::TooLarge,
                  tr("Its XML is nested more than %1 deep, or has a part with more than %L2 elements.")
                      .arg(maxXmlDepth)
                      .arg(maxHeldNodes)});
        }
    }

    void end()
    {
        XmlNode& parent = m_open[m_open.size() - 2];
        if (m_take && m_take(m_open.back(), parent)) {
            m_held = m_heldBefore.back();
        } else {
            parent.children.push_back(std::move(m_open.back()));
        }
        m_open.pop_back();
        m_heldBefore.pop_back();
    }

    const XmlTaker& m_take;
    std::unique_ptr<XML_ParserStruct, void (*)(XML_Parser)> m_parser{XML_ParserCreate(nullptr), XML_ParserFree};
    std::vector<XmlNode> m_open = std::vector<XmlNode>(1);
    std::vector<size_t> m_heldBefore;
    size_t m_held = 0;
    std::optional<Error> m_error;
};

} // namespace

const XmlNode& XmlNode::operator[](std::string_view child) const
{
    static const XmlNode none;
    const auto found = std::ranges::find(children, child, &XmlNode::name);
    return found == children.end() ? none : *found;
}

QString XmlNode::attribute(std::string_view key) const
{
    const auto found = std::ranges::find(attributes, key, &std::pair<std::string, std::string>::first);
    return found == attributes.end() ? QString() : QString::fromStdString(found->second);
}

QString XmlNode::content() const
{
    QString all = QString::fromStdString(text);
    for (const XmlNode& child : children) {
        all += child.content();
    }
    return all;
}

Result<XmlNode> parseXml(QByteArrayView bytes, const XmlTaker& take)
{
    return Parser(take).parse(bytes);
}

} // namespace core
