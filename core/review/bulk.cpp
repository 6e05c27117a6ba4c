#include "core/review/bulk.h"

#include "core/review/analysis.h"
#include "core/review/card.h"
#include "core/review/queue.h"

namespace core {

Rewrite fixingAll(insight::Code code, const Glossary& glossary)
{
    return [code, glossary](const Specification& specification, const DocumentRecord& document) {
        insight::Subject subject = subjectOf(specification, document.content());
        const logic::Context context = glossary.contextOf(specification.atoms);
        for (int index = 0; index < subject.formulas.size(); ++index) {
            if (const auto fix = insight::fixFor(code, subject, index, context)) {
                subject.formulas[index] = fix->formula;
            }
        }
        Specification fixed = specification;
        fixed.formulas = subject.formulas;
        return fixed;
    };
}

std::vector<BulkEdit> previewBulk(const View& view, const Glossary& glossary, const Rewrite& rewrite,
                                  std::optional<int> document, const std::stop_token& stop)
{
    std::vector<BulkEdit> edits;
    for (int index = document.value_or(0); index <= document.value_or(view.documents().size() - 1); ++index) {
        const DocumentRecord& record = view.documents()[index];
        for (int sentence = 0; sentence < record.content().sentenceCount() && !stop.stop_requested(); ++sentence) {
            if (stateOf(view, glossary, record, sentence) != CardState::Open) {
                continue;
            }
            Decision work = readCard(view, glossary, record, sentence).work;
            const QStringList before = work.specification.formulas;
            if (auto after = rewrite(work.specification, record); after && after->formulas != before) {
                work.specification = std::move(*after);
                work.verdict = Kind::Draft;
                edits.push_back({index, before, std::move(work)});
            }
        }
    }
    return edits;
}

Result<Change> bulkChange(const View& view, const Glossary& glossary, const std::vector<BulkEdit>& edits)
{
    Change change;
    for (const BulkEdit& edit : edits) {
        const DocumentRecord& document = view.documents()[edit.document];
        const auto now = ownWork(view, document, edit.after.specification.sentences.front());
        if (edit.after.event ? std::ranges::count(now, edit.after.event) == 0 : !now.empty()) {
            continue;
        }
        auto one = decide(view, glossary, document, edit.after);
        if (!one) {
            return one;
        }
        change.append(std::move(*one));
    }
    return change;
}

} // namespace core
