#pragma once

#include "core/base/specification.h"
#include "core/logic/glossary.h"
#include "core/project/view.h"
#include "core/review/atoms.h"
#include "core/review/matches.h"

namespace core {

/// The project's names and time settings, as a view has them.
///
/// Atoms link to entries by id, so renaming or merging an entry is one event, and formulas follow when they are read.
class Glossary {
public:
    Glossary() = default;
    explicit Glossary(const View& view);

    /// By name.
    const QList<logic::Entry>& entries() const { return m_entries; }
    const Matches& matches() const { return m_matches; }
    const logic::TimeSettings& time() const { return m_time; }

    /// False while every approval can only have been made under the default settings.
    bool isTimeEverSet() const { return m_timeEverSet; }

    /// Follows merges. Null if there is no such entry any more.
    const logic::Entry* find(const QString& id) const;
    const logic::Entry* named(const QString& name) const;
    /// Two reviewers changed it unknown to each other. One change is shown, until someone saves the entry again.
    bool isContested(const QString& id) const { return m_contested.contains(id); }
    /// Null for a local atom.
    const logic::Entry* entryOf(const Atom& atom) const;

    /// With each linked atom under its entry's present name and meaning.
    Specification resolved(Specification specification) const;
    /// Also links each local atom that has an entry's name and no other meaning.
    Specification linked(Specification specification) const;
    /// Also links by the names that entries had before a rename or merge, which proposals go on using, and follows
    /// the matches.
    Specification linkedByAnyName(Specification specification) const;
    /// The names that an entry had before.
    QStringList formerNames(const QString& id) const { return m_formerNames.value(id); }

    /// The time settings, and the entries that these atoms link to.
    logic::Context contextOf(const std::vector<Atom>& atoms) const;
    /// The time settings and all entries.
    logic::Context context() const;

private:
    QList<logic::Entry> m_entries;
    QHash<QString, int> m_byId;
    QHash<QString, int> m_byName;
    QHash<QString, QStringList> m_formerNames;
    QHash<QString, QString> m_byFormerName; ///< To an id.
    QStringList m_contested;
    Matches m_matches;
    logic::TimeSettings m_time;
    bool m_timeEverSet = false;
};

/// The id of the entry that an atom links to, or nothing.
QString linkOf(const Atom& atom);
Atom atomFor(const logic::Entry& entry);

/// Whether two entries let a formula mean the same: their kind, unit and values are alike.
bool sameTerms(const logic::Entry& left, const logic::Entry& right);

/// Whether an entry says no more than a formula does that uses its name.
bool addsNothing(const logic::Entry& entry);

Json toJson(const logic::Entry& entry);
logic::Entry entryFromJson(const Json& json);

Id timeSubject();
Json toJson(const logic::TimeSettings& time);
logic::TimeSettings timeFromJson(const Json& json);

} // namespace core
