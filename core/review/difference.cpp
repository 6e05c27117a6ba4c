#include "core/review/difference.h"

#include "core/base/text.h"
#include "core/logic/parser.h"
#include "core/reasoning/solver.h"
#include "core/review/atoms.h"

namespace core {
namespace {

using reasoning::Answer;

std::vector<int> sorted(std::vector<int> sentences)
{
    std::ranges::sort(sentences);
    return sentences;
}

/// The terms of both, or nothing if a spelling that they share may stand for two things.
std::optional<logic::Context> commonTerms(const Decision& left, const Decision& right)
{
    logic::Context context = left.terms;
    const auto rightAtoms = atomsInUse(right.specification, {});
    for (const Atom& atom : atomsInUse(left.specification, {})) {
        const Atom* other = findAtom(rightAtoms, atom.name);
        if (other && !sameAtom(atom, *other)) {
            return std::nullopt;
        }
    }
    for (const auto [name, entry] : right.terms.glossary.asKeyValueRange()) {
        if (!sameTerms(context.glossary.value(name, entry), entry)) {
            return std::nullopt;
        }
        context.glossary.insert(name, entry);
    }
    return context;
}

bool isTrivial(const std::vector<logic::Formula>& formulas, const logic::Context& context,
               const reasoning::Budget& budget)
{
    const auto trivial = [&](const auto& formula) {
        const auto verdict = reasoning::classify(formula, context, budget).verdict;
        return verdict == reasoning::Verdict::Tautology || verdict == reasoning::Verdict::Unsatisfiable;
    };
    return std::ranges::any_of(formulas, trivial) || (formulas.size() > 1 && trivial(formulas));
}

} // namespace

QString describe(Difference difference)
{
    switch (difference) {
    case Difference::None: return tr("It says the same as yours.");
    case Difference::Sentences: return tr("Its sentences differ from yours.");
    case Difference::Category: return tr("Its category differs from yours.");
    case Difference::Atoms: return tr("Its names are not known to mean the same as yours.");
    case Difference::Formulas: return tr("Its formula or its names differ from yours.");
    case Difference::Unproved: return tr("The solver could not prove that it says the same as yours.");
    case Difference::Malformed: return tr("A formula that does not parse cannot be agreed.");
    case Difference::Trivial:
        return tr("A formula that is always or never true is agreed only if it is countersigned.");
    }
    Q_UNREACHABLE();
}

Answer saySame(const QStringList& left, const QStringList& right, const logic::Context& context,
               const reasoning::Budget& budget)
{
    if (left == right) {
        return Answer::Yes;
    }
    const auto leftFormulas = parseAll(left);
    const auto rightFormulas = parseAll(right);
    if (!leftFormulas || !rightFormulas || left.isEmpty() || right.isEmpty()) {
        return Answer::No;
    }
    if (std::ranges::is_permutation(*leftFormulas, *rightFormulas)) {
        return Answer::Yes;
    }
    return reasoning::equivalent(logic::Formula::make(logic::Op::And, *leftFormulas),
                                 logic::Formula::make(logic::Op::And, *rightFormulas), context, budget)
        .answer;
}

Difference differenceBetween(const Decision& left, const Decision& right, const reasoning::Budget& budget)
{
    const Specification& a = left.specification;
    const Specification& b = right.specification;
    if (sorted(a.sentences) != sorted(b.sentences)) {
        return Difference::Sentences;
    }
    const auto leftFormulas = parseAll(a.formulas);
    const auto rightFormulas = parseAll(b.formulas);
    if (!leftFormulas || !rightFormulas) {
        return Difference::Malformed;
    }
    const auto context = commonTerms(left, right);
    if (!context) {
        return Difference::Atoms;
    }
    if (const Answer same = saySame(a.formulas, b.formulas, *context, budget); same != Answer::Yes) {
        return same == Answer::No ? Difference::Formulas : Difference::Unproved;
    }
    const bool countersigned = left.isRuling() && right.isRuling() && a.formulas == b.formulas;
    if (!countersigned
        && (isTrivial(*leftFormulas, *context, budget)
            || (a.formulas != b.formulas && isTrivial(*rightFormulas, *context, budget)))) {
        return Difference::Trivial;
    }
    return a.category == b.category ? Difference::None : Difference::Category;
}

} // namespace core
