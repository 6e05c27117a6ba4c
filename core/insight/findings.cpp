#include "core/insight/findings.h"

#include "core/base/stablesort.h"
#include "core/base/text.h"
#include "core/insight/inspection.h"

namespace core::insight {
namespace {

struct CodeInfo {
    Code code;
    Severity severity;
    const char* name;
    const char* label;
};

constexpr CodeInfo codes[] = {
    {Code::SyntaxError, Severity::Error, "syntax-error", QT_TRANSLATE_NOOP("core", "Cannot be read")},
    {Code::Unbalanced, Severity::Error, "unbalanced", QT_TRANSLATE_NOOP("core", "Unmatched bracket")},
    {Code::Unsatisfiable, Severity::Error, "unsatisfiable", QT_TRANSLATE_NOOP("core", "Never true")},
    {Code::Tautology, Severity::Error, "tautology", QT_TRANSLATE_NOOP("core", "Always true")},
    {Code::TypeClash, Severity::Error, "type-clash", QT_TRANSLATE_NOOP("core", "Kinds do not match")},
    {Code::UnitClash, Severity::Error, "unit-clash", QT_TRANSLATE_NOOP("core", "Units do not match")},
    {Code::BadBound, Severity::Error, "bad-bound", QT_TRANSLATE_NOOP("core", "Impossible bound")},
    {Code::DeadTrigger, Severity::Warning, "dead-trigger", QT_TRANSLATE_NOOP("core", "Never applies")},
    {Code::IdleAtom, Severity::Warning, "idle-atom", QT_TRANSLATE_NOOP("core", "Has no effect")},
    {Code::MissingAlways, Severity::Warning, "missing-always", QT_TRANSLATE_NOOP("core", "Checked only at the start")},
    {Code::Escapable, Severity::Warning, "escapable", QT_TRANSLATE_NOOP("core", "Too easy to meet")},
    {Code::NeverReleased, Severity::Warning, "never-released", QT_TRANSLATE_NOOP("core", "Holds for ever")},
    {Code::GluedOperator, Severity::Warning, "glued-operator", QT_TRANSLATE_NOOP("core", "Operator joined to a name")},
    {Code::ExactBound, Severity::Warning, "exact-bound", QT_TRANSLATE_NOOP("core", "One exact moment")},
    {Code::BetweenSteps, Severity::Warning, "between-steps", QT_TRANSLATE_NOOP("core", "Between two steps")},
    {Code::UnboundParameter, Severity::Warning, "unbound-parameter",
     QT_TRANSLATE_NOOP("core", "Parameter with no value")},
    {Code::Fabricated, Severity::Warning, "fabricated", QT_TRANSLATE_NOOP("core", "Not in the document")},
    {Code::Oversimplified, Severity::Warning, "oversimplified",
     QT_TRANSLATE_NOOP("core", "Says less than the sentence")},
    {Code::HiddenLimit, Severity::Warning, "hidden-limit", QT_TRANSLATE_NOOP("core", "Limit only in a name")},
    {Code::MisreadLimit, Severity::Warning, "misread-limit", QT_TRANSLATE_NOOP("core", "Limit used differently")},
    {Code::SingleValue, Severity::Warning, "single-value", QT_TRANSLATE_NOOP("core", "Only one value")},
    {Code::ShortHistory, Severity::Hint, "short-history", QT_TRANSLATE_NOOP("core", "True too soon after the start")},
    {Code::TwoReadings, Severity::Hint, "two-readings", QT_TRANSLATE_NOOP("core", "Two readings")},
    {Code::UndeclaredValue, Severity::Hint, "undeclared-value", QT_TRANSLATE_NOOP("core", "Undeclared value")},
    {Code::OperatorAsName, Severity::Hint, "operator-as-name", QT_TRANSLATE_NOOP("core", "Operator used as a name")},
};

const CodeInfo& infoOn(Code code)
{
    const auto* found = std::ranges::find(codes, code, &CodeInfo::code);
    Q_ASSERT(found != std::end(codes));
    return *found;
}

Finding findingFor(const logic::SyntaxError& error)
{
    return {error.unbalanced ? Code::Unbalanced : Code::SyntaxError, Severity::Error, error.message, error.span,
            error.fix};
}

Inspection inspectWithoutSolver(const Card& card, size_t index)
{
    Inspection inspection(card, index);
    for (const auto check : {checkShape, checkSpelling, checkKinds, checkUnits, checkBounds, checkAgainstSource}) {
        check(inspection);
    }
    return inspection;
}

std::optional<logic::Fix> firstFix(Code code, const Card& card, size_t index)
{
    const auto& formula = card.parsed[index];
    for (const Finding& finding :
         formula ? inspectWithoutSolver(card, index).findings : std::vector{findingFor(formula.error())}) {
        if (finding.code == code && finding.fix && finding.renamed.isEmpty()) {
            return finding.fix;
        }
    }
    return std::nullopt;
}

} // namespace

std::vector<Check> checkFormulas(const Subject& subject, const logic::Context& context, const reasoning::Budget& budget)
{
    using namespace std::chrono;
    const auto start = steady_clock::now();
    const Card card(subject, context);
    std::vector<Check> checks;
    for (size_t i = 0; i < card.parsed.size(); ++i) {
        if (!card.parsed[i]) {
            checks.push_back({.verdict = Verdict::SyntaxError, .findings = {findingFor(card.parsed[i].error())}});
            continue;
        }
        Inspection inspection = inspectWithoutSolver(card, i);
        // Each formula gets an equal share of what is left, so that a hard one does not starve the rest.
        const auto left = budget.time - duration_cast<milliseconds>(steady_clock::now() - start);
        Check check = checkLogic(inspection, {left / qint64(card.parsed.size() - i), budget.stop});
        check.findings = std::move(inspection.findings);
        sortStably(check.findings, &Finding::code);
        checks.push_back(std::move(check));
    }
    return checks;
}

std::optional<logic::Fix> fixFor(Code code, const Subject& subject, int index, const logic::Context& context)
{
    constexpr int mostRounds = 50;
    Subject current = subject;
    std::optional<logic::Fix> result;
    for (int round = 0; round < mostRounds; ++round) {
        const auto fix = firstFix(code, Card(current, context), size_t(index));
        if (!fix) {
            break;
        }
        current.formulas[index] = fix->formula;
        result = logic::Fix{result ? result->title : fix->title, fix->formula};
    }
    return result;
}

Severity severityOf(Code code)
{
    return infoOn(code).severity;
}

QString codeName(Code code)
{
    return QString::fromLatin1(infoOn(code).name);
}

QString codeLabel(Code code)
{
    return tr(infoOn(code).label);
}

QString severityName(Severity severity)
{
    return QStringList{u"error"_s, u"warning"_s, u"hint"_s}[int(severity)];
}

QString verdictName(Verdict verdict)
{
    return QStringList{u"contingent"_s, u"tautology"_s, u"unsatisfiable"_s, u"unknown"_s,
                       u"syntax-error"_s}[int(verdict)];
}

} // namespace core::insight
