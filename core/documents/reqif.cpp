#include "core/documents/reqif.h"

#include "core/base/text.h"
#include "core/documents/html.h"
#include "core/documents/xml.h"
#include "core/tables/zip.h"

#include <QHash>

namespace core {
namespace {

void writeXhtml(const XmlNode& parent, ReqifValue& value)
{
    for (const XmlNode& node : parent.children) {
        if (!node) {
            const QString text = QString::fromStdString(node.text).replace(u'\n', u' ');
            value.text += text;
            value.xhtml += text.toHtmlEscaped().toUtf8();
            continue;
        }
        const QByteArray name = QByteArray::fromStdString(node.name);
        const html::Role role = html::roleOfTag('<' + name + '>');
        const auto lineBreak = role == html::Role::Block || role == html::Role::Space ? "\n"_L1 : ""_L1;
        if ((role != html::Role::Hidden || name == "pre") && !node.attribute("style").contains("line-through"_L1)) {
            value.text += value.text.endsWith(u'\n') ? ""_L1 : lineBreak;
            value.xhtml += '<' + name + '>';
            writeXhtml(node, value);
            value.xhtml += role == html::Role::Space ? QByteArray() : "</" + name + '>';
            value.text += value.text.endsWith(u'\n') ? ""_L1 : lineBreak;
        }
    }
}

class ReqifParser {
public:
    Result<> read(const QByteArray& bytes)
    {
        const auto root
            = parseXml(bytes, [this](const XmlNode& element, const XmlNode& parent) { return take(element, parent); });
        if (root && root->name != "REQ-IF") {
            return Error{ErrorCode::BadInput,
                         tr("It is not ReqIF: its XML starts with <%1>.").arg(QString::fromStdString(root->name))};
        }
        return root ? Result<>(Done{}) : root.error();
    }

    Reqif finish()
    {
        QHash<QString, size_t> indexes;
        for (size_t index = 0; index < m_objects.size(); ++index) {
            indexes.insert(m_objects[index].identifier, index);
            for (ReqifValue& value : m_objects[index].values) {
                value.name = m_names.value(value.name, value.name);
            }
        }
        for (const auto& [object, value, references] : m_choices) {
            QStringList names;
            std::ranges::transform(references, std::back_inserter(names),
                                   [&](const QString& id) { return m_names.value(id, id); });
            m_objects[object].values[value].text = names.join(", "_L1);
        }
        std::vector<bool> placed(m_objects.size());
        for (const Place& place : m_places) {
            if (const auto found = indexes.constFind(place.object); found != indexes.constEnd() && !placed[*found]) {
                placed[*found] = true;
                ReqifObject& object = m_reqif.objects.emplace_back(std::move(m_objects[*found]));
                object.depth = place.depth;
                object.specification = place.specification;
            }
        }
        for (size_t index = 0; index < m_objects.size(); ++index) {
            if (!placed[index] && indexes.value(m_objects[index].identifier) == index) {
                m_reqif.objects.push_back(std::move(m_objects[index]));
            }
        }
        return std::move(m_reqif);
    }

private:
    struct Place {
        QString object;
        int depth = 0;
        int specification = 0;
    };

    bool take(const XmlNode& element, const XmlNode& parent)
    {
        if (element.name == "SPEC-OBJECT") {
            addObject(element);
        } else if (element.name == "SPECIFICATION") {
            addChildren(element, 0);
            m_reqif.specifications << element.attribute("LONG-NAME");
        } else if (parent.name == "SPEC-ATTRIBUTES" || element.name == "ENUM-VALUE") {
            if (const QString name = element.attribute("LONG-NAME"); !name.isEmpty()) {
                m_names.insert(element.attribute("IDENTIFIER"), name);
            }
        } else if (element.name == "TITLE" && m_reqif.title.isEmpty()) {
            m_reqif.title = element.content().simplified();
        } else {
            return element.name == "SPEC-RELATION";
        }
        return true;
    }

    void addObject(const XmlNode& element)
    {
        ReqifObject object{element.attribute("IDENTIFIER"), element.attribute("LONG-NAME"), element.line};
        for (const XmlNode& node : element["VALUES"].children) {
            if (!node) {
                continue;
            }
            ReqifValue value{node["DEFINITION"].content().trimmed(), node.attribute("THE-VALUE")};
            if (node["THE-VALUE"]) {
                writeXhtml(node["THE-VALUE"], value);
                value.text = value.text.trimmed();
            }
            QStringList references;
            for (const XmlNode& reference : node["VALUES"].children) {
                if (reference) {
                    references << reference.content().trimmed();
                }
            }
            if (!references.isEmpty()) {
                m_choices.emplace_back(m_objects.size(), object.values.size(), references);
            }
            object.values.push_back(std::move(value));
        }
        m_objects.push_back(std::move(object));
    }

    void addChildren(const XmlNode& parent, int depth)
    {
        for (const XmlNode& child : parent["CHILDREN"].children) {
            if (child) {
                m_places.push_back({child["OBJECT"].content().trimmed(), depth, int(m_reqif.specifications.size())});
                addChildren(child, depth + 1);
            }
        }
    }

    Reqif m_reqif;
    std::vector<ReqifObject> m_objects;
    std::vector<Place> m_places;
    QHash<QString, QString> m_names; ///< Of attributes and of enumerations' values, by identifier.
    std::vector<std::tuple<size_t, size_t, QStringList>> m_choices; ///< An object, its value, and what that refers to.
};

Result<> readArchive(const QByteArray& bytes, const QString& path, ReqifParser& parser)
{
    auto archive = ZipArchive::open(bytes, path);
    if (!archive) {
        return archive.error();
    }
    QStringList names = archive->names();
    names.removeIf([](const QString& name) {
        return !name.endsWith(".reqif"_L1, Qt::CaseInsensitive) || name.startsWith("__MACOSX/"_L1);
    });
    if (names.isEmpty()) {
        return Error{ErrorCode::BadInput, tr("The archive holds no .reqif file.")};
    }
    for (const QString& name : std::as_const(names)) {
        const auto entry = archive->read(name);
        if (auto read = entry ? parser.read(*entry) : entry.error(); !read) {
            return read;
        }
    }
    return Done{};
}

} // namespace

QString ReqifObject::text(QStringView attribute) const
{
    const auto found = std::ranges::find_if(
        values, [&](const ReqifValue& value) { return attribute.compare(value.name, Qt::CaseInsensitive) == 0; });
    return found == values.end() ? QString() : found->text;
}

Result<Reqif> parseReqif(const QByteArray& bytes, const QString& path)
{
    ReqifParser parser;
    if (const auto read = bytes.startsWith("PK") ? readArchive(bytes, path, parser) : parser.read(bytes); !read) {
        return read.error();
    }
    return parser.finish();
}

} // namespace core
