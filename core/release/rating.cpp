#include "core/release/rating.h"

#include "core/base/parallel.h"
#include "core/reasoning/solver.h"
#include "core/review/difference.h"

#include <set>

namespace core {
namespace {

/// One reviewer's decisions on one sentence.
using Say = std::vector<const Decision*>;

Selection selectionOf(const Say& say)
{
    if (std::ranges::any_of(say, [](const Decision* each) { return marksSpecification(*each); })) {
        return Selection::Specification;
    }
    return std::ranges::count(say, Kind::Unsure, &Decision::verdict) > 0 ? Selection::Unsure
                                                                         : Selection::NoSpecification;
}

/// Of several, the first in the list of categories, so that their order on the card does not count.
int categoryOf(const Say& say)
{
    for (size_t label = 0; label < allCategories.size(); ++label) {
        if (std::ranges::any_of(say, [&](const Decision* each) {
                return marksSpecification(*each) && each->specification.category == allCategories.at(label);
            })) {
            return int(label);
        }
    }
    return Ratings::missing;
}

/// All the approved formulas together, with nothing else that could differ from another reviewer's.
std::optional<Decision> formulasOf(const Say& say)
{
    std::optional<Decision> all;
    for (const Decision* each : say) {
        if (!isApproval(each->verdict) || each->specification.formulas.isEmpty()) {
            continue;
        }
        if (all) {
            addFormulas(all->specification, each->specification);
            all->terms.glossary.insert(each->terms.glossary);
        } else {
            all = *each;
        }
        all->specification.sentences.clear();
        all->specification.category = Category::None;
    }
    return all;
}

bool hasOwnName(const Decision& decision, const Decision& other)
{
    return std::ranges::any_of(decision.specification.atoms,
                               [&](const Atom& atom) { return !findAtom(other.specification.atoms, atom.name); });
}

Likeness likenessOf(const Decision& left, const Decision& right, const reasoning::Budget& budget)
{
    switch (differenceBetween(left, right, budget)) {
    case Difference::None: return Likeness::Same;
    case Difference::Atoms: return Likeness::Names;
    case Difference::Unproved: return Likeness::Unproved;
    case Difference::Trivial: return Likeness::Trivial;
    case Difference::Malformed: return Likeness::Malformed;
    default: break;
    }
    logic::Context terms = left.terms;
    terms.glossary.insert(right.terms.glossary);
    switch (reasoning::compare(*parseAll(left.specification.formulas), *parseAll(right.specification.formulas), terms,
                               budget)
                .relation) {
    case reasoning::Relation::Stronger: return Likeness::Stricter;
    case reasoning::Relation::Weaker: return Likeness::Looser;
    case reasoning::Relation::Incomparable:
        // Each may have their own word for one thing.
        return hasOwnName(left, right) && hasOwnName(right, left) ? Likeness::Names : Likeness::Incomparable;
    default: return Likeness::Unproved;
    }
}

/// Gives each reviewer the label of the first whose formulas mean the same, or else `first` plus their own number.
/// Returns how the last pair that it compared are alike.
std::optional<Likeness> labelByMeaning(const std::vector<Say>& says, std::span<int> labels, int first,
                                       const reasoning::Budget& budget)
{
    std::vector<std::optional<Decision>> formulas;
    std::ranges::transform(says, std::back_inserter(formulas), formulasOf);
    std::optional<Likeness> likeness;
    for (size_t reviewer = 0; reviewer < says.size(); ++reviewer) {
        labels[reviewer] = formulas[reviewer] ? first + int(reviewer) : Ratings::missing;
        for (size_t earlier = 0; earlier < reviewer && formulas[reviewer]; ++earlier) {
            if (labels[earlier] == first + int(earlier)) {
                likeness = likenessOf(*formulas[earlier], *formulas[reviewer], budget);
                if (likeness == Likeness::Same) {
                    labels[reviewer] = labels[earlier];
                    break;
                }
            }
        }
    }
    return likeness;
}

template <typename Label>
void addItem(Rated& rated, int sentence, const std::vector<Say>& says, Label labelOf)
{
    std::vector<int>& labels = rated.ratings.labels;
    for (const Say& say : says) {
        labels.push_back(int(labelOf(say)));
    }
    if (says.size() == 2 && labels.end()[-2] != Ratings::missing && labels.back() != Ratings::missing) {
        rated.placings.push_back({sentence, labels.end()[-2], labels.back()});
    }
}

bool coversSeveral(const Say& say)
{
    return std::ranges::any_of(say, [](const Decision* each) { return each->specification.sentences.size() > 1; });
}

std::vector<Say> bySentence(const std::vector<Decision>& pass, int sentences)
{
    std::vector<Say> says(static_cast<size_t>(sentences));
    for (const Decision& decision : pass) {
        for (const int sentence : decision.specification.sentences) {
            says[size_t(sentence)].push_back(&decision);
        }
    }
    return says;
}

} // namespace

ByAspect<Rated> rate(const DocumentPasses& passes, const QStringList& reviewers, const std::stop_token& stop)
{
    const int sentences = passes.record.content().sentenceCount();
    std::vector<std::vector<Say>> byReviewer;
    for (const QString& reviewer : reviewers) {
        byReviewer.push_back(bySentence(*passes.byReviewer.find(reviewer), sentences));
    }
    const size_t count = byReviewer.size();
    ByAspect<Rated> rated;
    rated.fill({.ratings = {.raters = int(count)}});

    std::vector<std::pair<int, std::vector<Say>>> shared;
    std::set<std::vector<Say>> spanning;
    for (int sentence = 0; sentence < sentences; ++sentence) {
        std::vector<Say> says(count);
        std::ranges::transform(byReviewer, says.begin(), [&](auto& all) { return std::move(all[size_t(sentence)]); });
        addItem(rated.of(Aspect::Selection), sentence, says, selectionOf);
        // Specifications that share several sentences have their categories and formulas compared once.
        if (std::ranges::count_if(says, [](const Say& say) { return !say.empty(); }) > 1
            && (std::ranges::none_of(says, coversSeveral) || spanning.insert(says).second)) {
            addItem(rated.of(Aspect::Category), sentence, says, categoryOf);
            shared.emplace_back(sentence, std::move(says));
        }
    }

    Rated& formulas = rated.of(Aspect::Formula);
    formulas.ratings.labels.assign(shared.size() * count, Ratings::missing);
    std::vector<std::optional<Likeness>> likenesses(shared.size());
    inParallel(shared.size(), stop, [&](size_t item) {
        const auto labels = std::span(formulas.ratings.labels).subspan(item * count, count);
        likenesses[item] = labelByMeaning(shared[item].second, labels, int(item * count), {.stop = stop});
    });
    for (size_t item = 0; item < shared.size() && count == 2; ++item) {
        if (likenesses[item]) {
            formulas.placings.push_back({shared[item].first, int(*likenesses[item])});
        }
    }
    return rated;
}

} // namespace core
