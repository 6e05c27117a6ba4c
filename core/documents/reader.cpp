#include "core/documents/reader.h"

#include "core/base/files.h"
#include "core/base/listing.h"
#include "core/base/text.h"
#include "core/documents/formats.h"
#include "core/documents/studyjson.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QStringDecoder>

#include <span>

namespace core {
namespace {

struct Ending {
    QStringView name;
    DocumentFormat format;
};

constexpr std::array<Ending, 19> endings = {{
    {u"md", DocumentFormat::Markdown},
    {u"markdown", DocumentFormat::Markdown},
    {u"rst", DocumentFormat::ReStructuredText},
    {u"rest", DocumentFormat::ReStructuredText},
    {u"txt", DocumentFormat::PlainText},
    {u"text", DocumentFormat::PlainText},
    {u"json", DocumentFormat::StudyJson},
    {u"pdf", DocumentFormat::Pdf},
    {u"docx", DocumentFormat::Docx},
    {u"html", DocumentFormat::Html},
    {u"htm", DocumentFormat::Html},
    {u"xhtml", DocumentFormat::Html},
    {u"xlsx", DocumentFormat::Table},
    {u"xlsm", DocumentFormat::Table},
    {u"ods", DocumentFormat::Table},
    {u"csv", DocumentFormat::Table},
    {u"tsv", DocumentFormat::Table},
    {u"reqif", DocumentFormat::Reqif},
    {u"reqifz", DocumentFormat::Reqif},
}};

DocumentFormat formatOfStandardInput(const QByteArray& bytes)
{
    static const QRegularExpression json(uR"(^[\s\x{FEFF}]*(?:\[\s*)?\{\s*")"_s);
    static const QRegularExpression html(uR"((?i)^[\s\x{FEFF}]*<(?:!doctype )?html\b)"_s);
    const QString start = QString::fromUtf8(bytes.left(200));
    if (bytes.startsWith("%PDF-")) {
        return DocumentFormat::Pdf;
    }
    if (start.contains(json) && (bytes.contains("\"sections\"") || bytes.contains("\"fulltext\""))) {
        return DocumentFormat::StudyJson;
    }
    return start.contains(html) ? DocumentFormat::Html : DocumentFormat::Markdown;
}

Result<DocumentFormat> formatOf(const QByteArray& bytes, const QString& path)
{
    if (path == "-"_L1) {
        return formatOfStandardInput(bytes);
    }
    const QString suffix = QFileInfo(path).suffix().toLower();
    const auto* ending = std::ranges::find(endings, QStringView(suffix), &Ending::name);
    if (ending == endings.end()) {
        return Error{ErrorCode::BadInput,
                     tr("Cannot read %1: a document's name must end in one of .%2. Save it as one of those.")
                         .arg(path, documentEndings().join(", ."_L1))};
    }
    return ending->format;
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
    case DocumentFormat::Html: return parseHtml(text);
    case DocumentFormat::StudyJson: return isFretJson(text) ? parseFret(text) : parseStudyJson(text);
    default: Q_UNREACHABLE();
    }
}

Result<Reading> asReading(Result<Document> document)
{
    return document ? Result<Reading>({std::move(*document)}) : document.error();
}

Result<Reading> parseAs(const QByteArray& bytes, const QString& path, DocumentFormat format, const ReadOptions& options)
{
    switch (format) {
    case DocumentFormat::Pdf: return parsePdf(bytes, options);
    case DocumentFormat::Docx: return asReading(parseDocx(bytes, path));
    case DocumentFormat::Table: return parseTable(bytes, path, options);
    case DocumentFormat::Reqif: return parseRequirementObjects(bytes, path, options);
    default: break;
    }
    const auto text = decodeDocument(bytes, path);
    return asReading(text ? parseAs(*text, format) : text.error());
}

Error noSentences()
{
    return {ErrorCode::BadInput, tr("It has no sentences. Headings, code and pictures do not count.")};
}

} // namespace

Error missingColumn(const QString& name, const std::vector<ColumnOffer>& columns)
{
    constexpr size_t most = 30;
    QStringList names;
    for (const ColumnOffer& column : std::span(columns).first(std::min(columns.size(), most))) {
        names << column.name;
    }
    const QString problem
        = name.isEmpty() ? tr("No column holds sentences.") : tr("It has no column \"%1\".").arg(name);
    return {ErrorCode::BadInput,
            names.isEmpty() ? problem : problem + u' ' + tr("Its columns are: %1.").arg(commaList(names))};
}

Result<Reading> parseFile(const QByteArray& bytes, const QString& path, const ReadOptions& options)
{
    const auto format = formatOf(bytes, path);
    auto reading = format ? parseAs(bytes, path, *format, options) : format.error();
    if (!reading || reading->document.sentences.empty()) {
        const Error error = reading ? noSentences() : reading.error();
        const QString name = path == "-"_L1 ? tr("standard input") : path;
        // The readers of archives, sheets and encodings name the file themselves.
        return error.message.contains(name) ? error
                                            : Error{error.code, tr("Cannot read %1. %2").arg(name, error.message)};
    }
    if (reading->document.title.isEmpty() && path != "-"_L1) {
        reading->document.title = QFileInfo(path).completeBaseName();
    }
    return reading;
}

Result<QByteArray> readDocumentBytes(const QString& path)
{
    const auto format = formatOf({}, path);
    return format ? readFile(path, maxDocumentBytes) : format.error();
}

Result<Document> readDocument(const QString& path)
{
    const auto bytes = readDocumentBytes(path);
    auto reading = bytes ? parseFile(*bytes, path) : bytes.error();
    return reading ? Result<Document>(std::move(reading->document)) : reading.error();
}

Result<Document> parseDocument(const QString& text, DocumentFormat format)
{
    auto document = parseAs(text, format);
    return document && document->sentences.empty() ? noSentences() : std::move(document);
}

Result<QString> decodeDocument(const QByteArray& bytes, const QString& path)
{
    const auto format = formatOf(bytes, path);
    QStringDecoder declared
        = format && *format == DocumentFormat::Html ? QStringDecoder::decoderForHtml(bytes) : QStringDecoder();
    const bool isOther = declared.isValid() && QLatin1String(declared.name()) != "UTF-8"_L1;
    return decodeText(isOther ? QString(declared(bytes)).toUtf8() : bytes, path);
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
