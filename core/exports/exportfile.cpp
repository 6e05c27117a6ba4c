#include "core/exports/exportfile.h"

#include "core/base/text.h"
#include "core/interchange/statements.h"
#include "core/language/language.h"
#include "core/release/draft.h"

namespace core {
namespace {

using Takes = ExportFormat::Takes;

Error stopped()
{
    return {ErrorCode::Cancelled, tr("The export was stopped, and nothing was written.")};
}

/// Why a format has no room for a record. Empty if it has.
QString obstacle(const Record& record, Takes takes)
{
    if (takes == Takes::AllRecords) {
        return {};
    }
    if (!record.specification.text.isEmpty()) {
        return tr("It is a concept or a strategy, and the format has only formulas.");
    }
    if (record.verdict == RecordVerdict::Outdated) {
        return tr("Its sentence has changed.");
    }
    if (takes != Takes::PlacedRecords && record.verdict != RecordVerdict::Accepted && record.run.isEmpty()) {
        return parseAll(record.specification.formulas) ? tr("It was not accepted.") : tr("It does not parse.");
    }
    return takes != Takes::Formulas && record.quotes.empty() ? tr("It has no sentence.") : QString();
}

/// Other programs read the file, so it is in English. What the user is told about it is not.
Result<Written> inEnglish(const ExportFormat& format, const ExportContent& content)
{
    auto english = [&] {
        const Untranslated untranslated;
        return format.write(content);
    }();
    if (!isTranslated() || (english && english->remarks().isEmpty())) {
        return english;
    }
    auto told = format.write(content);
    if (told && english) {
        told->bytes = english->bytes;
    }
    return told;
}

/// Takes records as they come, and keeps them only for a format that needs them all at once.
class Writer {
public:
    Writer(ExportFormat format, const View& view)
        : m_format(std::move(format))
        , m_glossary(view)
    {
    }

    bool needsTexts() const { return m_format.takes == Takes::PlacedRecords; }
    void addText(const QString& document, const QString& text) { m_content.texts.insert(document, text); }
    void add(std::vector<Record> records);
    Result<ExportFile> finish(QString summary);

private:
    void writeKept();

    ExportFormat m_format;
    Glossary m_glossary;
    ExportContent m_content;
    Written m_unfit;
    Result<Written> m_written = Written{};
    bool m_isEmpty = true;
};

void Writer::add(std::vector<Record> records)
{
    for (Record& record : records) {
        if (const QString reason = obstacle(record, m_format.takes); !reason.isEmpty()) {
            m_unfit.leaveOut(statementOf(record), record.text(), reason);
            continue;
        }
        // A proposal rests on nothing yet. Other tools need its names declared, as they would be once it is accepted.
        if (!record.terms && (m_format.takes == Takes::Formulas || m_format.takes == Takes::Pairs)) {
            record.specification = m_glossary.linkedByAnyName(std::move(record.specification));
            record.terms = m_glossary.contextOf(record.specification.atoms);
        }
        m_content.records.push_back(std::move(record));
        m_isEmpty = false;
    }
    if (m_format.isWrittenInParts) {
        writeKept();
    }
}

void Writer::writeKept()
{
    const Result<Written> part = m_written ? inEnglish(m_format, m_content) : m_written.error();
    m_content.records.clear();
    if (!part) {
        m_written = part;
        return;
    }
    m_written->bytes += part->bytes;
    m_written->leftOut << part->leftOut;
    m_written->notes << part->notes;
}

Result<ExportFile> Writer::finish(QString summary)
{
    writeKept();
    if (!m_written) {
        return m_written.error();
    }
    m_written->leftOut << m_unfit.leftOut;
    if (!m_written->leftOut.isEmpty()) {
        summary += "; "_L1 + tr("%1 left out").arg(m_written->leftOut.size());
    }
    return ExportFile{std::move(*m_written), summary, m_isEmpty};
}

bool isOfWholeRelease(const ExportRequest& request)
{
    return request.format.writeRelease
        && (!request.release.isEmpty() || request.party.role == Party::Role::GroundTruth);
}

Result<ExportFile> writeWholeRelease(const Workspace& workspace, const ExportRequest& request,
                                     const std::stop_token& stop)
{
    const auto documents = findDocuments(workspace.view(), request.documents);
    if (!documents) {
        return documents.error();
    }
    const auto release = request.release.isEmpty() ? draftOf(workspace, *documents, stop)
                                                   : readRelease(workspace, request.release, stop);
    if (stop.stop_requested()) {
        return stopped();
    }
    const auto bytes = release ? request.format.writeRelease(*release) : release.error();
    if (!bytes) {
        return bytes.error();
    }
    return ExportFile{{*bytes}, release->info.standing(), release->items.empty()};
}

// These two return the summary.

/// The texts are those that the release was made of.
Result<QString> addReleased(Writer& writer, const Workspace& workspace, const ExportRequest& request,
                            const std::stop_token& stop)
{
    const auto release = readRelease(workspace, request.release, stop);
    if (!release) {
        return release.error();
    }
    const QStringList& names = request.documents;
    for (const QString& name : names) {
        if (std::ranges::count(release->documents, name, &ReleasedDocument::name) == 0) {
            return Error{ErrorCode::NotFound, tr("The release has no document \"%1\".").arg(name)};
        }
    }
    for (size_t index = 0; writer.needsTexts() && index < release->documents.size(); ++index) {
        const auto text = workspace.content(release->documents[index].version);
        if (!text) {
            return text.error();
        }
        writer.addText(release->documents[index].name, QString::fromUtf8(*text));
    }
    std::vector<Record> records = recordsOf(*release);
    std::erase_if(records, [&](const Record& record) { return !names.isEmpty() && !names.contains(record.document); });
    const size_t count = records.size();
    writer.add(std::move(records));
    return names.isEmpty() ? release->info.standing()
                           : tr("%1 of the release's %2").arg(count).arg(release->items.size());
}

Result<QString> addCurrent(Writer& writer, const Workspace& workspace, const ExportRequest& request,
                           const std::stop_token& stop)
{
    const auto documents = findDocuments(workspace.view(), request.documents);
    if (!documents) {
        return documents.error();
    }
    for (const int index : writer.needsTexts() ? *documents : std::vector<int>()) {
        const DocumentRecord& document = workspace.view().documents()[index];
        writer.addText(document.name(), document.content().text);
    }
    return exportInParts(workspace, request.party, *documents, std::bind_front(&Writer::add, &writer), stop);
}

} // namespace

Result<> checkExportRequest(const ExportRequest& request)
{
    if (!isOfWholeRelease(request) && !request.format.write) {
        return Error{ErrorCode::BadInput, tr("Only the ground truth and releases can be written in this format.")};
    }
    if (isOfWholeRelease(request) && !request.release.isEmpty() && !request.documents.isEmpty()) {
        return Error{ErrorCode::BadInput, tr("The workbook and the report of a release cover all its documents.")};
    }
    return Done{};
}

Result<ExportFile> exportFile(const Workspace& workspace, const ExportRequest& request, const std::stop_token& stop)
{
    if (const auto checked = checkExportRequest(request); !checked) {
        return checked.error();
    }
    if (isOfWholeRelease(request)) {
        return writeWholeRelease(workspace, request, stop);
    }
    Writer writer(request.format, workspace.view());
    const auto summary = (request.release.isEmpty() ? addCurrent : addReleased)(writer, workspace, request, stop);
    if (stop.stop_requested()) {
        return stopped();
    }
    return summary ? writer.finish(*summary) : summary.error();
}

} // namespace core
