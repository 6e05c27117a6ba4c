#pragma once

#include "core/project/roster.h"
#include "core/project/versions.h"

#include <QList>

namespace core {

/// An event that touches a sentence.
struct Placed {
    const Event* event = nullptr;
    int part = 0; ///< Which of the event's spans. Part 0 is the sentence whose card the event is on.
};

/// What later versions made of the sentences of an outdated event.
struct Fate {
    QString before; ///< The words that changed or went, as they were.
    std::vector<int> sentences; ///< Those that now stand in their place, in the event's order. Empty if all are gone.
};

/// A document's current version, with the standing events that a viewer may see laid over its sentences.
class DocumentRecord {
public:
    using History = std::vector<std::pair<const Event*, std::shared_ptr<const Version>>>;

    /// `history` holds the document's versions, the current one last.
    DocumentRecord(const History& history, Roster roster);

    const Id& id() const { return m_event->document; }
    const Event& event() const { return *m_event; }
    const QString& name() const { return m_version->name; }
    /// The name of the file that it was read from.
    const QString& source() const { return m_version->source; }
    const Document& content() const { return *m_version->content; }
    const std::shared_ptr<const Document>& sharedContent() const { return m_version->content; }
    bool hasEarlierVersions() const { return !m_successors.isEmpty(); }
    /// How many sentences of the version before it this one still has.
    int unchangedSentences() const { return int(m_version->succession.moves.size()); }
    /// One for each change of its text, the latest first.
    std::vector<const Succession*> successions() const;
    const Roster& roster() const { return m_roster; }

    /// Oldest first.
    const QList<Placed>& at(int sentence) const { return m_placed[sentence]; }
    /// Events about sentences that a later version changed or removed.
    const QList<const Event*>& outdated() const { return m_outdated; }
    /// Those of them whose first sentence this one is a rewrite of.
    QList<const Event*> outdatedAt(int sentence) const { return m_rewritten.value(sentence); }
    Fate fateOf(const Event& event) const;
    /// The current sentences of an event, in its own order. Empty if it is outdated.
    std::vector<int> sentencesOf(const Event& event) const;

    /// The standing event, of whichever version, that says what a new one does about the same sentences. Or null.
    const Event* twinOf(const Event& event) const;

    /// An event of this version about these sentences, with no subject or body yet. On a card that was begun in an
    /// earlier round, it belongs to that round: only new cards are blind again.
    Event eventAbout(Kind kind, const std::vector<int>& sentences = {}) const;
    /// A subject that every copy of the project names alike for these words and this sentence.
    Id subjectAt(int sentence, QStringList words) const;

private:
    friend class View;

    struct Place {
        int sentence = 0;
        int part = 0;
    };
    std::vector<Place> placesOf(const Event& event) const;
    std::optional<Span> locate(Id version, Span span) const;
    /// It is about an excluded sentence, and waits for that to be included again.
    bool isDormant(const Event& event) const;
    /// The first sentence that ends after the start of the span.
    int sentenceFrom(Span span) const;

    /// Each returns the places that it touched.
    std::vector<Place> add(const Event& event);
    std::vector<Place> remove(const Event& event);

    const Event* m_event;
    std::shared_ptr<const Version> m_version;
    Roster m_roster;
    QHash<Id, History::value_type> m_successors; ///< From an earlier text's hash, one step towards the current one.
    QList<QList<Placed>> m_placed;
    QList<const Event*> m_outdated;
    QHash<int, QList<const Event*>> m_rewritten;
};

} // namespace core
