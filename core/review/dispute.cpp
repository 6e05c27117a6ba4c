#include "core/review/dispute.h"

#include "core/base/text.h"
#include "core/reasoning/renaming.h"

namespace core {
namespace {

using Ground = Dispute::Ground;

bool isRuled(const Dispute::Side& side)
{
    return !side.empty() && std::ranges::all_of(side, &Decision::isRuling);
}

bool sayAlike(const Dispute::Side& left, const Dispute::Side& right)
{
    if (!isMarked(left) || !isMarked(right)) {
        return isMarked(left) == isMarked(right);
    }
    const Decision a = versionOf(left);
    const Decision b = versionOf(right);
    return a.isApproved() && b.isApproved() && a.specification == b.specification;
}

Ground groundBetween(const Decision& left, Decision right, const Glossary& glossary, const reasoning::Budget& budget)
{
    switch (differenceBetween(left, right, budget)) {
    case Difference::Sentences: return Ground::Sentences;
    case Difference::Category: return Ground::Category;
    case Difference::Unproved: return Ground::Formulas;
    case Difference::None:
    case Difference::Malformed:
    case Difference::Trivial: return Ground::Doubt;
    case Difference::Atoms:
    case Difference::Formulas: break;
    }
    const Strangers strangers = strangersIn(left.specification, right.specification, glossary, budget);
    QHash<QString, Atom> replacements;
    for (const auto [theirs, ours] : strangers.likely.asKeyValueRange()) {
        replacements.insert(theirs, *findAtom(strangers.ours, ours));
    }
    if (replacements.isEmpty()) {
        // With no stranger among the names, it is their values or units that differ.
        const bool isAlike = left.specification.formulas == right.specification.formulas && strangers.ours.empty();
        return isAlike ? Ground::Doubt : Ground::Formulas;
    }
    right.specification = withAtomsReplaced(right.specification, replacements);
    const Difference rest = differenceBetween(left, right, budget);
    return rest == Difference::None || rest == Difference::Category ? Ground::Names : Ground::Formulas;
}

std::vector<Atom> unknownTo(const std::vector<Atom>& atoms, const std::vector<Atom>& others)
{
    std::vector<Atom> unknown;
    std::ranges::remove_copy_if(atoms, std::back_inserter(unknown), [&](const Atom& atom) {
        const Atom* other = findAtom(others, atom.name);
        return other && sameAtom(atom, *other);
    });
    return unknown;
}

/// QMap::value() would copy it, for each row of the cross-check's list.
const Dispute::Side& sideOf(const Dispute& dispute, const QString& reviewer)
{
    static const Dispute::Side none;
    const auto side = dispute.sides.constFind(reviewer);
    return side == dispute.sides.constEnd() ? none : *side;
}

} // namespace

QLatin1String groundName(Ground ground)
{
    constexpr std::array names = {"selection"_L1, "sentences"_L1, "category"_L1, "names"_L1, "formulas"_L1, "doubt"_L1};
    return names.at(size_t(ground));
}

QString groundLabel(Ground ground)
{
    switch (ground) {
    case Ground::Selection: return tr("Not marked by all");
    case Ground::Sentences: return tr("Sentences differ");
    case Ground::Category: return tr("Categories differ");
    case Ground::Names: return tr("Names differ");
    case Ground::Formulas: return tr("Formulas differ");
    case Ground::Doubt: return tr("Needs another look");
    }
    Q_UNREACHABLE();
}

bool isMarked(const Dispute::Side& side)
{
    return std::ranges::any_of(side, [](const Decision& decision) { return decision.verdict != Kind::Reject; });
}

Decision versionOf(const Dispute::Side& side)
{
    std::optional<Decision> version;
    for (const Decision& decision : side) {
        if (decision.verdict == Kind::Reject) {
            continue;
        }
        if (version) {
            addFormulas(version->specification, decision.specification);
            version->verdict = isApproval(version->verdict) ? decision.verdict : version->verdict;
            version->reopened |= decision.reopened;
        } else {
            version = decision;
        }
    }
    return version.value_or(Decision());
}

Ground groundOf(const Dispute& dispute, const Glossary& glossary, const reasoning::Budget& budget)
{
    std::vector<Decision> versions;
    for (const Dispute::Side& side : dispute.sides) {
        if (isMarked(side)) {
            versions.push_back(versionOf(side));
        }
    }
    if (!std::ranges::all_of(versions, &Decision::isApproved)) {
        return Ground::Doubt;
    }
    if (std::ssize(versions) < dispute.sides.size()) {
        return Ground::Selection;
    }
    Ground ground = Ground::Doubt;
    for (size_t other = 1; other < versions.size(); ++other) {
        ground = std::min(ground, groundBetween(versions.front(), versions[other], glossary, budget));
    }
    return ground;
}

QString proposerOf(const Dispute& dispute, const QString& viewer)
{
    const Dispute::Side& own = sideOf(dispute, viewer);
    const auto isAnswered = [&](const Decision& theirs) {
        return std::ranges::any_of(own, [&](const Decision& ours) {
            return ours.isRuling() && std::ranges::count(ours.answers, theirs.event->id) > 0;
        });
    };
    const Event* latest = nullptr;
    for (const auto [reviewer, side] : dispute.sides.asKeyValueRange()) {
        if (reviewer != viewer && isRuled(side) && !std::ranges::all_of(side, isAnswered)
            && (!sayAlike(own, side) || (isMarked(own) && !isRuled(own)))
            && (!latest || comesBefore(latest, side.front().event))) {
            latest = side.front().event;
        }
    }
    return latest ? latest->author : QString();
}

bool isAwaitingOthers(const Dispute& dispute, const QString& viewer)
{
    return isRuled(sideOf(dispute, viewer)) && proposerOf(dispute, viewer).isEmpty();
}

Strangers strangersIn(const Specification& ours, const Specification& theirs, const Glossary& glossary,
                      const reasoning::Budget& budget)
{
    const std::vector<Atom> ourAtoms = atomsInUse(ours, {});
    const std::vector<Atom> theirAtoms = atomsInUse(theirs, {});
    Strangers strangers{unknownTo(ourAtoms, theirAtoms), unknownTo(theirAtoms, ourAtoms)};
    const auto pair = [&](const QString& their, const QString& our) {
        if (findAtom(strangers.theirs, their) && findAtom(strangers.ours, our) && !strangers.likely.contains(their)
            && !strangers.likely.values().contains(our)) {
            strangers.likely.insert(their, our);
        }
    };
    // Meanings come first: G(a → b) is a renaming of G(b → a), however wrong that is.
    for (const Atom& their : strangers.theirs) {
        for (const Atom& our : strangers.ours) {
            if (!their.meaning.isEmpty() && !our.meaning.isEmpty() && !meaningsDiffer(their.meaning, our.meaning)) {
                pair(their.name, our.name);
            }
        }
    }
    const auto left = parseAll(theirs.formulas);
    const auto right = parseAll(ours.formulas);
    if (left && right
        && strangers.likely.size() < qsizetype(std::min(strangers.ours.size(), strangers.theirs.size()))) {
        const auto renaming = reasoning::findRenaming(*left, *right, glossary.contextOf(ourAtoms), budget);
        for (const Atom& their : strangers.theirs) {
            pair(their.name, renaming.names.value(their.name, their.name));
        }
    }
    return strangers;
}

Match matchOf(const Atom& preferred, const Atom& other)
{
    const auto rank = [](const Atom& atom) { return std::pair(!linkOf(atom).isEmpty(), isDescriptive(atom.name)); };
    Match match = rank(other) > rank(preferred) ? Match{preferred, other} : Match{other, preferred};
    match.to.meaning = match.to.meaning.isEmpty() ? match.from.meaning : match.to.meaning;
    return match;
}

} // namespace core
