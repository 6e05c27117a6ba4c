#include "core/evaluation/reference.h"

#include "core/base/text.h"
#include "core/language/language.h"
#include "core/release/release.h"
#include "core/review/groundtruth.h"
#include "core/review/proposal.h"

namespace core::evaluation {
namespace {

void mark(DocumentTruth& truth, const std::vector<int>& sentences)
{
    for (const int sentence : sentences) {
        if (const auto place = std::ranges::lower_bound(truth.sentences, sentence);
            place == truth.sentences.end() || *place != sentence) {
            truth.sentences.insert(place, sentence);
        }
    }
}

void add(DocumentTruth& truth, TruthEntry entry)
{
    mark(truth, entry.specification.sentences);
    if (!entry.specification.formulas.isEmpty()) {
        truth.entries.push_back(std::move(entry));
    }
}

void note(Reference& reference, const std::function<QString()>& wording)
{
    reference.notes << wording();
    const Untranslated english;
    reference.englishNotes << wording();
}

/// The proposals are the one that the decision names, and any that coined one of its atoms.
TruthEntry entryOf(const Decision& decision, const View& view, const DocumentRecord& document)
{
    TruthEntry entry{decision.specification, decision.terms};
    QSet<Id> subjects = {decision.proposal};
    for (const Atom& atom : decision.specification.atoms) {
        subjects.insert(Id::fromString(atom.origin));
    }
    for (const Id& subject : std::as_const(subjects)) {
        if (const Event* event = view.standing(subject); event && event->kind == Kind::Proposal) {
            entry.sources.push_back({event->run, readProposal(*event, document).specification.formulas});
        }
    }
    return entry;
}

Reference fromGroundTruth(const GroundTruth& truth, const View& view)
{
    Reference reference{tr("the ground truth")};
    note(reference, [&] { return tr("Ground truth: %1.").arg(truth.summary()); });
    const auto indexOf = [&](int document) { return view.indexOf(truth.view.documents()[document].id()); };
    for (const int document : truth.documents) {
        if (truth.view.documents()[document].roster().allFinished()) {
            const auto found = truth.inexpressible.find(document);
            mark(reference.documents[indexOf(document)],
                 found == truth.inexpressible.end() ? std::vector<int>() : found->second);
        }
    }
    for (const GroundTruth::Item& item : truth.items) {
        // During a further round, a sentence that is not in the ground truth may only be waiting for its reviewers.
        const DocumentRecord& document = truth.view.documents()[item.document];
        if (document.roster().allFinished() || document.roster().openRounds == 0) {
            add(reference.documents[indexOf(item.document)], entryOf(item.decision, truth.view, document));
        }
    }
    QStringList underWay;
    for (const int index : truth.documents) {
        const DocumentRecord& document = truth.view.documents()[index];
        if (!reference.documents.contains(indexOf(index)) && !document.roster().members().isEmpty()) {
            underWay << document.name();
        }
    }
    if (!underWay.isEmpty()) {
        note(reference, [&] { return tr("Left out until all reviewers have finished: %1.").arg(someNames(underWay)); });
    }
    if (std::ssize(truth.items) > truth.agreed) {
        note(reference, [] { return tr("Imported entries do not record which run they came from."); });
    }
    return reference;
}

Reference fromRelease(const Release& release, const View& view, const std::vector<int>& documents)
{
    Reference reference{tr("the release %1").arg(release.info.title)};
    note(reference, [&] { return tr("Release %1: %2.").arg(release.info.title, release.info.standing()); });
    QStringList changed;
    for (const int index : documents) {
        const DocumentRecord& document = view.documents()[index];
        const auto released = std::ranges::find(release.documents, document.name(), &ReleasedDocument::name);
        if (released != release.documents.end()) {
            DocumentTruth& truth = reference.documents[index];
            for (const Inexpressible& sentence : released->inexpressible) {
                mark(truth, locate(*released, {sentence.span}, view).sentences);
            }
            if (released->version != document.event().version) {
                changed.append(document.name());
            }
        }
    }
    int outdated = 0;
    for (const ReleaseItem& item : release.items) {
        const Whereabouts place = locate(release, item, view);
        if (!reference.documents.contains(place.document)) {
            continue;
        }
        if (place.sentences.empty()) {
            ++outdated;
            continue;
        }
        TruthEntry entry{item.record.specification, item.record.terms.value_or(logic::Context())};
        entry.specification.sentences = place.sentences;
        for (const HistoryStep& step : item.history) {
            if (step.kind == Kind::Proposal) {
                entry.sources.push_back({step.who, step.formulas});
            }
        }
        add(reference.documents[place.document], std::move(entry));
    }
    if (!changed.isEmpty()) {
        note(reference, [&] {
            return tr("Changed since the release: %1. New sentences count as no specification. Entries left "
                      "out because their sentences changed: %2.")
                .arg(someNames(changed), QString::number(outdated));
        });
    }
    return reference;
}

Reference fromOwnWork(const View& view, const std::vector<int>& documents)
{
    Reference reference{.title = tr("the work of %1 alone").arg(view.viewer()), .isOwnWork = true};
    note(reference, [] {
        return tr("These are one reviewer's approvals in the documents that they have finished, not ground truth.");
    });
    const Glossary glossary(view);
    for (const int index : documents) {
        const DocumentRecord& document = view.documents()[index];
        if (!document.roster().finished.contains(view.viewer())) {
            continue;
        }
        DocumentTruth& truth = reference.documents[index];
        for (const Event* event : ownWork(view, document)) {
            if (const Decision decision = readDecision(*event, view, glossary); decision.isApproved()) {
                add(truth, entryOf(decision, view, document));
            } else if (decision.verdict == Kind::Reject && decision.reason == Reason::NotExpressible) {
                mark(truth, decision.specification.sentences);
            }
        }
    }
    return reference;
}

bool isBlindTo(const DocumentRecord& document, const QString& viewer)
{
    const Roster& roster = document.roster();
    return roster.hidesProposalsFrom(viewer) || (roster.working.contains(viewer) && !roster.isOpenTo(viewer));
}

Result<Reference> fromStandard(const Workspace& workspace, const Standard& standard, const std::vector<int>& documents,
                               const std::stop_token& stop, TruthMemory* memory)
{
    const View& view = workspace.view();
    if (standard.kind == Standard::Kind::OwnWork) {
        return fromOwnWork(view, documents);
    }
    if (standard.kind == Standard::Kind::GroundTruth) {
        return fromGroundTruth(groundTruthOf(workspace, documents, stop, memory), view);
    }
    const auto release = readRelease(workspace, standard.release, stop);
    return release ? Result<Reference>(fromRelease(*release, view, documents)) : release.error();
}

} // namespace

QString someNames(const QStringList& names)
{
    constexpr qsizetype most = 5;
    return listOfNames(names.size() > most ? names.first(most - 1) << tr("%1 more").arg(names.size() - most + 1)
                                           : names);
}

Result<Reference> referenceOf(const Workspace& workspace, const Standard& standard, const std::vector<int>& documents,
                              const std::stop_token& stop, TruthMemory* memory)
{
    std::vector<int> open;
    QStringList blind;
    for (const int index : documents) {
        const DocumentRecord& document = workspace.view().documents()[index];
        isBlindTo(document, workspace.reviewer()) ? blind.append(document.name()) : open.push_back(index);
    }
    auto reference = fromStandard(workspace, standard, open, stop, memory);
    if (reference && !blind.isEmpty()) {
        note(*reference, [&] { return tr("Left out until you have finished: %1.").arg(someNames(blind)); });
    }
    return reference;
}

} // namespace core::evaluation
