#include "core/review/difference.h"

#include "core/base/text.h"
#include "core/logic/parser.h"
#include "core/review/atoms.h"

namespace core {
namespace {

using reasoning::Answer;

std::vector<int> sorted(std::vector<int> sentences)
{
    std::ranges::sort(sentences);
    return sentences;
}

using Formulas = std::vector<logic::Formula>;

QStringList namesOf(const Formulas& formulas)
{
    QStringList names;
    for (const logic::Formula& formula : formulas) {
        names << logic::atomNames(formula);
    }
    return names;
}

/// Whether a number in them depends on the unit of what it meets, as in `level < 2`.
bool hasBareNumber(const Formulas& formulas)
{
    return std::ranges::any_of(formulas, [](const logic::Formula& node) {
        return node.op() == logic::Op::Number ? node.quantity().unit.isEmpty() && node.quantity().value != 0
                                              : hasBareNumber(node.operands());
    });
}

/// Whether both rest on the same values and unit of a name. One that has no entry for it rests on none.
bool restOnTheSame(const Decision& left, const Decision& right, const QString& name)
{
    const bool leftHas = left.terms.glossary.contains(name);
    if (leftHas && right.terms.glossary.contains(name)) {
        return sameTerms(left.terms.glossary[name], right.terms.glossary[name]);
    }
    logic::Entry entry = (leftHas ? left : right).terms.glossary.value(name);
    const auto isBare = [](const Decision& each) { return hasBareNumber(*parseAll(each.specification.formulas)); };
    if (!entry.unit.isEmpty() && !isBare(left) && !isBare(right)) {
        entry.unit.clear();
    }
    return addsNothing(entry);
}

/// The terms of both, or nothing if one of the `shared` spellings may stand for two things.
std::optional<logic::Context> commonTerms(const Decision& left, const Decision& right, const QStringList& shared)
{
    logic::Context context = left.terms;
    for (const QString& name : shared) {
        const auto atomOf = [&](const Decision& decision) {
            const Atom* known = findAtom(decision.specification.atoms, name);
            return known ? *known : Atom{name};
        };
        if (!sameAtom(atomOf(left), atomOf(right)) || !restOnTheSame(left, right, name)) {
            return std::nullopt;
        }
    }
    context.glossary.insert(right.terms.glossary);
    return context;
}

Answer areEquivalent(const Formulas& left, const Formulas& right, const logic::Context& context,
                     const reasoning::Budget& budget)
{
    if (std::ranges::is_permutation(left, right)) {
        return Answer::Yes;
    }
    if (left.empty() || right.empty()) {
        return Answer::No;
    }
    return reasoning::equivalent(logic::Formula::make(logic::Op::And, left),
                                 logic::Formula::make(logic::Op::And, right), context, budget)
        .answer;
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
    return leftFormulas && rightFormulas ? areEquivalent(*leftFormulas, *rightFormulas, context, budget) : Answer::No;
}

reasoning::Verdict verdictOn(const Formulas& formulas, const logic::Context& context, const reasoning::Budget& budget)
{
    using reasoning::Verdict;
    Formulas all = formulas;
    if (formulas.size() > 1) {
        all.push_back(logic::Formula::make(logic::Op::And, formulas));
    }
    Verdict worst = Verdict::Contingent;
    for (const logic::Formula& formula : all) {
        const Verdict verdict = reasoning::classify(formula, context, budget).verdict;
        if (verdict == Verdict::Tautology || verdict == Verdict::Unsatisfiable) {
            return verdict;
        }
        worst = verdict == Verdict::Unknown ? verdict : worst;
    }
    return worst;
}

Difference differenceBetween(const Decision& left, const Decision& right, const reasoning::Budget& budget)
{
    const Specification& a = left.specification;
    const Specification& b = right.specification;
    if (sorted(a.sentences) != sorted(b.sentences)) {
        return Difference::Sentences;
    }
    if (a.kind != b.kind || a.text != b.text) {
        return Difference::Formulas;
    }
    const auto leftFormulas = parseAll(a.formulas);
    const auto rightFormulas = a.formulas == b.formulas ? leftFormulas : parseAll(b.formulas);
    if (!leftFormulas || !rightFormulas) {
        return Difference::Malformed;
    }
    QStringList shared = namesOf(*leftFormulas);
    shared.removeIf([theirs = namesOf(*rightFormulas)](const QString& name) { return !theirs.contains(name); });
    const auto context = commonTerms(left, right, shared);
    if (!context) {
        return Difference::Atoms;
    }
    if (const Answer same = areEquivalent(*leftFormulas, *rightFormulas, *context, budget); same != Answer::Yes) {
        return same == Answer::No ? Difference::Formulas : Difference::Unproved;
    }
    const bool countersigned = left.isRuling() && right.isRuling() && a.formulas == b.formulas;
    const auto isTrivial = [&](const Formulas& formulas) {
        const reasoning::Verdict verdict = verdictOn(formulas, *context, budget);
        return verdict == reasoning::Verdict::Tautology || verdict == reasoning::Verdict::Unsatisfiable;
    };
    if (!countersigned && (isTrivial(*leftFormulas) || (a.formulas != b.formulas && isTrivial(*rightFormulas)))) {
        return Difference::Trivial;
    }
    return a.category == b.category ? Difference::None : Difference::Category;
}

} // namespace core
