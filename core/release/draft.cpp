#include "core/release/draft.h"

#include "core/base/codepoints.h"
#include "core/base/json.h"
#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/interchange/exporting.h"
#include "core/language/language.h"
#include "core/reasoning/solver.h"
#include "core/release/itemhistory.h"
#include "core/release/measuring.h"
#include "core/release/releasefile.h"
#include "core/release/releasewording.h"
#include "core/review/difference.h"

namespace core {
namespace {

constexpr int maxRemarkLength = 2000;

Result<> checkRemark(const QString& text)
{
    if (text.size() > maxRemarkLength) {
        return Error{ErrorCode::TooLarge, tr("A note or reason may have at most %1 characters.").arg(maxRemarkLength)};
    }
    return Done{};
}

Fault faultOf(const Decision& decision, const std::stop_token& stop)
{
    const auto formulas = parseAll(decision.specification.formulas);
    if (!formulas) {
        return Fault::Malformed;
    }
    switch (verdictOn(*formulas, decision.terms, {.stop = stop})) {
    case reasoning::Verdict::Contingent: return Fault::None;
    case reasoning::Verdict::Tautology: return Fault::AlwaysTrue;
    case reasoning::Verdict::Unsatisfiable: return Fault::NeverTrue;
    case reasoning::Verdict::Unknown: break;
    }
    return Fault::Unchecked;
}

Id waiverSubject(const ReleaseItem& item)
{
    const Record& record = item.record;
    return Id::named(QStringList{u"waiver"_s, record.document, record.text(), QString::number(int(item.fault))}
                     + record.specification.formulas);
}

std::optional<Waiver> waiverOf(const View& view, const ReleaseItem& item)
{
    const Event* event = item.needsWaiver() ? view.standing(waiverSubject(item)) : nullptr;
    return event ? std::optional(Waiver{textOf(event->fields(), "reason"), event->author, event->time}) : std::nullopt;
}

std::vector<Mark> marksOf(const std::vector<Decision>& pass, const Document& then, const DocumentRecord& now)
{
    const CodePoints codePoints(now.content().text);
    std::vector<Mark> marks;
    for (const Decision& decision : pass) {
        const Specification& said = decision.specification;
        if (!marksSpecification(decision) || said.sentences.empty()) {
            continue;
        }
        QStringList texts;
        for (const int sentence : said.sentences) {
            texts << then.sentenceText(sentence).toString();
        }
        Mark& mark
            = marks.emplace_back(Mark{texts.join(u' '), then.sentences[size_t(said.sentences.front())].line, -1,
                                      said.category, isApproval(decision.verdict) ? said.formulas : QStringList()});
        if (const std::vector<int> current = now.sentencesOf(*decision.event); !current.empty()) {
            const Sentence& first = now.content().sentences[size_t(current.front())];
            mark.line = first.line;
            mark.start = codePoints.fromUnits(first.span.begin);
        }
    }
    return marks;
}

Result<DraftPasses> passesOf(const Workspace& workspace, const GroundTruth& truth, const std::stop_token& stop)
{
    const auto passes = finishedPasses(workspace, truth.view, truth.documents, stop, truth.past);
    if (!passes) {
        return passes.error();
    }
    DraftPasses result{.agreement = measureAgreement(*passes, {}, stop).figures};
    for (const DocumentPasses& finished : passes->documents) {
        for (const auto [reviewer, pass] : finished.byReviewer.asKeyValueRange()) {
            result.marks[finished.document][reviewer]
                = marksOf(pass, finished.record.content(), truth.view.documents()[finished.document]);
        }
    }
    return result;
}

/// No decision changes a pass that is finished.
std::vector<std::pair<int, Stamp>> keyOfPasses(const GroundTruth& truth)
{
    std::vector<std::pair<int, Stamp>> key;
    for (const int index : truth.documents) {
        key.emplace_back(index, truth.stamps[size_t(index)]).second.own = 0;
    }
    return key;
}

std::vector<ReleaseItem> itemsOf(std::span<const GroundTruth::Item> sources, const GroundTruth& truth,
                                 const Glossary& glossary, const std::stop_token& stop)
{
    std::vector<Record> records = recordsOf(truth.view, sources);
    std::vector<ReleaseItem> items(records.size());
    inParallel(items.size(), stop, [&](size_t index) {
        const GroundTruth::Item& source = sources[index];
        ReleaseItem& item = items[index] = {std::move(records[index])};
        for (const int sentence : source.decision.specification.sentences) {
            item.spans.push_back(truth.view.documents()[source.document].content().sentences[size_t(sentence)].span);
        }
        item.history = historyOf(source, truth.view, glossary, truth.past);
        item.fault = faultOf(source.decision, stop);
        item.waiver = waiverOf(truth.view, item);
    });
    return items;
}

Result<Release> assemble(GroundTruth truth, DraftPasses passes, Memo<Stamp, std::vector<ReleaseItem>>* memo,
                         const std::stop_token& stop)
{
    const Glossary glossary(truth.view);
    Release draft{.info = draftInfo(), .agreement = std::move(passes.agreement)};
    draft.items.reserve(truth.items.size());
    for (const int index : truth.documents) {
        const std::span<const GroundTruth::Item> sources
            = std::ranges::equal_range(truth.items, index, {}, &GroundTruth::Item::document);
        if (sources.empty() && !passes.marks.contains(index)) {
            continue;
        }
        for (ReleaseItem& item : recalled(memo, index, truth.stamps[size_t(index)], stop,
                                          [&] { return itemsOf(sources, truth, glossary, stop); })) {
            draft.items.emplace_back(std::move(item)).document = int(draft.documents.size());
        }
        const DocumentRecord& record = truth.view.documents()[index];
        draft.documents.push_back(
            {record.name(), record.event().version, record.content().sentenceCount(), std::move(passes.marks[index])});
        for (const int sentence : truth.inexpressible[index]) {
            draft.documents.back().inexpressible.push_back({record.content().sentenceText(sentence).toString(),
                                                            record.content().sentences[size_t(sentence)].span});
        }
    }
    if (stop.stop_requested()) {
        return Error{ErrorCode::Cancelled, tr("Gathering the ground truth was stopped.")};
    }
    draft.info.hash = contentHash(draft.items);
    draft.info.specifications = int(draft.items.size());
    // Everyone reads a release's summary, and how much one reviewer has approved in a blind pass is private.
    truth.waiting = draft.items.empty() ? truth.waiting : 0;
    draft.info.tally = truth.tally();
    const Untranslated english;
    draft.info.summary = draft.info.standing();
    return draft;
}

} // namespace

ReleaseInfo draftInfo()
{
    return {.title = tr("The ground truth now")};
}

Result<Release> draftOf(const Workspace& workspace, const std::vector<int>& documents, const std::stop_token& stop,
                        DraftMemory* memory)
{
    const View& own = workspace.view();
    std::vector<int> byName = documents;
    std::ranges::sort(byName, {}, [&](int index) { return own.documents()[index].name(); });
    GroundTruth truth = groundTruthOf(workspace, byName, stop, memory ? &memory->truth : nullptr);
    auto passes = recalled(memory ? &memory->passes : nullptr, 0, keyOfPasses(truth), stop,
                           [&] { return passesOf(workspace, truth, stop); });
    Result<Release> draft = passes
        ? assemble(std::move(truth), std::move(*passes), memory ? &memory->items : nullptr, stop)
        : passes.error();
    for (const ReleasedDocument& document : draft ? std::span(draft->documents) : std::span<ReleasedDocument>()) {
        const Roster& roster = own.documents()[own.indexOf(documentId(document.name))].roster();
        if (roster.hidesTruthFrom(own.viewer(), document.passes.keys())) {
            return Error{
                ErrorCode::BadInput,
                tr("The ground truth holds other people's work on %1. Finish your own pass of that document first.")
                    .arg(document.name)};
        }
    }
    return draft;
}

Result<> checkFreezing(const View& view, const Release& draft, const QString& name, const QString& note)
{
    if (auto named = checkName(name); !named) {
        return named;
    }
    for (const ReleaseInfo& release : releasesOf(view)) {
        if (release.name.compare(name.simplified(), Qt::CaseInsensitive) == 0) {
            return Error{
                ErrorCode::BadInput,
                tr("There is a release %1 already, and it never changes. Choose another name.").arg(release.name)};
        }
    }
    if (draft.items.empty()) {
        return Error{ErrorCode::BadInput, tr("There is nothing to release: %1.").arg(draft.info.standing())};
    }
    if (const QString blocked = blockersOf(draft); !blocked.isEmpty()) {
        return Error{ErrorCode::BadInput, blocked};
    }
    return checkRemark(note);
}

Result<Change> freeze(const View& view, Release draft, const QString& name, const QString& note)
{
    if (const auto checked = checkFreezing(view, draft, name, note); !checked) {
        return checked.error();
    }
    draft.info.name = name.simplified();
    draft.info.note = note.simplified();
    return releaseChange(draft);
}

Result<Change> waive(const View& view, const ReleaseItem& item, const QString& reason)
{
    if (!item.needsWaiver()) {
        return Error{ErrorCode::BadInput, tr("The specification %1 needs no waiver.").arg(item.record.id)};
    }
    if (view.viewer().isEmpty() || reason.trimmed().isEmpty()) {
        return Error{ErrorCode::BadInput, tr("A waiver needs a reason, and a reviewer who answers for it.")};
    }
    if (const auto checked = checkRemark(reason); !checked) {
        return checked.error();
    }
    return Change{.events = {{.kind = Kind::Waiver,
                              .subject = waiverSubject(item),
                              .document = documentId(item.record.document),
                              .body = dumpJson({{"reason", reason.simplified()}})}}};
}

Change withdrawWaiver(const View& view, const ReleaseItem& item)
{
    const Event* event = view.standing(waiverSubject(item));
    return event ? Change{.events = {withdrawalOf(*event)}} : Change();
}

} // namespace core
