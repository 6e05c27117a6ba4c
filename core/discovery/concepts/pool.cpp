#include "core/discovery/concepts/pool.h"

#include <algorithm>

namespace core::concepts {

namespace {

constexpr size_t mostBytes = size_t(200) << 20;
constexpr int mostCounted = 12;
constexpr int mostVariedCost = 4;
constexpr size_t mostVariedWith = 150; ///< Of each cost.
constexpr size_t fewEntries = 64;
constexpr int workOfEntry = 150;

/// Values and named individuals cost a little more than classes, so that of two equals the plainer is found.
int costOf(const Expression& atom)
{
    if (atom.op == Op::Not) {
        return costOf(atom.operand()) + 1;
    }
    const bool isValue = atom.isRestriction() && (atom.role.isData() || atom.operand().op == Op::Individual);
    return isValue ? 3 : sizeOf(atom);
}

} // namespace

Pool::Pool(const Ontology& ontology, const Valuation& valuation, std::vector<Expression> atoms)
    : m_ontology(ontology)
    , m_valuation(valuation)
    , m_atoms(std::move(atoms))
    , m_degrees(valuation.facts().links.size())
{
    m_atoms.insert(m_atoms.begin(), Expression{Op::Thing});
    const std::vector<Edges>& links = valuation.facts().links;
    for (const Role::Kind kind : {Role::Kind::Forward, Role::Kind::Inverse}) {
        for (int property = 0; property < ontology.objectProperties.size(); ++property) {
            const Role role{property, kind};
            const Edges& edges = links[role.slot()];
            if (!edges.empty()) {
                m_roles.push_back(role);
            }
            for (size_t at = 0; at < edges.size(); at += edgesFrom(edges, edges[at].first).size()) {
                m_degrees[role.slot()]
                    = std::max(m_degrees[role.slot()], int(edgesFrom(edges, edges[at].first).size()));
            }
        }
    }
}

std::vector<int> Pool::level(int cost) const
{
    std::vector<int> entries = cost > 0 && size_t(cost) < m_levels.size() ? m_levels[cost] : std::vector<int>();
    if (entries.size() > fewEntries) {
        std::ranges::sort(entries, {}, [&](int entry) { return std::pair(-m_entries[entry].breadth, entry); });
    }
    return entries;
}

size_t Pool::bytes() const
{
    return m_entries.size() * (2 * sizeof(Entry) + m_entries.front().extent.words().size_bytes());
}

std::optional<int> Pool::add(Entry entry)
{
    m_work += workOfEntry + 4 * std::ssize(entry.extent.words());
    m_valuation.tighten(entry.extent, entry.key);
    if (!m_valuation.hasCertain(entry.extent)) {
        return std::nullopt;
    }
    const auto [place, isNew] = m_byExtent.try_emplace(fingerprint(entry.extent), size());
    if (isNew || entry.cost < m_entries[place->second].cost) {
        place->second = size();
        entry.breadth = countOf(entry.extent);
        m_levels.resize(std::max<size_t>(m_levels.size(), entry.cost + 1));
        m_levels[entry.cost].push_back(size());
        m_entries.push_back(std::move(entry));
    }
    return place->second;
}

std::optional<int> Pool::join(Op op, int left, int right)
{
    const Entry& first = m_entries[left];
    const Entry& second = m_entries[right];
    if (left == thing) {
        return op == Op::And ? right : thing;
    }
    return add({.op = op,
                .left = left,
                .right = right,
                .cost = first.cost + second.cost + 1,
                .key = keyOf(op, 0, {}, first.key + second.key),
                .extent = op == Op::And ? first.extent & second.extent : first.extent | second.extent});
}

std::optional<int> Pool::quantify(Op op, int count, Role role, int filler)
{
    const Entry& inner = m_entries[filler];
    m_work += 4 * std::ssize(m_valuation.facts().along(role));
    return add({.op = op,
                .count = count,
                .role = role,
                .left = filler,
                .cost = inner.cost + (op == Op::Min || op == Op::Max ? 2 : 1),
                .key = keyOf(op, count, role, inner.key),
                .extent = m_valuation.restriction(op, count, role, inner.extent)});
}

void Pool::restrictAll(int cost, Role role, const std::function<bool()>& mayGoOn)
{
    const std::vector<int> fillers = level(cost - 1);
    const std::vector<int> counted = level(cost - 2);
    const bool canClose = m_valuation.canClose(role);
    for (size_t at = 0; at < fillers.size() && mayGoOn(); ++at) {
        quantify(Op::Some, 0, role, fillers[at]);
        if (canClose) {
            quantify(Op::Only, 0, role, fillers[at]);
        }
    }
    const int most = m_ontology.isComposite[role.property] ? 0 : std::min(m_degrees[role.slot()], mostCounted);
    for (size_t at = 0; at < counted.size() && mayGoOn(); ++at) {
        for (int count = 2; count <= most && m_valuation.canCount() && quantify(Op::Min, count, role, counted[at]);) {
            ++count;
        }
        for (int count = 0; count < most && canClose && quantify(Op::Max, count, role, counted[at]) != thing;) {
            ++count;
        }
    }
}

bool Pool::grow(int cost, qint64 mostWork, const reasoning::Deadline& deadline)
{
    bool isCut = false;
    // Each part of the level gets its share of what is left, so that a level that is cut short has all its roles.
    const auto share = [&](qint64 parts) {
        return [&, work = m_work + (mostWork - m_work) / parts,
                room = bytes() + (mostBytes - std::min(mostBytes, bytes())) / parts] {
            const bool mayGoOn = m_work < work && bytes() < room && !deadline.expired();
            isCut |= !mayGoOn;
            return mayGoOn;
        };
    };
    const auto addAtoms = [&] {
        for (size_t atom = 0; atom < m_atoms.size() && (atom == 0 || !deadline.expired()); ++atom) {
            if (costOf(m_atoms[atom]) == cost) {
                const auto entry = add({.op = m_atoms[atom].op,
                                        .atom = int(atom),
                                        .cost = cost,
                                        .key = keyOf(m_atoms[atom]),
                                        .extent = m_valuation.of(m_atoms[atom])});
                if (entry) {
                    m_atomEntries.push_back(*entry);
                }
            }
        }
    };
    addAtoms();

    const auto mayJoin = share(2 * std::ssize(m_roles) + 1);
    for (int small = 1; 2 * small <= cost - 2 && !m_roles.empty(); ++small) {
        const std::vector<int> lefts = level(small);
        const std::vector<int> rights = level(cost - 2 - small);
        for (size_t right = 0; right < rights.size() && mayJoin(); ++right) {
            for (size_t left = 0; left < (2 * small == cost - 2 ? right : lefts.size()); ++left) {
                join(Op::And, lefts[left], rights[right]);
                join(Op::Or, lefts[left], rights[right]);
            }
        }
    }
    for (size_t role = 0; role < m_roles.size(); ++role) {
        restrictAll(cost, m_roles[role], share(std::ssize(m_roles) - qint64(role)));
    }
    const bool hasAtomsLeft = std::ranges::any_of(m_atoms, [&](const Expression& atom) { return costOf(atom) > cost; });
    const bool hasFillersLeft = !m_roles.empty() && cost <= 2 * std::ssize(m_levels);
    return !isCut && !deadline.expired() && (hasAtomsLeft || hasFillersLeft);
}

std::vector<int> Pool::variants(int entry, bool isFiller, const std::vector<int>& small)
{
    const Entry& source = m_entries[entry];
    std::vector<int> found;
    const auto keep = [&](std::optional<int> variant) {
        if (variant && *variant != entry) {
            found.push_back(*variant);
        }
    };
    if (isFiller) {
        for (const int other : small) {
            keep(join(Op::And, entry, other));
            keep(m_entries[other].cost == 1 ? join(Op::Or, entry, other) : std::nullopt);
        }
    }
    if (source.left >= 0) {
        for (const int left : variants(source.left, !source.isJunction(), small)) {
            keep(source.isJunction() ? join(source.op, left, source.right)
                                     : quantify(source.op, source.count, source.role, left));
        }
    }
    if (source.isJunction()) {
        for (const int right : variants(source.right, false, small)) {
            keep(join(source.op, source.left, right));
        }
    }
    return found;
}

void Pool::vary(const std::vector<int>& entries, const reasoning::Deadline& deadline)
{
    std::vector<int> small;
    for (int cost = 1; cost <= mostVariedCost; ++cost) {
        const std::vector<int> all = level(cost);
        for (size_t at = 0; at < all.size(); at += all.size() / mostVariedWith + 1) {
            small.push_back(all[at]);
        }
    }
    for (size_t at = 0; at < entries.size() && bytes() < 2 * mostBytes && !deadline.expired(); ++at) {
        variants(entries[at], false, small);
    }
}

Expression Pool::expression(int entry) const
{
    const Entry& source = m_entries[entry];
    if (source.atom >= 0) {
        return m_atoms[source.atom];
    }
    return source.isJunction() ? joined(source.op, {expression(source.left), expression(source.right)})
                               : restricted(source.op, source.role, expression(source.left), source.count);
}

} // namespace core::concepts
