#pragma once

#include "core/review/dispute.h"

#include <memory>

namespace core {

/// What the reviewers of one document agree on. Empty until the viewer may see all their work.
struct Agreement {
    std::vector<Decision> agreed; ///< One reviewer's wording of each, in the order of the document.
    QList<std::shared_ptr<const Dispute>> disputes; ///< In the order of the document.
    int disputed = 0; ///< How many those are.
    /// By the sentence of each card that is concerned: true if agreed, false if disputed.
    QMap<int, bool> cards;
};

/// Incomplete if `stop` is requested.
Agreement agreementOn(const View& view, const Glossary& glossary, const DocumentRecord& document,
                      const std::stop_token& stop = {});

/// Works out the ground of each dispute as well, and remembers each outcome, so that after a decision only its own
/// sentences take the solver. It holds for one glossary and one version of each document, and is thread-safe.
class CrossCheck {
public:
    CrossCheck();
    ~CrossCheck();

    /// Leaves out Agreement::agreed.
    Agreement of(const View& view, const Glossary& glossary, const DocumentRecord& document,
                 const std::stop_token& stop = {});

private:
    struct Memory;
    std::unique_ptr<Memory> m_memory;
};

} // namespace core
