#include "core/review/protocol.h"

#include "core/base/json.h"
#include "core/base/text.h"

namespace core {
namespace {

constexpr std::array modeNames = {"imported"_L1, "assisted"_L1, "independent"_L1, "cross-check"_L1};
constexpr int maxGuidelinesLength = 20'000;

Id subjectOf(QLatin1String topic, const Id& document = {}, const QString& reviewer = {})
{
    return Id::named({u"protocol"_s, topic, document.toString(), reviewer});
}

/// A null body withdraws what stands. The change is empty if it would change nothing.
Change put(const View& view, const Id& subject, const Id& document, const Json& body)
{
    const Event event{.kind = body.is_null() ? Kind::Withdraw : Kind::Protocol,
                      .subject = subject,
                      .document = document,
                      .body = body.is_null() ? QByteArray() : dumpJson(body)};
    const Event* known = view.standing(subject);
    const bool same = known ? known->saysTheSameAs(event) : body.is_null();
    return same && !view.isContested(subject) ? Change{} : Change{.events = {event}};
}

/// What each standing event about the subject has under `key`, oldest first.
QStringList standingTexts(const View& view, const Id& subject, const char* key)
{
    QStringList texts;
    for (const Event* head : view.heads(subject)) {
        texts.prepend(textOf(head->fields(), key));
    }
    texts.removeAll(QString());
    texts.removeDuplicates();
    return texts;
}

} // namespace

QLatin1String modeName(ReviewMode mode)
{
    return modeNames.at(size_t(mode));
}

std::optional<ReviewMode> parseMode(const QString& name)
{
    const auto* found = std::ranges::find(modeNames, name);
    return found == modeNames.end() ? std::nullopt : std::optional(ReviewMode(found - modeNames.begin()));
}

std::optional<ReviewMode> chosenMode(const View& view, const Id& document)
{
    const QStringList modes = standingTexts(view, subjectOf("mode"_L1, document), "mode");
    return modes.size() > 1 ? ReviewMode::Independent : parseMode(modes.value(0));
}

Change setMode(const View& view, const Id& document, std::optional<ReviewMode> mode)
{
    return put(view, subjectOf("mode"_L1, document), document, mode ? Json{{"mode", modeName(*mode).data()}} : Json());
}

QString guidelinesOf(const View& view)
{
    return standingTexts(view, subjectOf("guidelines"_L1), "guidelines").join("\n\n"_L1);
}

Result<Change> setGuidelines(const View& view, const QString& text)
{
    if (text.size() > maxGuidelinesLength) {
        return Error{ErrorCode::TooLarge, tr("The guidelines may have up to %L1 characters.").arg(maxGuidelinesLength)};
    }
    return put(view, subjectOf("guidelines"_L1), {},
               text.trimmed().isEmpty() ? Json() : Json{{"guidelines", text.trimmed()}});
}

QStringList reviewersNamed(const Workspace& workspace, const QStringList& lists)
{
    QStringList names;
    for (const QString& list : lists) {
        // A name may have a comma in it, as in "Lovelace, Ada".
        const bool whole = list.contains(u';') || workspace.view().reviewers().contains(workspace.reviewerNamed(list));
        for (const QString& name : list.split(whole ? u';' : u',')) {
            names << workspace.reviewerNamed(name);
        }
    }
    names.removeAll(QString());
    names.removeDuplicates();
    return names;
}

Result<Change> setRoster(const View& view, const DocumentRecord& document, const QStringList& reviewers)
{
    Change change;
    QStringList concerned = reviewers + document.roster().members();
    concerned.removeDuplicates();
    for (const QString& name : std::as_const(concerned)) {
        if (const auto checked = checkName(name); !checked) {
            return checked.error();
        }
        change.append(put(view, subjectOf("roster"_L1, document.id(), name), document.id(),
                          {{"reviewer", name}, {"excused", !reviewers.contains(name)}}));
    }
    return change;
}

Change enrol(const Workspace& workspace, const QString& reviewer)
{
    const View& view = workspace.view();
    QSet<Id> chosen;
    for (const Event* event : view.standing(Kind::Protocol)) {
        if (event->fields().contains("excused")) {
            chosen << event->document;
        }
    }
    const QString name = workspace.reviewerNamed(reviewer);
    Change change;
    for (const DocumentRecord& document : view.documents()) {
        if (workspace.project().identity().recipient.isEmpty() && !chosen.contains(document.id())
            && document.roster().finishedRounds == 0 && !document.roster().has(name)) {
            change.append(put(view, subjectOf("roster"_L1, document.id(), name), document.id(), {{"reviewer", name}}));
        }
    }
    return change;
}

Result<Change> openRound(const DocumentRecord& document)
{
    if (!document.roster().allFinished()) {
        return Error{ErrorCode::BadInput,
                     tr("Another round can be opened once all have finished %1.").arg(document.name())};
    }
    return Change{.events = {nextRound(document.id(), document.roster())}};
}

} // namespace core
