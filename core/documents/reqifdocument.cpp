#include "core/base/text.h"
#include "core/documents/columns.h"
#include "core/documents/cues.h"
#include "core/documents/formats.h"
#include "core/documents/html.h"
#include "core/documents/reqif.h"
#include "core/documents/requirementids.h"

#include <QMap>

namespace core {
namespace {

// The names that the ReqIF Implementation Guide asks tools to use.
constexpr auto textName = "ReqIF.Text"_L1;
constexpr QStringView headingName = u"ReqIF.ChapterName";
constexpr QStringView idName = u"ReqIF.ForeignID";

/// Each type of object may have its own attributes, so the text and the id are looked for in each object.
class ObjectWriter {
public:
    explicit ObjectWriter(const Reqif& reqif)
    {
        QMap<QString, ColumnSurvey> surveys;
        for (const ReqifObject& object : reqif.objects) {
            for (const ReqifValue& value : object.values) {
                surveys[value.name].add(value.text);
            }
        }
        for (const auto [name, survey] : surveys.asKeyValueRange()) {
            if (!survey.samples().isEmpty()) {
                m_offers.push_back({name, survey.samples(), survey.textScore(name)});
                m_textScores.insert(name, name == headingName ? 0 : survey.textScore(name));
                m_idScores.insert(name, name == idName ? std::numeric_limits<double>::max() : survey.idScore(name));
            }
        }
    }

    const std::vector<ColumnOffer>& offers() const { return m_offers; }

    bool hasText() const
    {
        return std::ranges::any_of(m_textScores, [](double score) { return score > 0; });
    }

    /// Takes the text from this attribute alone, if there is one of that name.
    std::optional<QString> choose(const QString& name)
    {
        for (const ColumnOffer& offer : m_offers) {
            if (offer.name.compare(name.trimmed(), Qt::CaseInsensitive) == 0) {
                m_textScores = {{offer.name, 1}};
                return offer.name;
            }
        }
        return std::nullopt;
    }

    void addHeading(const QString& text, int rank, int line)
    {
        m_builder.setRequirement({});
        m_builder.startHeading(std::min(rank, 6));
        m_builder.append(text, line);
        m_builder.endBlock();
    }

    void add(const ReqifObject& object, bool hasChildren)
    {
        m_builder.setPlace(object.identifier);
        const ReqifValue* value = best(object, m_textScores);
        QString heading = value && value->name == headingName ? QString() : object.text(headingName).simplified();
        if (heading.isEmpty() && !value && hasChildren) {
            heading = object.name.isEmpty() ? object.text(u"ReqIF.Name") : object.name;
        }
        if (!cues::demands(heading)) {
            addHeading(std::exchange(heading, {}), object.depth + 2, object.line);
        }
        const ReqifValue* id = best(object, m_idScores);
        m_builder.setRequirement(
            id && id != value ? id->text
                              : (isRequirementId(object.identifier) && object.identifier.size() < 24 ? object.identifier
                                                                                                     : QString()));
        addField(heading, object.line, m_builder);
        if (value && !value->xhtml.isEmpty()) {
            html::read(value->xhtml, object.line, m_builder);
        } else if (value) {
            addField(value->text, object.line, m_builder);
        }
    }

    Document finish() { return m_builder.finish(SourceKind::Objects); }

private:
    static const ReqifValue* best(const ReqifObject& object, const QHash<QString, double>& scores)
    {
        const auto score = [&](const ReqifValue& value) { return value.text.isEmpty() ? 0 : scores.value(value.name); };
        const auto found = std::ranges::max_element(object.values, {}, score);
        return found == object.values.end() || score(*found) == 0 ? nullptr : &*found;
    }

    std::vector<ColumnOffer> m_offers;
    QHash<QString, double> m_textScores;
    QHash<QString, double> m_idScores;
    DocumentBuilder m_builder;
};

} // namespace

Result<Reading> parseRequirementObjects(const QByteArray& bytes, const QString& path, const ReadOptions& options)
{
    const auto reqif = parseReqif(bytes, path);
    if (!reqif) {
        return reqif.error();
    }
    ObjectWriter writer(*reqif);
    auto chosen = writer.choose(options.column.isEmpty() ? textName : options.column);
    if (!chosen && !options.column.isEmpty()) {
        return missingColumn(options.column, writer.offers());
    }
    // Some modules have all their text in the objects' headings.
    if (options.column.isEmpty() && !chosen && !writer.hasText()) {
        chosen = writer.choose(headingName.toString());
    }
    int specification = -1;
    for (auto object = reqif->objects.begin(); object != reqif->objects.end(); ++object) {
        if (std::exchange(specification, object->specification) != object->specification
            && object->specification >= 0) {
            writer.addHeading(reqif->specifications[specification], 1, object->line);
        }
        if (object->text(u"ReqIF.ForeignDeleted") != "true"_L1) {
            writer.add(*object, object + 1 != reqif->objects.end() && (object + 1)->depth > object->depth);
        }
    }
    Reading reading{writer.finish()};
    reading.document.column = chosen.value_or(QString());
    if (reading.document.title.isEmpty() || reqif->specifications.size() > 1) {
        reading.document.title = reqif->title;
    }
    return reading;
}

} // namespace core
