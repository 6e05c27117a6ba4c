#pragma once

#include "core/base/jsonfwd.h"
#include "core/base/result.h"
#include "core/documents/document.h"

namespace core {

/// `{title, sections: [{"section-id", title, sentences: [{"sentence-id", text, line}]}]}`. A sentence of a PDF has
/// `page` in place of `line`, and any may have a `cell`, an `object` or a `requirement-id`.
Json toStudyJson(const Document& document);

/// Reads that form, keeping its ids and texts. A sentence with no `line` gets the line where its text stands in `json`.
Result<Document> parseStudyJson(const QString& json);

} // namespace core
