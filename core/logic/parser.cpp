#include "core/logic/parser.h"

#include "core/base/stablesort.h"
#include "core/base/text.h"
#include "core/logic/diagnosis.h"

namespace core::logic {
namespace {

Result<Formula, Diagnosis> parseOrDiagnose(const QString& text)
{
    if (text.size() > maxFormulaLength) {
        return Diagnosis{
            {{maxFormulaLength, int(text.size())},
             tr("A formula may have %1 characters at most. Split it into several.").arg(maxFormulaLength)}};
    }
    const Lexemes lexemes = scan(text);
    const auto formula = readFormula(text, lexemes);
    if (!formula) {
        return diagnose(text, lexemes, formula.error());
    }
    return *formula;
}

/// The first candidate that parses, or else the first that leaves less text after its error.
std::optional<Fix> helpfulFix(const QString& text, const Diagnosis& diagnosis)
{
    std::optional<Fix> partial;
    for (const Fix& candidate : diagnosis.candidates) {
        const auto after = parseOrDiagnose(candidate.formula);
        if (after) {
            return candidate;
        }
        const SyntaxError& next = after.error().error;
        const bool later = candidate.formula.size() - next.span.begin < text.size() - diagnosis.error.span.end;
        // An unclosed bracket is reported at its start, but only once everything after it has been read.
        if (!partial && !candidate.formula.trimmed().isEmpty()
            && (later || (next.unbalanced && !diagnosis.error.unbalanced))) {
            partial = candidate;
        }
    }
    return partial;
}

} // namespace

Result<Formula, SyntaxError> parse(const QString& text)
{
    const auto formula = parseOrDiagnose(text);
    if (formula) {
        return *formula;
    }
    SyntaxError error = formula.error().error;
    error.fix = helpfulFix(text, formula.error());
    return error;
}

QStringList atomNames(const Formula& formula)
{
    std::vector<Formula> uses;
    forEachNode(formula, [&uses](const Formula& node) {
        if (node.op() == Op::Name) {
            uses.push_back(node);
        }
    });
    sortStably(uses, [](const Formula& use) { return use.span().begin; });
    QStringList names;
    for (const Formula& use : uses) {
        names.append(use.text());
    }
    names.removeDuplicates();
    return names;
}

} // namespace core::logic
