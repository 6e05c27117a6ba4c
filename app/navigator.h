#pragma once

#include "app/session.h"

namespace app {

/// Where the reviewer is, and which cards the filter and the search let them step through.
class Navigator : public QObject {
    Q_OBJECT

public:
    enum class Direction { Forward = 1, Back = -1 };

    explicit Navigator(Session& session);

    /// -1 while the project has no document.
    int document() const { return m_document; }
    int sentence() const { return m_sentence; }
    const core::DocumentRecord& record() const { return m_session.view().documents()[m_document]; }
    const core::Queue& queue() const { return m_session.queue(m_document); }

    /// Asked before each move, which it can refuse.
    void setLeaveGuard(std::function<bool()> mayLeave) { m_mayLeave = std::move(mayLeave); }

    void goTo(int document, int sentence);
    /// Returns to where the reviewer was in it, or else to its first open card.
    void goToDocument(int document);
    /// Round the end. Each says whether there was another to go to.
    bool stepCard(Direction direction);
    bool stepOpen();
    /// After a decision: the next open card, or the next of those that are being filtered for.
    void advance();
    /// The sentence that advance() would go to, or -1.
    int upcoming() const;

    core::Filter filter() const { return m_filter; }
    void setFilter(core::Filter filter);
    void setSearch(const QString& text);
    bool isSearching() const { return !m_search.isEmpty(); }
    /// Whether the search has yet to answer.
    bool isLooking() const { return m_searchJob.isRunning(); }
    int foundCount() const { return int(m_found.size()); }
    bool isFound(int sentence) const { return std::ranges::binary_search(m_found, sentence); }
    /// Whether J and K stop there.
    bool isListed(int sentence) const;

signals:
    /// Also when the sentence under the same index is another, as after a new version.
    void moved();
    void listChanged();

private:
    template <typename Wanted>
    int find(Direction direction, const Wanted& wanted) const;
    bool stepTo(int sentence);
    bool isWaiting(int sentence) const;
    void follow(const core::Changes& changes);
    enum class Then { Stay, GoToFound };
    void runSearch(Then then);

    Session& m_session;
    std::function<bool()> m_mayLeave;
    int m_document = -1;
    int m_sentence = 0;
    core::Id m_version; ///< The id of the version's event.
    core::Id m_documentId;
    QHash<core::Id, int> m_lastSentences; ///< By the id of the version's event.
    core::Filter m_filter = core::Filter::All;
    QString m_search;
    std::vector<int> m_found;
    Job m_searchJob;
};

} // namespace app
