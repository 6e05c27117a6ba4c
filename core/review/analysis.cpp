#include "core/review/analysis.h"

#include "core/base/text.h"
#include "core/insight/names.h"
#include "core/insight/reading.h"
#include "core/reasoning/renaming.h"
#include "core/review/atoms.h"

namespace core {
namespace {

using logic::Formula;
using logic::Op;

/// How far, in sentences, a formula may take a number or parameter from.
constexpr int nearby = 40;

QString surroundingsOf(const Document& document, int sentence)
{
    const auto& sentences = document.sentences;
    const int section = sentences[sentence].section;
    int first = sentence;
    int last = sentence;
    while (first > 0 && sentence - first < nearby && sentences[first - 1].section == section) {
        --first;
    }
    while (last + 1 < document.sentenceCount() && last - sentence < nearby && sentences[last + 1].section == section) {
        ++last;
    }
    const Span span{sentences[first].span.begin, sentences[last].span.end};
    return document.sections[section].title + u'\n' + span.in(document.text).toString();
}

Specification renamed(Specification specification, const QHash<QString, QString>& names)
{
    QHash<QString, Atom> replacements;
    for (const auto [from, to] : names.asKeyValueRange()) {
        const Atom* atom = findAtom(specification.atoms, from);
        replacements.insert(from, {to, atom ? atom->meaning : QString()});
    }
    return withAtomsReplaced(std::move(specification), replacements);
}

/// `second`, in the names that `first` has for the same meanings, as after its letters were turned into names.
Specification inNamesOf(const Specification& first, const Specification& second)
{
    const std::vector<Atom> ours = atomsInUse(first, {});
    QHash<QString, Atom> replacements;
    for (const Atom& atom : second.atoms) {
        const auto meansIt = [&](const Atom& each) {
            return !each.meaning.isEmpty() && !atom.meaning.isEmpty() && !meaningsDiffer(each.meaning, atom.meaning);
        };
        if (std::ranges::count_if(ours, meansIt) == 1 && std::ranges::count_if(second.atoms, meansIt) == 1) {
            replacements.insert(atom.name, *std::ranges::find_if(ours, meansIt));
        }
    }
    return withAtomsReplaced(second, replacements);
}

} // namespace

insight::Subject subjectOf(const Specification& specification, const Document& document)
{
    QStringList sentences;
    for (const int sentence : specification.sentences) {
        sentences << document.sentenceText(sentence).toString();
    }
    return {specification.formulas, specification.atoms, sentences.join(u' '),
            surroundingsOf(document, specification.sentences.front())};
}

QStringList readingsOf(const Specification& specification, const logic::TimeSettings& time)
{
    insight::Meanings meanings;
    for (const Atom& atom : specification.atoms) {
        if (!atom.meaning.isEmpty()) {
            meanings.insert(atom.name, atom.meaning);
        }
    }
    QStringList readings;
    for (const QString& text : specification.formulas) {
        const auto formula = logic::parse(text);
        readings << (formula ? insight::readingOf(*formula, meanings, time) : QString());
    }
    return readings;
}

std::optional<Contrast> contrastOf(const Specification& first, const Specification& second, const Glossary& glossary,
                                   const reasoning::Budget& budget)
{
    const Specification aligned = inNamesOf(first, second);
    const Specification apart = setApart(first, aligned);
    const auto left = parseAll(first.formulas);
    const auto right = parseAll(apart.formulas);
    if (!left || !right || left->empty() || right->empty()) {
        return std::nullopt;
    }
    Specification both = first;
    addFormulas(both, apart);
    const logic::Context context = glossary.contextOf(both.atoms);
    const reasoning::Comparison comparison = reasoning::compare(*left, *right, context, budget);

    Contrast contrast{.relation = comparison.relation,
                      .reason = comparison.reason ? comparison.reason->message : QString(),
                      .firstAllows = comparison.onlyLeft.has_value(),
                      .namesDiffer = aligned.formulas != second.formulas,
                      .atoms = both.atoms};
    if (const auto& witness = contrast.firstAllows ? comparison.onlyLeft : comparison.onlyRight) {
        const Formula allows = Formula::make(Op::And, contrast.firstAllows ? *left : *right);
        const Formula forbids = Formula::make(Op::And, contrast.firstAllows ? *right : *left);
        const Formula difference = Formula::make(Op::And, {allows, Formula::make(Op::Not, {forbids})});
        contrast.timeline = reasoning::simplified(*witness, difference, context, budget);
    }
    if (comparison.relation == reasoning::Relation::Incomparable) {
        contrast.renaming = reasoning::findRenaming(*right, *left, context, budget).names;
    }
    return contrast;
}

Analysis analyse(const Specification& specification, const std::optional<Specification>& other,
                 const Document& document, const Glossary& glossary, const reasoning::Budget& budget)
{
    const logic::Context context = glossary.contextOf(specification.atoms);
    Analysis analysis{.checks = insight::checkFormulas(subjectOf(specification, document), context, budget)};
    if (const auto formulas = parseAll(specification.formulas); formulas && !formulas->empty()) {
        analysis.examples = reasoning::examplesOf(*formulas, context, budget);
    }
    if (other) {
        analysis.contrast = contrastOf(specification, *other, glossary, budget);
    }
    return analysis;
}

Specification withFix(Specification specification, int index, const insight::Finding& finding)
{
    specification = renamed(std::move(specification), finding.renamed);
    specification.formulas[index] = finding.fix->formula;
    return specification;
}

Specification withDescriptiveNames(Specification specification, const Glossary& glossary)
{
    std::vector<Atom> local;
    std::ranges::remove_copy_if(specification.atoms, std::back_inserter(local),
                                [&](const Atom& atom) { return glossary.entryOf(atom); });
    QStringList taken = namesIn(specification.formulas);
    for (const logic::Entry& entry : glossary.entries()) {
        taken << entry.name;
    }
    auto names = insight::descriptiveNames(local, taken);
    for (auto [letter, name] : names.asKeyValueRange()) {
        const QString meaning = findAtom(local, letter)->meaning;
        const auto same = std::ranges::find_if(glossary.entries(), [&](const logic::Entry& entry) {
            return !entry.meaning.isEmpty() && !meaningsDiffer(entry.meaning, meaning);
        });
        name = same == glossary.entries().end() ? name : same->name;
    }
    return glossary.linked(renamed(std::move(specification), names));
}

} // namespace core
