#include "core/release/finishedpasses.h"

#include "core/base/parallel.h"
#include "core/review/passes.h"

namespace core {
namespace {

/// Of the versions that the reviewers finished, the latest. It has no sentence that an earlier one of them lacks, since
/// a new sentence opens a new round.
Result<DocumentRecord> versionFinished(const Workspace& workspace, const View& view, const DocumentRecord& document)
{
    std::optional<DocumentRecord> latest;
    for (const QString& reviewer : document.roster().members()) {
        const Event* pass = blindPassEvent(view, document, reviewer);
        if (!pass || pass->version == document.event().version) {
            return document;
        }
        auto version = workspace.documentAsOf(document.id(), pass->version);
        if (!version) {
            return version;
        }
        if (!latest || comesBefore(&latest->event(), &version->event())) {
            latest = std::move(*version);
        }
    }
    return latest.value_or(document);
}

} // namespace

QStringList FinishedPasses::reviewers() const
{
    QStringList names;
    for (const DocumentPasses& passes : documents) {
        names << passes.byReviewer.keys();
    }
    names.removeDuplicates();
    names.sort();
    return names;
}

Result<FinishedPasses> finishedPasses(const Workspace& workspace, const View& view, const std::vector<int>& documents,
                                      const std::stop_token& stop, QHash<Id, const Event*> past)
{
    FinishedPasses passes{view};
    std::vector<std::pair<size_t, QString>> wanted;
    for (const int index : documents) {
        const DocumentRecord& document = view.documents()[index];
        if (document.roster().isOpenTo(view.viewer())) {
            for (const QString& reviewer : document.roster().members()) {
                wanted.emplace_back(passes.documents.size(), reviewer);
            }
            auto version = versionFinished(workspace, view, document);
            if (!version) {
                return version.error();
            }
            passes.documents.push_back({index, std::move(*version)});
        }
    }
    if (past.isEmpty() && !wanted.empty()) {
        past = workspace.past(view);
    }
    const Glossary glossary(view);
    std::vector<std::optional<std::vector<Decision>>> read(wanted.size());
    inParallel(wanted.size(), stop, [&](size_t task) {
        const DocumentPasses& place = passes.documents[wanted[task].first];
        const DocumentRecord& current = view.documents()[place.document];
        read[task] = blindPass(past, view, glossary, current, wanted[task].second);
        if (read[task] && &place.record.event() != &current.event()) {
            for (Decision& decision : *read[task]) {
                decision.specification.sentences = place.record.sentencesOf(*decision.event);
            }
        }
    });
    for (size_t task = 0; task < wanted.size(); ++task) {
        if (read[task]) {
            passes.documents[wanted[task].first].byReviewer[wanted[task].second] = std::move(*read[task]);
        }
    }
    return passes;
}

bool marksSpecification(const Decision& decision)
{
    return isApproval(decision.verdict)
        || (decision.verdict == Kind::Reject && decision.reason == Reason::NotExpressible);
}

} // namespace core
