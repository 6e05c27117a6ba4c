#pragma once

#include "core/insight/findings.h"
#include "core/review/decision.h"

namespace core {

/// A card's work before and after a change that is made to many at once.
struct BulkEdit {
    int document = 0;
    QStringList before;
    Decision after; ///< A draft: nothing is accepted unseen.
};

/// Gives the new content for a card, or nothing if the change does not fit it. It may run on a worker.
using Rewrite = std::function<std::optional<Specification>(const Specification&, const DocumentRecord&)>;

/// The rewrite that fixes every finding of one code.
Rewrite fixingAll(insight::Code code, const Glossary& glossary);

/// What `rewrite` would do to the viewer's open cards, in one document or in all. Decided cards are left alone.
std::vector<BulkEdit> previewBulk(const View& view, const Glossary& glossary, const Rewrite& rewrite,
                                  std::optional<int> document, const std::stop_token& stop = {});

/// One change, and so one undo step. Cards that were changed since the preview are left out.
Result<Change> bulkChange(const View& view, const Glossary& glossary, const std::vector<BulkEdit>& edits);

} // namespace core
