#pragma once

// A person's corrections to a split. None changes the text, so events that point into it stay good.

#include "core/base/result.h"
#include "core/documents/document.h"

namespace core {

/// The sentences and the excluded ones together, in reading order.
std::vector<Sentence> allSentences(const Document& document);

/// `offset` is in the sentence's text. The second part gets a new id, and no other id changes.
Result<Document> splitSentence(Document document, int sentence, int offset);
Result<Document> joinWithNext(Document document, int sentence);

/// A flag for each of allSentences().
std::vector<bool> exclusionsOf(const Document& document);
/// One sentence at least must stay.
Result<Document> withExclusions(Document document, const std::vector<bool>& excluded);

/// Splits, joins and excludes in `after`, which is as a reader gave it, where `before` did so with the same words.
Document carryEdits(const Document& before, Document after);

} // namespace core
