#pragma once

#include "core/base/jsonfwd.h"
#include "core/documents/document.h"

#include <functional>

namespace core {

enum class Surroundings {
    Usual, ///< The document's opening, and a few sentences before and after each.
    Least, ///< Only what one needs that cannot stand alone: the sentence before it, its lead-in or its list.
};

/// Changes the entry of a sentence that is asked about.
using Remarks = std::function<void(int sentence, Json& entry)>;

/// These ascending sentences and the text around them, as JSON with one sentence a line.
QString excerptOf(const Document& document, const std::vector<int>& sentences, Surroundings surroundings,
                  const Remarks& remarks = {});

struct Portion {
    int sentences = 0;
    int characters = 0;
};

/// Ranges of sentences, each at most a portion or else one sentence, that together cover the document.
std::vector<Span> windowsOf(const Document& document, Portion most);

/// Groups ascending sentences into portions, which the last sentence of each may overfill.
std::vector<std::vector<int>> batchesOf(const Document& document, const std::vector<int>& sentences, Portion most);

} // namespace core
