#include "core/interchange/exporting.h"

#include "core/base/codepoints.h"
#include "core/base/inparts.h"
#include "core/base/listing.h"
#include "core/base/text.h"
#include "core/review/runs.h"
#include <deque>

namespace core {
namespace {

/// Makes the records of one document.
class Recorder {
public:
    explicit Recorder(const DocumentRecord& document)
        : m_document(document)
        , m_codePoints(document.content().text)
    {
    }

    Record of(const QString& id, Specification specification, RecordVerdict verdict) const
    {
        Record record{.id = id, .document = m_document.name(), .verdict = verdict};
        for (const int index : std::exchange(specification.sentences, {})) {
            const Document& content = m_document.content();
            const Sentence& sentence = content.sentences[index];
            const bool paged = content.sourceKind == SourceKind::Pages;
            record.quotes.push_back(
                {content.sentenceText(index).toString(),
                 Span{m_codePoints.fromUnits(sentence.span.begin), m_codePoints.fromUnits(sentence.span.end)},
                 paged ? 0 : sentence.line, paged ? sentence.line : 0, content.requirementId(index).toString()});
        }
        record.specification = std::move(specification);
        return record;
    }

    Record of(const Decision& decision, const QStringList& reviewers) const
    {
        RecordVerdict verdict = RecordVerdict::Proposed; // A draft, a reopened approval, or a malformed import.
        if (decision.isApproved() || (decision.verdict == Kind::Truth && parseAll(decision.specification.formulas))) {
            verdict = RecordVerdict::Accepted;
        } else if (decision.verdict == Kind::Reject || decision.verdict == Kind::Unsure) {
            verdict = decision.verdict == Kind::Reject ? RecordVerdict::Rejected : RecordVerdict::Unsure;
        }
        Record record = of(decision.id(), decision.specification, verdict);
        record.reason = reasonName(decision.reason);
        record.terms = decision.terms;
        record.reviewers = reviewers;
        return record;
    }

private:
    const DocumentRecord& m_document;
    CodePoints m_codePoints;
};

QString countOf(size_t records)
{
    return counted(qsizetype(records), tr("%1 specification"), tr("%1 specifications"));
}

std::vector<Record> recordsOfRun(const View& view, const DocumentRecord& document, const QString& run)
{
    VoteCounter counter(view);
    const Recorder recorder(document);
    std::vector<Record> records;
    for (const Proposal& proposal : proposalsOf(view, document, run)) {
        const std::vector<int>& sentences = proposal.specification.sentences;
        const auto votes = sentences.empty() ? std::vector<Votes>() : counter.at(document, sentences.front());
        const auto own = std::ranges::find(votes, run, &Votes::run);
        const Id id = proposal.id.isNull() ? document.subjectAt(sentences.front(), {run}) : proposal.id;
        Record& record = records.emplace_back(recorder.of(proposal.label.isEmpty() ? shortName(id) : proposal.label,
                                                          proposal.specification, RecordVerdict::Proposed));
        record.run = run;
        record.votes = own == votes.end() ? 0 : own->votes;
        record.suggested = proposal.suggested;
    }
    return records;
}

QString exportRun(const View& view, const QList<DocumentRecord>& documents, const QString& run, const RecordTaker& take,
                  const std::stop_token& stop)
{
    constexpr size_t documentsInPart = 16;
    size_t count = 0;
    inParts<std::vector<Record>>(
        size_t(documents.size()), documentsInPart, stop,
        [&](size_t index) { return recordsOfRun(view, documents[qsizetype(index)], run); },
        [&](std::vector<std::vector<Record>> part) {
            for (std::vector<Record>& records : part) {
                count += records.size();
                take(std::move(records));
            }
        });
    return tr("%1 proposed by the run %2").arg(countOf(count), run);
}

using Texts = QHash<Id, QString>;

QString exportReviewer(const View& view, const QList<DocumentRecord>& documents, const Texts& earlierTexts,
                       const RecordTaker& take, const std::stop_token& stop)
{
    struct Work {
        const Event* event;
        const Recorder* recorder;
        bool isOutdated;
    };
    std::deque<Recorder> recorders;
    std::vector<Work> work;
    for (const DocumentRecord& document : documents) {
        const Recorder& recorder = recorders.emplace_back(document);
        for (const bool isOutdated : {false, true}) {
            for (const Event* event : isOutdated ? outdatedWork(view, document) : ownWork(view, document)) {
                work.push_back({event, &recorder, isOutdated});
            }
        }
    }
    const Glossary glossary(view);
    const QStringList reviewers = {view.viewer()};
    const auto recordOf = [&](size_t index) {
        const auto [event, recorder, isOutdated] = work[index];
        Record record = recorder->of(readDecision(*event, view, glossary), reviewers);
        if (isOutdated) {
            record.verdict = RecordVerdict::Outdated;
            for (const Span& span : event->spans) {
                record.quotes.push_back({earlierTexts[event->version].mid(span.begin, span.length())});
            }
        }
        return record;
    };
    constexpr size_t recordsInPart = 512;
    qsizetype accepted = 0;
    inParts<Record>(work.size(), recordsInPart, stop, recordOf, [&](std::vector<Record> part) {
        accepted += std::ranges::count(part, RecordVerdict::Accepted, &Record::verdict);
        take(std::move(part));
    });
    return tr("%1 reviewed by %2 alone, %3 accepted")
        .arg(countOf(work.size()), view.viewer(), QString::number(accepted));
}

Result<Texts> earlierTextsOf(const Workspace& workspace, const QList<DocumentRecord>& documents)
{
    Texts texts;
    for (const DocumentRecord& document : documents) {
        for (const Event* event : outdatedWork(workspace.view(), document)) {
            if (!texts.contains(event->version)) {
                const auto text = workspace.content(event->version);
                if (!text) {
                    return text.error();
                }
                texts.insert(event->version, QString::fromUtf8(*text));
            }
        }
    }
    return texts;
}

Export exportGroundTruth(const GroundTruth& truth)
{
    Export result{recordsOf(truth.view, truth.items), truth.summary()};
    if (const auto malformed = std::ranges::count(result.records, RecordVerdict::Proposed, &Record::verdict)) {
        result.summary += "; "_L1
            + counted(malformed, tr("%1 does not parse, and so is only proposed"),
                      tr("%1 do not parse, and so are only proposed"));
    }
    return result;
}

} // namespace

std::vector<Record> recordsOf(const View& view, std::span<const GroundTruth::Item> items)
{
    std::vector<Record> records;
    std::map<int, Recorder> recorders;
    for (const GroundTruth::Item& item : items) {
        const Recorder& recorder = recorders.try_emplace(item.document, view.documents()[item.document]).first->second;
        records.push_back(recorder.of(item.decision, item.reviewers));
    }
    return records;
}

Result<Export> exportOf(const Workspace& workspace, const Party& party, const std::vector<int>& documents,
                        const std::stop_token& stop)
{
    std::vector<Record> all;
    const auto keep = [&](std::vector<Record> part) { std::ranges::move(part, std::back_inserter(all)); };
    const auto summary = exportInParts(workspace, party, documents, keep, stop);
    return summary ? Result<Export>(Export{std::move(all), *summary}) : summary.error();
}

Result<QString> exportInParts(const Workspace& workspace, const Party& party, const std::vector<int>& documents,
                              const RecordTaker& take, const std::stop_token& stop)
{
    const View& view = workspace.view();
    QList<DocumentRecord> chosen;
    for (const int index : documents) {
        chosen << view.documents()[index];
    }

    if (party.role == Party::Role::GroundTruth) {
        Export truth = exportGroundTruth(groundTruthOf(workspace, documents, stop));
        take(std::move(truth.records));
        return truth.summary;
    }
    if (party.role == Party::Role::Run) {
        if (!runNames(view).contains(party.run)) {
            return unknownName(tr("The project has no run \"%1\".").arg(party.run), runNames(view));
        }
        return exportRun(view, chosen, party.run, take, stop);
    }
    if (!view.reviewers().contains(view.viewer())) {
        return unknownName(tr("The project has no reviewer \"%1\".").arg(view.viewer()), view.reviewers());
    }
    const auto texts = earlierTextsOf(workspace, chosen);
    return texts ? Result<QString>(exportReviewer(view, chosen, *texts, take, stop)) : texts.error();
}

Error unknownName(const QString& message, const QStringList& known)
{
    constexpr int listed = 30;
    const QString names = commaList(known.size() > listed ? known.first(listed) << u"…"_s : known);
    return {ErrorCode::NotFound,
            message + u' ' + (known.isEmpty() ? tr("It has none.") : tr("It has: %1.").arg(names))};
}

Result<int> findDocument(const View& view, const QString& name)
{
    if (const int index = view.indexOf(documentId(name)); index >= 0) {
        return index;
    }
    QStringList names;
    std::ranges::transform(view.documents(), std::back_inserter(names), &DocumentRecord::name);
    return unknownName(tr("The project has no document \"%1\".").arg(name), names);
}

Result<std::vector<int>> findDocuments(const View& view, QStringList names)
{
    if (names.isEmpty()) {
        std::ranges::transform(view.documents(), std::back_inserter(names), &DocumentRecord::name);
    }
    names.removeDuplicates();
    std::vector<int> indexes;
    for (const QString& name : std::as_const(names)) {
        const auto index = findDocument(view, name);
        if (!index) {
            return index.error();
        }
        indexes.push_back(*index);
    }
    return indexes;
}

Result<> checkExportPath(const QString& path)
{
    if (isProjectFile(path)) {
        return Error{ErrorCode::BadInput, tr("%1 is a project's name. Choose another for the export.").arg(path)};
    }
    return Done{};
}

} // namespace core
