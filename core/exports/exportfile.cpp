#include "core/exports/exportfile.h"

#include "core/base/text.h"
#include "core/interchange/statements.h"
#include "core/language/language.h"
#include "core/release/draft.h"

namespace core {
namespace {

using Takes = ExportFormat::Takes;
using ContentJob = std::function<Result<Export>(const std::stop_token&)>;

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

Result<ExportFile> writeContent(Export exported, const ExportFormat& format, const Glossary& glossary,
                                QHash<QString, QString> texts)
{
    ExportContent content{std::move(exported.records), std::move(texts)};
    Written unfit;
    std::erase_if(content.records, [&](const Record& record) {
        const QString reason = obstacle(record, format.takes);
        if (!reason.isEmpty()) {
            unfit.leaveOut(statementOf(record), record.text(), reason);
        }
        return !reason.isEmpty();
    });
    for (Record& record : content.records) {
        // A proposal rests on nothing yet. Other tools need its names declared, as they would be once it is accepted.
        if (!record.terms && (format.takes == Takes::Formulas || format.takes == Takes::Pairs)) {
            record.specification = glossary.linkedByAnyName(std::move(record.specification));
            record.terms = glossary.contextOf(record.specification.atoms);
        }
    }
    auto written = inEnglish(format, content);
    if (!written) {
        return written.error();
    }
    written->leftOut << unfit.leftOut;
    if (!written->leftOut.isEmpty()) {
        exported.summary += "; "_L1 + tr("%1 left out").arg(written->leftOut.size());
    }
    return ExportFile{std::move(*written), exported.summary, content.records.empty()};
}

Result<ExportFileJob> prepareWholeRelease(Workspace& workspace, const ExportRequest& request)
{
    if (!request.release.isEmpty() && !request.documents.isEmpty()) {
        return Error{ErrorCode::BadInput, tr("The workbook and the report of a release cover all its documents.")};
    }
    const auto documents = findDocuments(workspace.view(), request.documents);
    if (!documents) {
        return documents.error();
    }
    Result<ReleaseJob> job = Error{};
    if (request.release.isEmpty()) {
        job = prepareDraft(workspace, *documents);
    } else {
        const auto info = findRelease(workspace.view(), request.release);
        job = info ? prepareRelease(workspace, *info) : info.error();
    }
    if (!job) {
        return job.error();
    }
    return ExportFileJob([job = *job, write = request.format.writeRelease](const auto& stop) -> Result<ExportFile> {
        const auto release = job(stop);
        const auto bytes = stop.stop_requested() ? stopped() : release ? write(*release) : release.error();
        if (!bytes) {
            return bytes.error();
        }
        return ExportFile{{*bytes}, release->info.summary, release->items.empty()};
    });
}

/// The texts are those that the release was made of.
Result<ContentJob> prepareReleased(Workspace& workspace, const ExportRequest& request, QHash<QString, QString>& texts)
{
    const auto info = findRelease(workspace.view(), request.release);
    const auto job = info ? prepareRelease(workspace, *info) : info.error();
    if (!job) {
        return job.error();
    }
    if (request.format.takes == Takes::PlacedRecords) {
        const auto release = (*job)({});
        for (const ReleasedDocument& document : release ? release->documents : std::vector<ReleasedDocument>()) {
            const auto text = workspace.content(document.version);
            if (!text) {
                return text.error();
            }
            texts.insert(document.name, QString::fromUtf8(*text));
        }
    }
    return ContentJob([job = *job, names = request.documents](const auto& stop) -> Result<Export> {
        const auto release = job(stop);
        if (!release) {
            return release.error();
        }
        for (const QString& name : names) {
            if (std::ranges::count(release->documents, name, &ReleasedDocument::name) == 0) {
                return Error{ErrorCode::NotFound, tr("The release has no document \"%1\".").arg(name)};
            }
        }
        Export exported{recordsOf(*release), release->info.summary};
        if (!names.isEmpty()) {
            std::erase_if(exported.records, [&](const Record& record) { return !names.contains(record.document); });
            exported.summary = tr("%1 of the release's %2").arg(exported.records.size()).arg(release->items.size());
        }
        return exported;
    });
}

Result<ContentJob> prepareCurrent(Workspace& workspace, const ExportRequest& request, QHash<QString, QString>& texts)
{
    const auto documents = findDocuments(workspace.view(), request.documents);
    const auto job = documents ? prepareExport(workspace, request.party, *documents) : documents.error();
    if (!job) {
        return job.error();
    }
    for (const int index : request.format.takes == Takes::PlacedRecords ? *documents : std::vector<int>()) {
        const DocumentRecord& document = workspace.view().documents()[index];
        texts.insert(document.name(), document.content().text);
    }
    return ContentJob(*job);
}

} // namespace

Result<ExportFileJob> prepareExportFile(Workspace& workspace, const ExportRequest& request)
{
    const bool isTruth = !request.release.isEmpty() || request.party.role == Party::Role::GroundTruth;
    if (isTruth && request.format.writeRelease) {
        return prepareWholeRelease(workspace, request);
    }
    if (!request.format.write) {
        return Error{ErrorCode::BadInput, tr("Only the ground truth and releases can be written in this format.")};
    }
    QHash<QString, QString> texts;
    const auto job = request.release.isEmpty() ? prepareCurrent(workspace, request, texts)
                                               : prepareReleased(workspace, request, texts);
    if (!job) {
        return job.error();
    }
    return ExportFileJob([job = *job, format = request.format, glossary = Glossary(workspace.view()),
                          texts](const auto& stop) -> Result<ExportFile> {
        auto exported = job(stop);
        if (stop.stop_requested() || !exported) {
            return exported ? stopped() : exported.error();
        }
        return writeContent(std::move(*exported), format, glossary, texts);
    });
}

} // namespace core
