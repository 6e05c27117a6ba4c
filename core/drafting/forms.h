#pragma once

// Takes a sentence apart, in the regular forms that docs/providers.md lists.

#include "core/drafting/phrase.h"

#include <vector>

namespace core::drafting {

struct Condition {
    QString keyword; ///< In lower case.
    Phrase phrase;
};

/// A sentence taken apart.
struct Form {
    std::vector<Condition> conditions; ///< Under which the response is due.
    Phrase response;
    std::optional<Condition> limit; ///< "until", "before", "without", "requires", or a keyword after "only".
};

/// Nothing for a sentence in no such form.
std::optional<Form> formOf(const QString& sentence);

/// Splits at each `conjunction` that has a statement on both sides.
std::vector<Phrase> statementsIn(Phrase phrase, const QRegularExpression& conjunction);

/// The statements of a response, and the verbs that share one subject: "it shall stop the belt and sound the horn".
std::vector<Phrase> actionsIn(const Phrase& response);

} // namespace core::drafting
