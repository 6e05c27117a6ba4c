#pragma once

#include "core/documents/matcher.h"
#include "core/extraction/reply.h"

namespace core {

/// Reads a recorded reply, whose content tells its stage. `matcher` belongs to `document`.
/// Fills in all but the key, the prompt and the token counts. Formulas are put on one line and otherwise kept.
Reply readReply(const Document& document, const SentenceMatcher& matcher, const QString& text);

/// Reads the reply to a request of a known stage. End-to-end formulas are left without sentences.
Reply readReply(const Document& document, const SentenceMatcher& matcher, const QString& text, Stage stage);

} // namespace core
