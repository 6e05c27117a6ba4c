#include "core/review/matches.h"

#include "core/base/json.h"
#include "core/review/atoms.h"

namespace core {
namespace {

/// A glossary entry is itself under any name.
const QString& keyOf(const Atom& atom)
{
    return atom.origin.startsWith(linkPrefix) ? atom.origin : atom.name;
}

} // namespace

Matches::Matches(const View& view)
{
    for (const Event* event : view.standing(Kind::Match)) {
        const std::vector<Atom> atoms = specificationFromJson(event->fields(), {}).atoms;
        if (atoms.size() == 2) {
            m_byKey[keyOf(atoms[0])] << int(m_matches.size());
            m_matches << Match{atoms[0], atoms[1], event};
            if (atoms[1].origin.startsWith(linkPrefix)) {
                m_linking << dumpJson(keyOf(atoms[0]));
            }
        }
    }
}

QHash<QString, Atom> Matches::replacementsFor(const std::vector<Atom>& atoms) const
{
    QHash<QString, Atom> replacements;
    if (m_matches.isEmpty()) {
        return replacements;
    }
    std::vector<Atom> results;
    for (const Atom& original : atoms) {
        Atom atom = original;
        for (int applied = -1;;) {
            const QList<int> candidates = m_byKey.value(keyOf(atom));
            const auto next = std::ranges::find_if(
                candidates, [&](int index) { return index > applied && sameAtom(atom, m_matches[index].from); });
            if (next == candidates.end()) {
                break;
            }
            applied = *next;
            replacements[original.name] = atom = m_matches[applied].to;
        }
        if (std::ranges::any_of(results,
                                [&](const Atom& other) { return other.name == atom.name && sameAtom(other, atom); })) {
            return {};
        }
        results.push_back(atom);
    }
    return replacements;
}

bool Matches::mayLink(const QByteArray& body) const
{
    return std::ranges::any_of(m_linking, [&](const QByteArray& key) { return body.contains(key); });
}

Change confirmMatches(const DocumentRecord& document, const std::vector<Match>& matches)
{
    Change change;
    for (const Match& match : matches) {
        const Json atoms = toJson(Specification{.atoms = {match.from, match.to}})["atoms"];
        change.events.push_back({.kind = Kind::Match,
                                 .subject = Id::random(),
                                 .audience = Audience::Author,
                                 .document = document.id(),
                                 .body = dumpJson({{"atoms", atoms}}),
                                 .round = document.roster().openRounds});
    }
    return change;
}

} // namespace core
