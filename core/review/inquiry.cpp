#include "core/review/inquiry.h"

#include "core/base/stablesort.h"

namespace core {

Inquiry inquire(const Dispute& dispute, const QString& viewer, const Document& document, const Glossary& glossary,
                const reasoning::Budget& budget)
{
    QStringList marking = dispute.sides.keys();
    marking.removeIf([&](const QString& reviewer) { return !isMarked(dispute.sides[reviewer]); });
    const QString proposer = proposerOf(dispute, viewer);
    sortStably(marking, [&](const QString& reviewer) { return std::pair(reviewer != viewer, reviewer != proposer); });

    Inquiry inquiry{.first = marking.front()};
    const Decision first = versionOf(dispute.sides[inquiry.first]);
    for (const QString& reviewer : std::as_const(marking)) {
        const Decision version = versionOf(dispute.sides[reviewer]);
        Analysis analysis = analyse(version.specification, {}, document, glossary, budget);
        for (const insight::Check& check : analysis.checks) {
            std::ranges::copy_if(check.findings, std::back_inserter(inquiry.findings[reviewer]),
                                 [](const auto& finding) { return finding.severity <= insight::Severity::Warning; });
        }
        if (reviewer == inquiry.first) {
            inquiry.examples = std::move(analysis.examples);
            inquiry.atoms = first.specification.atoms;
        } else if (inquiry.difference == Difference::None) {
            inquiry.second = reviewer;
            inquiry.difference = differenceBetween(first, version, budget);
        }
    }
    if (!inquiry.second.isEmpty()) {
        const Specification second = versionOf(dispute.sides[inquiry.second]).specification;
        inquiry.contrast = contrastOf(first.specification, second, glossary, budget);
        inquiry.strangers = strangersIn(first.specification, second, glossary, budget);
    }
    return inquiry;
}

} // namespace core
