#include "core/extraction/prompts.h"

#include "core/base/files.h"
#include "core/base/json.h"
#include "core/base/text.h"

#include <QRegularExpression>

namespace core {
namespace {

constexpr int maxPromptLength = 100'000;

struct Facts {
    const char* name;
    const char* purpose;
};

constexpr std::array<Facts, allPrompts.size()> facts = {{
    {"marking", QT_TRANSLATE_NOOP("core", "Asks which sentences are specifications.")},
    {"second-look", QT_TRANSLATE_NOOP("core", "Joins the marking prompt for the sentences that no pass marked.")},
    {"conversion", QT_TRANSLATE_NOOP("core", "Asks for the formulas of the marked sentences.")},
    {"repair", QT_TRANSLATE_NOOP("core", "Joins the conversion prompt when the checker has found faults.")},
    {"language", QT_TRANSLATE_NOOP("core", "Describes the formula language to the prompts that ask for formulas.")},
    {"annotation", QT_TRANSLATE_NOOP("core", "Stands in for the marking prompt in the plain baseline.")},
    {"end-to-end",
     QT_TRANSLATE_NOOP("core", "Asks for formulas straight from the document, in the one-step baseline.")},
}};

/// With the blank line after it, which goes if its value is empty.
const QRegularExpression& placeholder()
{
    static const QRegularExpression pattern(uR"(\{\{(\w+)\}\}(\n\n)?)"_s);
    return pattern;
}

QStringList placeholdersIn(const QString& text)
{
    QStringList names;
    for (const auto& match : placeholder().globalMatch(text)) {
        names << match.captured(1);
    }
    return names;
}

Json objectOf(const Json& properties)
{
    Json object{{"type", "object"}, {"properties", properties}, {"additionalProperties", false}};
    for (const auto& property : properties.items()) {
        object["required"].push_back(property.key());
    }
    return object;
}

Json listOf(const Json& properties)
{
    return {{"type", "array"}, {"items", objectOf(properties)}};
}

} // namespace

QString promptName(Prompt prompt)
{
    return QLatin1String(facts.at(size_t(prompt)).name);
}

QString promptPurpose(Prompt prompt)
{
    return tr(facts.at(size_t(prompt)).purpose);
}

QString promptText(Prompt prompt, const Prompts& own)
{
    static const Prompts builtIn = [] {
        Prompts all;
        for (const Prompt each : allPrompts) {
            all[each] = *readTextFile(u":/prompts/%1.txt"_s.arg(promptName(each)));
        }
        return all;
    }();
    return own.value(prompt, builtIn[prompt]);
}

Result<> checkPrompt(Prompt prompt, const QString& text)
{
    if (text.trimmed().isEmpty() || text.size() > maxPromptLength) {
        return Error{ErrorCode::BadInput, tr("A prompt must have from 1 to %L1 characters.").arg(maxPromptLength)};
    }
    const QStringList needed = placeholdersIn(promptText(prompt));
    const QStringList present = placeholdersIn(text);
    for (const QString& name : needed + present) {
        if (!needed.contains(name) || !present.contains(name)) {
            const QString message = needed.contains(name)
                ? tr("The %1 prompt needs {{%2}}, which Countersign fills in.")
                : tr("The %1 prompt has nothing to put in the place of {{%2}}.");
            return Error{ErrorCode::BadInput, message.arg(promptName(prompt), name)};
        }
    }
    return Done{};
}

QString filled(const QString& text, const QMap<QString, QString>& values)
{
    QString result;
    qsizetype from = 0;
    for (const auto& match : placeholder().globalMatch(text)) {
        const QString value = values.value(match.captured(1)).trimmed();
        result
            += text.sliced(from, match.capturedStart() - from) + (value.isEmpty() ? value : value + match.captured(2));
        from = match.capturedEnd();
    }
    return result + text.sliced(from);
}

QByteArray schemaOf(Stage stage)
{
    const Json text{{"type", "string"}};
    const Json number{{"type", "integer"}};
    Json item = stage == Stage::EndToEnd ? Json::object() : Json{{"section-id", number}, {"sentence-id", number}};
    if (!isMarking(stage)) {
        item.update({{"formula", text}, {"atoms", listOf({{"name", text}, {"meaning", text}})}, {"explanation", text}});
        return dumpJson(objectOf({{"specifications", listOf(item)}}));
    }
    item["category"] = text;
    for (const Category category : allCategories) {
        item["category"]["enum"].push_back(categoryName(category));
    }
    // A schema forbids prose before the list, so the reasoning gets a place in it.
    return dumpJson(objectOf({{"reasoning", text}, {"specifications", listOf(item)}}));
}

} // namespace core
