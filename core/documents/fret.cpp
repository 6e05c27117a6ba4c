#include "core/base/json.h"
#include "core/base/text.h"
#include "core/documents/builder.h"
#include "core/documents/formats.h"

namespace core {

bool isFretJson(const QString& json)
{
    return json.contains("\"fulltext\""_L1) && json.contains("\"reqid\""_L1);
}

Result<Document> parseFret(const QString& json)
{
    const auto root = parseJson(json.toUtf8());
    if (!root) {
        return Error{root.error().code, tr("It is not valid JSON: %1.").arg(root.error().message)};
    }
    DocumentBuilder builder;
    // The JSON library keeps no positions.
    qsizetype at = 0;
    int line = 1;
    for (const Json& requirement : elements(root->is_array() ? *root : member(*root, "requirements"))) {
        if (const qsizetype next = requirement.contains("fulltext") ? json.indexOf("\"fulltext\""_L1, at + 1) : -1;
            next >= 0) {
            line += int(QStringView(json).sliced(at, next - at).count(u'\n'));
            at = next;
        }
        builder.setRequirement(textOf(requirement, "reqid"));
        builder.append(textOf(requirement, "fulltext").simplified(), line, DocumentBuilder::Text::Code);
        builder.endBlock();
        builder.setNote(u"Rationale"_s);
        builder.append(textOf(requirement, "rationale").simplified(), line);
        builder.endBlock();
        builder.setNote({});
    }
    return builder.finish();
}

} // namespace core
