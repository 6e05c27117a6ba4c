#pragma once

#include "core/review/agreement.h"

namespace core {

enum class CardState : char {
    None, ///< A sentence with no card.
    Open,
    Outdated, ///< Open again, since a new version changed its sentence.
    Accepted,
    Edited,
    Rejected,
    Unsure,
    Joined, ///< Covered by the approved formula of another sentence.
    Agreed,
    Disputed,
};

QString stateLabel(CardState state);

/// The state of a sentence by the viewer's own work, and so never Agreed or Disputed.
CardState stateOf(const View& view, const Glossary& glossary, const DocumentRecord& document, int sentence);

enum class Filter { All, Open, Outdated, Approved, Rejected, Unsure, Agreed, Disputed };

inline constexpr std::array allFilters = {Filter::All,      Filter::Open,   Filter::Outdated, Filter::Approved,
                                          Filter::Rejected, Filter::Unsure, Filter::Agreed,   Filter::Disputed};

QString filterLabel(Filter filter);
bool passes(CardState state, Filter filter);

struct Progress {
    int cards = 0;
    int open = 0;
    int agreed = 0;
    int disputed = 0;
};

/// The state of every sentence of a document, kept so that a key press need not look at them all.
class Queue {
public:
    Queue() = default;
    Queue(const View& view, const Glossary& glossary, const DocumentRecord& document);

    void update(const View& view, const Glossary& glossary, const DocumentRecord& document, int sentence);
    /// Shows cards as agreed or disputed, until they are updated.
    void showAgreement(const View& view, const Glossary& glossary, const DocumentRecord& document,
                       const Agreement& agreement);

    CardState at(int sentence) const { return m_states[size_t(sentence)]; }
    int size() const { return int(m_states.size()); }
    Progress progress() const;
    bool hasAny(Filter filter) const;

private:
    void set(int sentence, CardState state);

    std::vector<CardState> m_states;
    std::array<int, size_t(CardState::Disputed) + 1> m_counts{};
};

/// The sentences that hold `text` in their words, or in a formula, meaning or comment that the viewer may see.
/// Case is ignored. Sorted.
std::vector<int> search(const View& view, const Glossary& glossary, const DocumentRecord& document, const QString& text,
                        const std::stop_token& stop = {});

} // namespace core
