#pragma once

#include "core/base/specification.h"
#include "core/project/view.h"

namespace core {

/// A person's word that two atoms stand for one thing. Wherever `from` is used, `to` is read.
struct Match {
    Atom from;
    Atom to;
    const Event* event = nullptr; ///< Null until it is stored.
};

/// The matches that a view has. They apply one after the other, so that no two can form a ring.
class Matches {
public:
    Matches() = default;
    explicit Matches(const View& view);

    const QList<Match>& all() const { return m_matches; }

    /// What to read in the place of these atoms, by their names. Nothing if two of them would become one, since that
    /// would change what their formula says.
    QHash<QString, Atom> replacementsFor(const std::vector<Atom>& atoms) const;
    /// False if no match can link an atom of this stored specification to the glossary.
    bool mayLink(const QByteArray& body) const;

private:
    QList<Match> m_matches;
    QHash<QString, QList<int>> m_byKey;
    QByteArrayList m_linking; ///< The keys that are matched to a glossary entry.
};

/// It is seen by those who see the cross-check of `document`, and holds for them in every document.
Change confirmMatches(const DocumentRecord& document, const std::vector<Match>& matches);

} // namespace core
