#include "core/documents/reader.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/documents/formats.h"
#include "core/documents/studyjson.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace core {
namespace {

struct Ending {
    QStringView name;
    DocumentFormat format;
};

constexpr std::array<Ending, 7> endings = {{
    {u"md", DocumentFormat::Markdown},
    {u"markdown", DocumentFormat::Markdown},
    {u"rst", DocumentFormat::ReStructuredText},
    {u"rest", DocumentFormat::ReStructuredText},
    {u"txt", DocumentFormat::PlainText},
    {u"text", DocumentFormat::PlainText},
    {u"json", DocumentFormat::StudyJson},
}};

DocumentFormat formatOfStandardInput(const QString& text)
{
    static const QRegularExpression jsonObject(uR"(^\s*\{\s*")"_s);
    return text.contains(jsonObject) && text.contains("\"sections\""_L1) ? DocumentFormat::StudyJson
                                                                         : DocumentFormat::Markdown;
}

/// Text copied from the web has no-break spaces where markup needs plain ones, as after "#". Indentation stays.
QString withPlainSpaces(QString text)
{
    static const QRegularExpression noBreakSpace(uR"((?<=[^\s\xA0])\xA0)"_s);
    return text.replace(noBreakSpace, u" "_s);
}

Result<Document> parseAs(const QString& text, DocumentFormat format)
{
    switch (format) {
    case DocumentFormat::Markdown: return parseMarkdown(withPlainSpaces(text));
    case DocumentFormat::ReStructuredText: return parseReStructuredText(withPlainSpaces(text));
    case DocumentFormat::PlainText: return parsePlainText(withPlainSpaces(text));
    case DocumentFormat::StudyJson: return parseStudyJson(text);
    }
    Q_UNREACHABLE();
}

} // namespace

Result<Document> readDocument(const QString& path)
{
    const bool isStandardInput = path == "-"_L1;
    const QFileInfo file(path);
    const QString suffix = file.suffix().toLower();
    const auto ending = std::ranges::find(endings, QStringView(suffix), &Ending::name);
    if (!isStandardInput && ending == endings.end()) {
        return Error{ErrorCode::BadInput,
                     tr("Cannot read %1: a document's name must end in one of .%2.")
                         .arg(path, documentEndings().join(", ."_L1))};
    }
    const auto text = readTextFile(path, maxDocumentBytes);
    if (!text) {
        return text.error();
    }
    auto document = parseDocument(*text, isStandardInput ? formatOfStandardInput(*text) : ending->format);
    if (!document) {
        return Error{
            document.error().code,
            tr("Cannot read %1. %2").arg(isStandardInput ? tr("standard input") : path, document.error().message)};
    }
    if (document->title.isEmpty() && !isStandardInput) {
        document->title = file.completeBaseName();
    }
    return document;
}

Result<Document> parseDocument(const QString& text, DocumentFormat format)
{
    auto document = parseAs(text, format);
    if (document && document->sentences.empty()) {
        return Error{ErrorCode::BadInput, tr("It has no sentences. Headings, code and pictures do not count.")};
    }
    return document;
}

QStringList documentEndings()
{
    QStringList names;
    for (const Ending& ending : endings) {
        names << ending.name.toString();
    }
    return names;
}

} // namespace core
