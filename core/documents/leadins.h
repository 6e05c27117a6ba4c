#pragma once

#include "core/documents/document.h"

#include <QHash>
#include <QStringList>

namespace core {

/// Which sentences of a document are read together with other text: one that introduces a list or table with all of
/// that, and an item or row with what introduces it. The document must outlive this.
class LeadIns {
public:
    explicit LeadIns(const Document& document);

    /// What the sentence is read with, in no order. Empty if it stands alone.
    std::vector<Span> surroundingsOf(Span sentence) const;
    /// Equal for two sentences, also of two documents, whose surroundings have the same words. 0 if there are none.
    size_t fingerprintOf(Span sentence) const;
    /// The sentences and their surroundings in reading order, with a bullet before each item.
    QStringList passageOf(const std::vector<Span>& sentences) const;

private:
    /// A list with those inside it, or a table.
    struct Listing {
        std::vector<Span> leadIns;
        Span header;
        std::vector<Span> lines;
        size_t leadInsHash = 0;
        size_t linesHash = 0;
        int outer = -1; ///< The listing that it stands in.
    };

    /// Adds the blocks from `first` up to `end`, which the block `lead` may introduce.
    void add(int lead, int first, int end);
    void findReferences(const QMultiHash<QString, int>& tables);
    int blockAt(int offset) const;
    /// Null past either end.
    const Block* block(int index) const;
    bool needsHeader(const Listing& listing, Span sentence) const;

    const Document& m_document;
    std::vector<Span> m_sentences; ///< The excluded too.
    std::vector<Listing> m_listings;
    std::vector<int> m_innermost; ///< For each block its listing, or -1.
    QMultiHash<int, int> m_introduced; ///< From where a sentence begins, to listings.
};

} // namespace core
