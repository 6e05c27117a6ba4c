#pragma once

#include "core/base/jsonfwd.h"
#include "core/base/span.h"
#include "core/project/id.h"

#include <QHash>

#include <optional>
#include <vector>

namespace core {

/// docs/project-file.md gives the body of each kind.
enum class Kind {
    Reviewer,
    Version,
    Run,
    Annotation,
    Conversion,
    Proposal,
    Draft,
    Accept,
    Edit,
    Reject,
    Unsure,
    Comment,
    Finish,
    Pass,
    Round,
    Protocol,
    Truth,
    Entry,
    Setting,
    Match,
    Waiver,
    Release,
    Judgement,
    Log,
    Binding,
    Discovery,
    Withdraw,
};

QLatin1String kindName(Kind kind);
std::optional<Kind> parseKind(QByteArrayView name);

constexpr bool isApproval(Kind kind)
{
    return kind == Kind::Accept || kind == Kind::Edit;
}

constexpr bool isDecision(Kind kind)
{
    return isApproval(kind) || kind == Kind::Reject || kind == Kind::Unsure;
}

/// What a model or an import offers, as against what the project's reviewers say.
constexpr bool isOffer(Kind kind)
{
    return kind == Kind::Annotation || kind == Kind::Conversion || kind == Kind::Proposal || kind == Kind::Truth;
}

enum class Audience {
    Everyone,
    Author, ///< Until all have finished the event's round of its document.
};

/// One change to a project. It never changes once stored.
///
/// Highlights, progress and blindness need only the fields outside `body`, so a project opens without reading bodies.
struct Event {
    Kind kind = Kind::Withdraw;
    Id subject; ///< What it is about. Successors keep it.
    Audience audience = Audience::Everyone;
    Id document;
    Id version; ///< The hash of the text that `spans` index.
    std::vector<Span> spans;
    QString run;
    QByteArray body; ///< A JSON object.

    // Set when the event is committed.
    Id id; ///< Given earlier only if another event of the same change names it.
    QString author;
    qint64 time = 0; ///< Seconds since 1970, for people to read. It decides nothing.
    qint64 sequence = 0; ///< Above that of every event that its copy of the project held.
    int round = 0; ///< Of its document, from 1. Left at 0, it becomes the current one.
    std::vector<Id> supersedes;

    Json fields() const;
    /// Whether committing `other` in its place would change nothing.
    bool saysTheSameAs(const Event& other) const;

    bool operator==(const Event&) const = default;
};

/// The one order of events, which every copy of a project shares. An event follows all that its author's copy held.
inline bool comesBefore(const Event* left, const Event* right)
{
    return std::tie(left->sequence, left->id) < std::tie(right->sequence, right->id);
}

/// The event that takes `event` back and puts nothing in its place.
Event withdrawalOf(const Event& event);

/// What one action adds to a project, all of it or none.
struct Change {
    std::vector<Event> events;
    QHash<Id, QByteArray> contents; ///< Long texts that the events name by hash.

    Id store(const QByteArray& content);
    void append(Change other);
};

} // namespace core
