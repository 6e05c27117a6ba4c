#include "core/review/merging.h"

#include "core/base/text.h"
#include "core/review/glossary.h"
#include "core/review/protocol.h"

namespace core {
namespace {

bool isNew(const Event& event, const View& before)
{
    return std::ranges::none_of(before.heads(event.subject), [&](const Event* head) { return head->id == event.id; });
}

QStringList workOn(const DocumentRecord& document, const View& before)
{
    QMap<QString, std::array<int, 2>> counts;
    for (int sentence = 0; sentence < document.content().sentenceCount(); ++sentence) {
        for (const auto& [event, part] : document.at(sentence)) {
            if (part == 0 && (isDecision(event->kind) || event->kind == Kind::Comment) && isNew(*event, before)) {
                ++counts[event->author].at(event->kind == Kind::Comment ? 1 : 0);
            }
        }
    }
    QStringList lines;
    for (const auto [author, count] : counts.asKeyValueRange()) {
        if (count[0] > 0) {
            lines << counted(count[0], tr("%1 decision by %2."), tr("%1 decisions by %2.")).arg(author);
        }
        if (count[1] > 0) {
            lines << counted(count[1], tr("%1 comment by %2."), tr("%1 comments by %2.")).arg(author);
        }
    }
    return lines;
}

QString newsOf(const DocumentRecord& document, const Outlook& outlook)
{
    const int index = outlook.before.indexOf(document.id());
    const DocumentRecord* old = index < 0 ? nullptr : &outlook.before.documents()[index];
    QStringList parts;
    if (!old) {
        parts << tr("A new document.");
    } else if (old->event().version != document.event().version) {
        parts << tr("A new version.");
    } else if (!old->event().saysTheSameAs(document.event())) {
        parts << tr("Its sentences are split differently.");
    }
    const Roster known = old ? old->roster() : Roster();
    const Roster& roster = document.roster();
    if (known.summary({}) != roster.summary({})) {
        parts << roster.summary(outlook.after.reviewers());
    }
    if (known.independent != roster.independent) {
        parts << (roster.independent ? tr("It is reviewed independently.") : tr("It is reviewed with proposals."));
    }
    if (roster.openRounds > known.openRounds && roster.isOpenTo(outlook.after.viewer())) {
        parts << tr("The cross-check opens.");
    }
    parts << workOn(document, outlook.before);
    return parts.isEmpty() ? QString() : tr("%1: %2").arg(document.name(), parts.join(u' '));
}

void describeShared(const Outlook& outlook, QStringList& changes)
{
    const std::array kinds
        = {std::tuple(Kind::Run, tr("%1 run."), tr("%1 runs.")),
           std::tuple(Kind::Entry, tr("%1 change to the glossary."), tr("%1 changes to the glossary.")),
           std::tuple(Kind::Match, tr("%1 matched name."), tr("%1 matched names.")),
           std::tuple(Kind::Release, tr("%1 release."), tr("%1 releases.")),
           std::tuple(Kind::Judgement, tr("%1 judgement of a run."), tr("%1 judgements of runs.")),
           std::tuple(Kind::Log, tr("%1 log."), tr("%1 logs."))};
    for (const auto& [kind, one, many] : kinds) {
        const auto count = std::ranges::count_if(outlook.after.standing(kind),
                                                 [&](const Event* event) { return isNew(*event, outlook.before); });
        if (count > 0) {
            changes << counted(count, one, many);
        }
    }
    if (guidelinesOf(outlook.before) != guidelinesOf(outlook.after)) {
        changes << tr("The guidelines change.");
    }
    if (Glossary(outlook.before).time() != Glossary(outlook.after).time()) {
        changes << tr("The time settings change, which reopens the formulas that depend on them.");
    }
}

QString conflictOver(const Id& subject, const View& view, const Glossary& glossary)
{
    if (const int index = view.indexOf(subject); index >= 0) {
        return tr("Both copies changed the document %1. One version is now current, and decisions on sentences that it "
                  "lacks are kept as outdated.")
            .arg(view.documents()[index].name());
    }
    if (const logic::Entry* entry = glossary.find(subject.toString())) {
        return tr("Both copies changed the glossary entry %1. One change is shown; save the entry to settle it.")
            .arg(entry->name);
    }
    if (subject == timeSubject()) {
        return tr("Both copies changed the time settings. One change holds; set them again to settle it.");
    }
    return std::ranges::count(view.heads(subject), Kind::Protocol, &Event::kind) > 0
        ? tr("Both copies changed the reviewers, mode or guidelines. Both texts are kept, and the stricter choice "
             "holds until they are set again.")
        : QString();
}

QStringList twiceDefined(const Glossary& glossary)
{
    QStringList names;
    for (const logic::Entry& entry : glossary.entries()) {
        if (glossary.named(entry.name) != &entry) {
            names << entry.name;
        }
    }
    return names;
}

} // namespace

MergeNews describe(const Outlook& outlook)
{
    MergeNews news;
    for (const DocumentRecord& document : outlook.after.documents()) {
        news.changes << newsOf(document, outlook);
    }
    for (const DocumentRecord& document : outlook.before.documents()) {
        if (outlook.after.indexOf(document.id()) < 0) {
            news.changes
                << tr("%1 was removed from the project. The work on it stays in the file.").arg(document.name());
        }
    }
    describeShared(outlook, news.changes);
    if (!outlook.hidden.isEmpty()) {
        news.changes << tr("Work by %1, which stays hidden until all have finished.").arg(listOfNames(outlook.hidden));
    }
    news.changes.removeAll(QString());

    const Glossary glossary(outlook.after);
    for (const Id& subject : outlook.after.contested() - outlook.before.contested()) {
        news.conflicts << conflictOver(subject, outlook.after, glossary);
    }
    const QStringList known = twiceDefined(Glossary(outlook.before));
    for (const QString& name : twiceDefined(glossary)) {
        if (!known.contains(name)) {
            news.conflicts << tr("The glossary now has two entries named %1. Merge them on the Glossary page if they "
                                 "are the same.")
                                  .arg(name);
        }
    }
    for (const auto [reviewer, diverging] : outlook.diverging.asKeyValueRange()) {
        if (diverging.cards > 0) {
            news.conflicts << counted(diverging.cards, tr("%2 decided %1 card differently in two copies."),
                                      tr("%2 decided %1 cards differently in two copies."))
                                  .arg(reviewer)
                    + u' ' + tr("Both versions are kept, and %1 is asked to choose.").arg(reviewer);
        }
        if (diverging.passes > 0) {
            news.conflicts << counted(diverging.passes, tr("%2 finished %1 document in two copies."),
                                      tr("%2 finished %1 documents in two copies."))
                                  .arg(reviewer)
                    + u' ' + tr("The decisions of both count, in the agreement figures too.");
        }
    }
    news.conflicts.removeAll(QString());
    news.conflicts.removeDuplicates();
    news.conflicts.sort();
    return news;
}

} // namespace core
