#include "core/review/agreement.h"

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

/// Each reviewer's work on one set of sentences.
using Item = QMap<QString, std::vector<Decision>>;

std::map<std::vector<int>, Item> itemsOf(const View& view, const Glossary& glossary, const DocumentRecord& document,
                                         const std::stop_token& stop)
{
    std::map<std::vector<int>, Item> items;
    for (int sentence = 0; sentence < document.content().sentenceCount() && !stop.stop_requested(); ++sentence) {
        for (const auto& [event, part] : document.at(sentence)) {
            if (part == 0 && (isApproval(event->kind) || event->kind == Kind::Unsure)) {
                Decision decision = readDecision(*event, view, glossary);
                items[sorted(decision.specification.sentences)][event->author].push_back(std::move(decision));
            }
        }
    }
    return items;
}

/// Takes one matching approval of each reviewer out of `item`. Takes nothing unless all have one.
std::vector<Decision> takeMatches(const Decision& decision, Item& item, const QStringList& reviewers,
                                  const std::stop_token& stop)
{
    std::vector<Decision> matches = {decision};
    for (const QString& reviewer : reviewers) {
        const auto match = std::ranges::find_if(item[reviewer], [&](const Decision& other) {
            return other.isApproved() && std::ranges::all_of(matches, [&](const Decision& each) {
                       return differenceBetween(each, other, {.stop = stop}) == Difference::None;
                   });
        });
        if (match == item[reviewer].end()) {
            return {};
        }
        matches.push_back(*match);
    }
    for (const Decision& match : matches) {
        std::erase_if(item[match.event->author], [&](const Decision& each) { return each.event == match.event; });
    }
    return matches;
}

/// The first, with the meanings that only the others gave.
Decision withMeaningsOf(const std::vector<Decision>& matches)
{
    Decision first = matches.front();
    for (Atom& atom : first.specification.atoms) {
        for (const Decision& match : matches) {
            const Atom* other = findAtom(match.specification.atoms, atom.name);
            atom.meaning = atom.meaning.isEmpty() && other ? other->meaning : atom.meaning;
        }
    }
    return first;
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
    case Difference::Trivial: return tr("A formula that is always or never true cannot be agreed.");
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
    if (isTrivial(*leftFormulas, *context, budget)
        || (a.formulas != b.formulas && isTrivial(*rightFormulas, *context, budget))) {
        return Difference::Trivial;
    }
    return a.category == b.category ? Difference::None : Difference::Category;
}

Agreement agreementOn(const View& view, const Glossary& glossary, const DocumentRecord& document,
                      const std::stop_token& stop)
{
    Agreement agreement;
    if (!document.roster().isOpenTo(view.viewer())) {
        return agreement;
    }
    const QStringList reviewers = document.roster().members();
    for (auto& [sentences, item] : itemsOf(view, glossary, document, stop)) {
        const std::vector<Decision> candidates = stop.stop_requested() ? std::vector<Decision>() : item[reviewers[0]];
        for (const Decision& decision : candidates) {
            const auto matches = decision.isApproved() ? takeMatches(decision, item, reviewers.sliced(1), stop)
                                                       : std::vector<Decision>();
            for (const Decision& match : matches) {
                const int card = match.specification.sentences.front();
                agreement.cards.insert(card, agreement.cards.value(card, true));
            }
            if (!matches.empty()) {
                agreement.agreed.push_back(withMeaningsOf(matches));
            }
        }
        size_t open = 0;
        for (const auto& rest : std::as_const(item)) {
            open = std::max(open, rest.size());
            for (const Decision& decision : rest) {
                agreement.cards.insert(decision.specification.sentences.front(), false);
            }
        }
        agreement.disputed += int(open);
    }
    return agreement;
}

} // namespace core
