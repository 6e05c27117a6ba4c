#pragma once

#include "core/documents/document.h"

#include <memory>
#include <vector>

namespace core {

/// Finds the sentences that a quotation stands for, when a model or a person has copied them inexactly.
/// It keeps no reference to the document. Copies share one index, which any thread may read.
class SentenceMatcher {
public:
    explicit SentenceMatcher(const Document& document);

    /// Indexes into Document::sentences, in order: several if the quotation runs over several sentences, the whole
    /// sentence if it quotes a part, and none if nothing fits or the fit is doubtful. Among identical sentences, the
    /// first one after the index `after` is preferred.
    std::vector<int> match(const QString& quoted, int after = -1) const;

private:
    class Index;
    std::shared_ptr<const Index> m_index;
};

} // namespace core
