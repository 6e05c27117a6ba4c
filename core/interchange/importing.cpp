#include "core/interchange/importing.h"

#include "core/base/json.h"
#include "core/base/listing.h"
#include "core/base/text.h"
#include "core/documents/studyjson.h"
#include "core/extraction/replyreader.h"
#include "core/interchange/importedpass.h"
#include "core/interchange/placing.h"
#include "core/interchange/sheetrecords.h"
#include "core/review/runs.h"

#include <QFileInfo>

namespace core {
namespace {

int indexOfPart(const ImportFile& file, const QString& name)
{
    const auto found = std::ranges::find_if(file.parts, [&](const ImportPart& part) {
        return part.name.trimmed().compare(name.trimmed(), Qt::CaseInsensitive) == 0;
    });
    return found == file.parts.end() ? -1 : int(found - file.parts.begin());
}

/// Beside a column of formulas and with no verdict, an empty cell says that the row did not become ground truth.
void dropRowsWithoutFormula(std::vector<Record>& records, QStringList& warnings)
{
    const auto lacks
        = [](const Record& record) { return !record.verdict && record.specification.statements().isEmpty(); };
    if (std::ranges::any_of(records, lacks) && !std::ranges::all_of(records, lacks)) {
        warnings << counted(qsizetype(std::erase_if(records, lacks)),
                            tr("%1 row has no formula, and so is not ground truth."),
                            tr("%1 rows have no formula, and so are not ground truth."));
    }
}

/// They are the file's own, or else those that are made of its sheet and left in `made`.
Result<std::span<const Record>> recordsOf(const ImportFile& file, const Party& party, const QString& reviewer,
                                          const ImportChoices& choices, std::vector<Record>& made,
                                          QStringList& warnings)
{
    if (file.notRecords) {
        return *file.notRecords;
    }
    const bool chosen = !choices.part.isEmpty() && !file.parts.front().name.isEmpty();
    const int index = chosen ? indexOfPart(file, choices.part) : suggestedPart(file, party, reviewer);
    if (index < 0) {
        const QString parts = commaList(file.partNames());
        return importError(file.path,
                           chosen ? tr("it has no \"%2\", only %1").arg(parts, choices.part)
                                  : tr("choose one of %1 with --sheet").arg(parts));
    }
    const ImportPart& part = file.parts[size_t(index)];
    if (!part.sheet) {
        return std::span(part.records);
    }
    QStringList own;
    const auto columns = findColumns(*part.sheet, choices.columns);
    auto records = columns ? readSheetRecords(*part.sheet, *columns, own) : columns.error();
    if (!records) {
        return importError(file.path, records.error().message);
    }
    if (records->empty()) {
        own << tr("No row has a sentence.");
    } else if (party.role == Party::Role::GroundTruth) {
        dropRowsWithoutFormula(*records, own);
    }
    for (const QString& warning : std::as_const(own)) {
        warnings << u"%1: %2"_s.arg(file.path, warning);
    }
    made = std::move(*records);
    return std::span<const Record>(made);
}

/// Gathers the files of one import.
class Importer {
public:
    Importer(const View& view, int document, const Party& party, std::stop_token stop)
        : m_view(view)
        , m_document(document == namedDocuments && view.documents().size() == 1 ? 0 : document)
        , m_party(party)
        , m_stop(std::move(stop))
        , m_writer(party.run, u"import"_s)
    {
    }

    Result<> read(const ImportFile& file, const ImportChoices& choices);
    Import finish();

private:
    Placer& placerOf(int document)
    {
        return m_placers.try_emplace(document, m_view.documents()[document].content()).first->second;
    }
    Result<> readReplyFile(const ImportFile& file);
    Result<> place(const Record& record, bool othersAreForeign);

    const View& m_view;
    int m_document;
    Party m_party;
    std::stop_token m_stop;
    RunWriter m_writer;
    std::map<int, Placer> m_placers;
    Import m_import;
    bool m_foundNothing = false;
};

Result<> Importer::read(const ImportFile& file, const ImportChoices& choices)
{
    const Error noDocument = importError(file.path, tr("it does not say which document it is about, so name one"));
    if (m_party.role == Party::Role::Run && file.format == ImportFormat::Reply) {
        return m_document == namedDocuments ? noDocument : readReplyFile(file);
    }
    // An empty file is a pass that found nothing, unless that would withdraw the reviewer's work.
    if (const QStringView text = QStringView(file.text).trimmed(); file.format == ImportFormat::Reply
        && (text.isEmpty() || text == u"[]") && m_party.role == Party::Role::Reviewer && m_document != namedDocuments
        && ownWork(m_view, m_view.documents()[m_document]).empty()) {
        m_foundNothing = true;
        return Done{};
    }
    std::vector<Record> made;
    const auto records = recordsOf(file, m_party, m_view.viewer(), choices, made, m_import.warnings);
    if (!records) {
        return records.error();
    }
    if (m_document == namedDocuments && std::ranges::any_of(*records, &QString::isEmpty, &Record::document)) {
        return noDocument;
    }
    for (auto& [document, placer] : m_placers) {
        placer.beginFile();
    }
    // An export of a whole project holds other documents' records too.
    const bool namesThis = m_document != namedDocuments
        && std::ranges::count(*records, m_view.documents()[m_document].name(), &Record::document) > 0;
    for (const Record& record : *records) {
        if (m_stop.stop_requested()) {
            break;
        }
        if (const auto placed = place(record, namesThis)) {
            ++m_import.imported;
        } else {
            const QString text
                = record.quotes.empty() ? record.formulaOfEachLine().front() : record.quotes.front().text;
            m_import.unmatched << u"%1:%2: %3: %4"_s.arg(file.path, QString::number(record.sourceLine),
                                                         placed.error().message, text.simplified().left(200));
        }
    }
    return Done{};
}

Result<> Importer::readReplyFile(const ImportFile& file)
{
    const DocumentRecord& document = m_view.documents()[m_document];
    Reply reply = readReply(document.content(), placerOf(m_document).matcher(), file.text);
    if (!reply.problem.isEmpty() && reply.offers.empty()) {
        return importError(file.path, reply.problem);
    }
    if (!reply.problem.isEmpty()) {
        m_import.warnings << u"%1: %2"_s.arg(file.path, reply.problem);
    }
    // Our own prompt asks for categories, so a reply without any answered someone else's, with their numbering.
    const bool foreign = reply.stage == Stage::Annotation && !reply.offers.empty()
        && std::ranges::all_of(reply.offers,
                               [](const Specification& offer) { return offer.category == Category::None; });
    if (foreign && !document.source().endsWith(".json"_L1, Qt::CaseInsensitive)) {
        m_import.warnings << tr("Bare ids are read by Countersign's own numbering of this document. If the model was "
                                "shown another split, add that split's JSON as the document instead.");
    }
    // Two runs of a model may answer alike, and are still two votes.
    reply.key = Id::named({QFileInfo(file.path).fileName(), file.text}).toString();
    m_import.change.append(m_writer.reply(m_view, document, reply));
    m_import.imported += int(reply.offers.size());
    for (const QString& item : std::as_const(reply.unmatched)) {
        m_import.unmatched << u"%1: %2"_s.arg(file.path, item);
    }
    return Done{};
}

Result<> Importer::place(const Record& record, bool othersAreForeign)
{
    const auto leaveOut = [](const QString& why) { return Error{ErrorCode::BadInput, why}; };
    const int document = m_document == namedDocuments ? m_view.indexOf(documentId(record.document)) : m_document;
    if (document < 0
        || (othersAreForeign && !record.document.isEmpty() && record.document != m_view.documents()[document].name())) {
        return leaveOut(tr("it belongs to the document %1").arg(record.document));
    }
    const RecordVerdict verdict = record.verdict.value_or(RecordVerdict::Accepted);
    if (verdict == RecordVerdict::Outdated) {
        return leaveOut(tr("it is outdated"));
    }
    if (m_party.role == Party::Role::GroundTruth && verdict != RecordVerdict::Accepted) {
        return leaveOut(tr("it was not accepted"));
    }
    if (m_party.role == Party::Role::Run && verdict == RecordVerdict::Rejected) {
        return leaveOut(tr("it was rejected"));
    }
    if (m_party.role != Party::Role::Run && record.quotes.empty()) {
        return leaveOut(tr("it has no sentence"));
    }
    return placerOf(document).place(record);
}

Import Importer::finish()
{
    const Glossary glossary(m_view);
    for (const auto& [index, placer] : m_placers) {
        const DocumentRecord& document = m_view.documents()[index];
        if (m_party.role == Party::Role::Run) {
            for (const Record& record : placer.specifications()) {
                if (m_stop.stop_requested()) {
                    break;
                }
                m_import.change.append(m_writer.proposal(
                    m_view, document, Proposal{{}, m_party.run, record.id, record.specification, record.suggested}));
            }
        } else if (!placer.specifications().empty() && !m_stop.stop_requested()) {
            m_import.change.append(
                importedPass(m_view, glossary, document, m_party.role, placer.specifications(), m_import.warnings));
        }
    }
    if (m_foundNothing && m_import.imported == 0 && m_import.unmatched.isEmpty()) {
        m_import.change
            = importedPass(m_view, glossary, m_view.documents()[m_document], m_party.role, {}, m_import.warnings);
        m_import.warnings << tr("The file is empty, so the pass is finished with no specification.");
    } else if (m_import.imported == 0 && (!m_import.unmatched.isEmpty() || m_placers.empty())) {
        // Taking a wrong file for a pass that found nothing would withdraw the reviewer's work.
        m_import.change = {};
        m_import.warnings << tr("Nothing fits the document, so nothing is changed.");
    }
    if (const int unsupported = m_writer.counts().unsupported; unsupported > 0) {
        m_import.warnings << counted(unsupported, tr("No sentence supports %1 formula. It is kept without one."),
                                     tr("No sentence supports %1 formulas. They are kept without one."));
    }
    m_import.warnings.removeDuplicates();
    return std::move(m_import);
}

} // namespace

QString Import::summary() const
{
    return tr("%1 imported, %2 unmatched.").arg(imported).arg(unmatched.size());
}

int suggestedPart(const ImportFile& file, const Party& party, const QString& reviewer)
{
    const auto hasAnything = [](const ImportPart& part) {
        return part.sheet ? !part.sheet->rows.empty() && !part.sheet->hidden : !part.records.empty();
    };
    if (const auto count = std::ranges::count_if(file.parts, hasAnything); count < 2) {
        return count == 0 ? 0 : int(std::ranges::find_if(file.parts, hasAnything) - file.parts.begin());
    }
    const std::array names = {party.run, reviewer, u"mtl"_s};
    return indexOfPart(file, names.at(size_t(party.role)));
}

Result<std::vector<ImportFile>> loadImportFiles(const QStringList& paths, std::optional<ImportFormat> format)
{
    std::vector<ImportFile> files;
    for (const QString& path : paths) {
        auto file = loadImportFile(path, format);
        if (!file) {
            return file.error();
        }
        files.push_back(std::move(*file));
    }
    return files;
}

Result<Import> prepareImport(const View& view, int document, const Party& party, std::span<const ImportFile> files,
                             const ImportChoices& choices, const std::stop_token& stop)
{
    if (party.role != Party::Role::GroundTruth) {
        if (const auto named = checkName(party.role == Party::Role::Run ? party.run : view.viewer()); !named) {
            return named.error();
        }
    }
    Importer importer(view, document, party, stop);
    for (const ImportFile& file : files) {
        if (const auto read = importer.read(file, choices); !read) {
            return read.error();
        }
    }
    Import import = importer.finish();
    if (stop.stop_requested()) {
        return Error{ErrorCode::Cancelled, tr("The import was stopped, and nothing was changed.")};
    }
    return import;
}

Result<Import> prepareImport(const View& view, int document, const Party& party, const QStringList& paths)
{
    const auto files = loadImportFiles(paths);
    return files ? prepareImport(view, document, party, *files, {}) : files.error();
}

Result<Document> documentOfPairs(const QString& title, const Party& party, std::span<const ImportFile> files,
                                 const ImportChoices& choices)
{
    if (const auto named = checkName(title); !named) {
        return Error{ErrorCode::BadInput, tr("The new document needs a name. %1").arg(named.error().message)};
    }
    Json sentences = Json::array();
    QSet<QString> seen;
    for (const ImportFile& file : files) {
        QStringList warnings; // The import that follows gives them.
        std::vector<Record> made;
        const auto records = recordsOf(file, party, {}, choices, made, warnings);
        if (!records) {
            return records.error();
        }
        for (const Record& record : *records) {
            for (const Quote& quote : record.quotes) {
                if (const QString text = quote.text.simplified(); !text.isEmpty() && !seen.contains(text)) {
                    seen << text;
                    sentences.push_back(
                        {{"sentence-id", sentences.size()}, {"text", text}, {"line", record.sourceLine}});
                }
            }
        }
    }
    if (sentences.empty()) {
        return Error{ErrorCode::BadInput, tr("There are no sentences to make a document of.")};
    }
    const Json section = {{"section-id", 0}, {"title", title}, {"sentences", std::move(sentences)}};
    return parseStudyJson(QString::fromUtf8(dumpJson({{"title", title}, {"sections", Json::array({section})}})));
}

} // namespace core
