#include "core/review/glossary.h"

#include "core/base/json.h"
#include "core/base/stablesort.h"
#include "core/base/text.h"
#include "core/review/atoms.h"

namespace core {
namespace {

constexpr std::array nameKinds = {"boolean"_L1, "number"_L1, "enumeration"_L1, "constant"_L1};

} // namespace

Glossary::Glossary(const View& view)
    : m_matches(view)
{
    QHash<QString, QString> merges;
    for (const Event* event : view.standing(Kind::Entry)) {
        // Of two changes, a removal gives way to the other.
        const auto heads = view.heads(event->subject);
        if (!event->saysTheSameAs(**std::ranges::find(heads, Kind::Entry, &Event::kind))) {
            continue;
        }
        if (view.isContested(event->subject)) {
            m_contested << event->subject.toString();
        }
        const Json body = event->fields();
        for (const QString& name : m_formerNames[event->subject.toString()] = textsOf(body, "former")) {
            m_byFormerName.insert(name, event->subject.toString());
        }
        if (body.contains("merged")) {
            merges.insert(event->subject.toString(), textOf(body, "merged"));
        } else {
            m_entries << entryFromJson(body);
        }
    }
    sortStably(m_entries, [](const logic::Entry& entry) { return entry.name.toCaseFolded(); });
    for (int i = 0; i < m_entries.size(); ++i) {
        m_byId.insert(m_entries[i].id, i);
        m_byName.insert(m_entries[i].name, m_byName.value(m_entries[i].name, i));
    }
    for (auto [id, target] : merges.asKeyValueRange()) {
        // The count ends a ring, which two reviewers can make by merging in opposite directions.
        for (qsizetype steps = merges.size(); steps > 0 && merges.contains(target); --steps) {
            target = merges.value(target);
        }
        if (m_byId.contains(target)) {
            m_byId.insert(id, m_byId.value(target));
        }
    }
    m_timeEverSet = !view.heads(timeSubject()).isEmpty();
    if (const Event* time = view.standing(timeSubject())) {
        m_time = timeFromJson(time->fields());
    }
}

const logic::Entry* Glossary::find(const QString& id) const
{
    return m_byId.contains(id) ? &m_entries[m_byId[id]] : nullptr;
}

const logic::Entry* Glossary::named(const QString& name) const
{
    return m_byName.contains(name) ? &m_entries[m_byName[name]] : nullptr;
}

const logic::Entry* Glossary::entryOf(const Atom& atom) const
{
    return find(linkOf(atom));
}

Specification Glossary::resolved(Specification specification) const
{
    QHash<QString, Atom> replacements;
    for (const Atom& atom : specification.atoms) {
        if (const logic::Entry* entry = entryOf(atom); entry && atomFor(*entry) != atom) {
            replacements.insert(atom.name, atomFor(*entry));
        }
    }
    return replacements.isEmpty() ? specification : withAtomsReplaced(std::move(specification), replacements);
}

Specification Glossary::linked(Specification specification) const
{
    for (Atom& atom : specification.atoms) {
        const logic::Entry* entry = named(atom.name);
        if (entry && !entryOf(atom) && !meaningsDiffer(atom.meaning, entry->meaning)) {
            atom = atomFor(*entry);
        }
    }
    return resolved(std::move(specification));
}

Specification Glossary::linkedByAnyName(Specification specification) const
{
    for (Atom& atom : specification.atoms) {
        const logic::Entry* entry = named(atom.name) ? nullptr : find(m_byFormerName.value(atom.name));
        if (entry && !meaningsDiffer(atom.meaning, entry->meaning)) {
            atom.origin = atomFor(*entry).origin;
        }
    }
    specification = linked(std::move(specification));
    const auto matched = m_matches.replacementsFor(specification.atoms);
    return matched.isEmpty() ? specification : resolved(withAtomsReplaced(std::move(specification), matched));
}

logic::Context Glossary::contextOf(const std::vector<Atom>& atoms) const
{
    logic::Context context{.time = m_time};
    for (const Atom& atom : atoms) {
        if (const logic::Entry* entry = entryOf(atom)) {
            context.glossary.insert(atom.name, *entry);
        }
    }
    return context;
}

logic::Context Glossary::context() const
{
    logic::Context context{.time = m_time};
    for (const auto [name, index] : m_byName.asKeyValueRange()) {
        context.glossary.insert(name, m_entries[index]);
    }
    return context;
}

QString linkOf(const Atom& atom)
{
    return atom.origin.startsWith(linkPrefix) ? atom.origin.sliced(linkPrefix.size()) : QString();
}

Atom atomFor(const logic::Entry& entry)
{
    return {entry.name, entry.meaning, linkPrefix + entry.id};
}

bool sameTerms(const logic::Entry& left, const logic::Entry& right)
{
    const auto terms = [](const auto& e) { return std::tie(e.kind, e.unit, e.value, e.wholeNumber); };
    return terms(left) == terms(right) && std::ranges::is_permutation(left.values, right.values);
}

bool addsNothing(const logic::Entry& entry)
{
    return sameTerms(entry, {.kind = logic::NameKind::Boolean}) || sameTerms(entry, {.kind = logic::NameKind::Number});
}

Json toJson(const logic::Entry& entry)
{
    return {{"id", entry.id},           {"name", entry.name},        {"kind", nameKinds.at(size_t(entry.kind)).data()},
            {"meaning", entry.meaning}, {"unit", entry.unit},        {"value", entry.value},
            {"values", entry.values},   {"whole", entry.wholeNumber}};
}

logic::Entry entryFromJson(const Json& json)
{
    const auto kind = std::ranges::find(nameKinds, textOf(json, "kind")) - nameKinds.begin();
    return {.id = textOf(json, "id"),
            .name = textOf(json, "name"),
            .kind = logic::NameKind(kind % std::ssize(nameKinds)),
            .meaning = textOf(json, "meaning"),
            .unit = textOf(json, "unit"),
            .value = textOf(json, "value"),
            .values = textsOf(json, "values"),
            .wholeNumber = member(json, "whole") == true};
}

Id timeSubject()
{
    return Id::named({u"time"_s});
}

Json toJson(const logic::TimeSettings& time)
{
    return {{"step", time.step}, {"unit", time.bareUnit}};
}

logic::TimeSettings timeFromJson(const Json& json)
{
    return {textOf(json, "step"), textOf(json, "unit")};
}

} // namespace core
