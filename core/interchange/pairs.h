#pragma once

// Formats that are little more than a sentence and its formula.

#include "core/interchange/statements.h"

namespace core {

/// "sentence;formula" a line, in the syntax of ltlf2dfa, which nl2spec parses them with.
Written writeNl2spec(const std::vector<Record>& records);
bool looksLikeNl2spec(const QString& text);
Result<std::vector<Record>> readNl2spec(const QString& text);

/// A conversation a line, as `{messages: [{role, content}]}`: the user gives the sentences, and the assistant JSON.
Written writeChat(const std::vector<Record>& records);
/// The assistant may also give just formulas.
Result<std::vector<Record>> readChat(const QString& text);

/// `[{sentence, formula, explanation}]`, as the study recorded its conversions, with a record's other fields after
/// those. readRecords() reads it.
Written writeStudyPairs(const std::vector<Record>& records);

} // namespace core
