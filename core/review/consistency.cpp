#include "core/review/consistency.h"

#include "core/base/text.h"
#include "core/logic/parser.h"
#include "core/review/atoms.h"
#include "core/review/decision.h"
#include "core/review/premises.h"

#include <QRegularExpression>
#include <QSet>

#include <span>

namespace core {
namespace {

using Found = reasoning::RuleFinding::Kind;

struct Source {
    Suspect suspect;
    Specification specification;
};

std::vector<Source> sourcesOf(const View& view, const Glossary& glossary)
{
    std::vector<Source> sources;
    for (const Decision& rule : approvedRules(view, glossary)) {
        const Specification& said = rule.specification;
        sources.push_back({{rule.event->document, said.sentences.front(), said.formulas.join("; "_L1)}, said});
    }
    const Specification assumptions = assumptionsOf(view, glossary);
    for (const QString& formula : assumptions.formulas) {
        sources.push_back({{.formulas = formula}, {.formulas = {formula}, .atoms = assumptions.atoms}});
    }
    return sources;
}

/// Gives each atom that may not be shared a name that no other rule has.
void separateLocalAtoms(std::vector<Source>& sources, const Glossary& glossary)
{
    QHash<QString, QString> meanings;
    QSet<QString> ambiguous;
    for (const Source& source : sources) {
        for (const Atom& atom : source.specification.atoms) {
            QString& meaning = meanings[atom.name];
            if (meaningsDiffer(meaning, atom.meaning)) {
                ambiguous << atom.name;
            }
            meaning = meaning.isEmpty() ? atom.meaning : meaning;
        }
    }
    for (size_t index = 0; index < sources.size(); ++index) {
        QHash<QString, Atom> replacements;
        for (const Atom& atom : sources[index].specification.atoms) {
            const bool shared
                = isDescriptive(atom.name) && !ambiguous.contains(atom.name) && !glossary.named(atom.name);
            if (!shared && !glossary.entryOf(atom)) {
                replacements.insert(atom.name, {atom.name + u'#' + QString::number(index)});
            }
        }
        sources[index].specification = withAtomsReplaced(std::move(sources[index].specification), replacements);
    }
}

QString messageFor(const reasoning::RuleFinding& finding)
{
    const bool alone = finding.causes.isEmpty() && finding.assumptions.isEmpty();
    switch (finding.kind) {
    case Found::Conflict: return tr("These cannot all hold.");
    case Found::Duplicate: return tr("These two rules say the same.");
    case Found::Implied: return alone ? tr("This rule is always true.") : tr("The first rule follows from the rest.");
    case Found::DeadTrigger: {
        static const QRegularExpression suffix(uR"re("([^"]*)#\d+")re"_s);
        const QString trigger = logic::print(finding.trigger.value_or(logic::Formula())).replace(suffix, u"\\1"_s);
        return (alone ? tr("This rule's trigger, %1, can never fire.")
                      : tr("The first rule's trigger, %1, can never fire while the rest hold."))
            .arg(trigger);
    }
    }
    Q_UNREACHABLE();
}

} // namespace

std::vector<Decision> approvedRules(const View& view, const Glossary& glossary)
{
    std::vector<Decision> rules;
    for (const DocumentRecord& document : view.documents()) {
        for (const Event* event : ownWork(view, document)) {
            Decision decision = isApproval(event->kind) ? readDecision(*event, view, glossary) : Decision();
            if (decision.isApproved() && !decision.specification.formulas.isEmpty()) {
                decision.specification = glossary.linked(decision.specification);
                rules.push_back(std::move(decision));
            }
        }
    }
    return rules;
}

ConsistencyReport checkConsistency(const View& view, const Glossary& glossary, const reasoning::Budget& budget,
                                   const ConsistencyProgress& progress)
{
    std::vector<Source> sources = sourcesOf(view, glossary);
    separateLocalAtoms(sources, glossary);
    std::vector<reasoning::Rule> rules;
    std::vector<reasoning::Rule> assumptions;
    for (size_t index = 0; index < sources.size(); ++index) {
        if (auto formulas = parseAll(sources[index].specification.formulas)) {
            (sources[index].suspect.document.isNull() ? assumptions : rules)
                .push_back({QString::number(index), std::move(*formulas)});
        }
    }
    const auto suspects = [&](const QStringList& ids) {
        std::vector<Suspect> found;
        for (const QString& id : ids) {
            if (!id.isEmpty()) {
                found.push_back(sources.at(id.toULongLong()).suspect);
            }
        }
        return found;
    };
    ConsistencyReport report{.rules = int(rules.size())};
    size_t seen = 0;
    const auto catchUp = [&](const reasoning::RuleReport& soFar) {
        const auto fresh = std::span(soFar.findings).subspan(std::exchange(seen, soFar.findings.size()));
        for (const reasoning::RuleFinding& finding : fresh) {
            const auto isItsDeadTrigger = [&](const reasoning::RuleFinding& other) {
                return other.kind == Found::DeadTrigger && other.rule == finding.rule;
            };
            // A rule that can never fire follows from the rest for that very reason.
            if (finding.kind != Found::Implied || std::ranges::none_of(fresh, isItsDeadTrigger)) {
                report.found.push_back(
                    {messageFor(finding), suspects(QStringList(finding.rule) + finding.causes + finding.assumptions)});
            }
        }
        report.checked = soFar.checked;
        report.putOff = soFar.putOff;
        if (progress) {
            progress(report);
        }
    };
    const reasoning::RuleReport checked = checkRules(rules, assumptions, glossary.context(), budget, catchUp);
    catchUp(checked);
    report.interrupted = checked.interrupted ? checked.interrupted->message : QString();
    for (const reasoning::UndecidedRule& rule : checked.undecided) {
        report.undecided.push_back({rule.reason.message, suspects({rule.id})});
    }
    return report;
}

} // namespace core
