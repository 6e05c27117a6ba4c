#include "core/discovery/concepts/contrast.h"

namespace core::concepts {

namespace {

/// Each step nests a restriction and a junction, which the parser must still take.
constexpr int mostDepth = maxNesting / 4;
constexpr size_t mostPairs = 200'000;

} // namespace

Contrast::Contrast(Pool& pool, const Valuation& valuation, const reasoning::Deadline& deadline)
    : m_pool(pool)
    , m_valuation(valuation)
    , m_deadline(deadline)
{
}

std::optional<int> Contrast::between(int in, int out)
{
    std::optional<int> entry;
    for (int depth = 0; depth < mostDepth && !entry; ++depth) {
        entry = within(depth, in, out);
    }
    return entry;
}

bool Contrast::parts(int entry, int in, int out) const
{
    return m_valuation.isCertain(m_pool[entry].extent, in) && !m_valuation.isCertain(m_pool[entry].extent, out);
}

std::optional<int> Contrast::within(int depth, int in, int out)
{
    if (const auto found = m_found.find({in, out}); found != m_found.end()) {
        return found->second;
    }
    if (in == out || m_alikeTo.size() > mostPairs || m_deadline.expired()) {
        return std::nullopt;
    }
    const auto [alike, isNew] = m_alikeTo.try_emplace({in, out}, 0);
    for (size_t atom = 0; isNew && atom < m_pool.atoms().size(); ++atom) {
        if (parts(m_pool.atoms()[atom], in, out)) {
            return m_found[{in, out}] = m_pool.atoms()[atom];
        }
    }
    if (alike->second >= depth) {
        return std::nullopt;
    }
    for (const Op op : {Op::Some, Op::Only}) {
        for (const Role role : m_pool.roles()) {
            if (const auto entry = op == Op::Some || m_valuation.world() == World::Closed
                    ? along(role, op, depth, in, out)
                    : std::nullopt) {
                return m_found[{in, out}] = *entry;
            }
        }
    }
    alike->second = depth;
    return std::nullopt;
}

/// `some` needs a neighbour of `in` that differs from all those of `out`, and `only` the other way round.
std::optional<int> Contrast::along(Role role, Op op, int depth, int in, int out)
{
    const bool isSome = op == Op::Some;
    const Edges& edges = m_valuation.facts().along(role);
    const auto others = edgesFrom(edges, isSome ? out : in);
    for (const auto& [from, one] : edgesFrom(edges, isSome ? in : out)) {
        std::optional<int> filler = Pool::thing;
        for (size_t at = 0; at < others.size() && filler; ++at) {
            const auto [inside, outside]
                = isSome ? std::pair(one, others[at].second) : std::pair(others[at].second, one);
            if (!parts(*filler, inside, outside)) {
                const std::optional<int> part = within(depth - 1, inside, outside);
                filler = part && at > 0 ? m_pool.join(isSome ? Op::And : Op::Or, *filler, *part) : part;
            }
        }
        const std::optional<int> entry
            = filler ? m_pool.quantify(!isSome && others.empty() ? Op::Max : op, 0, role, *filler) : std::nullopt;
        if (entry && parts(*entry, in, out)) {
            return entry;
        }
    }
    return std::nullopt;
}

} // namespace core::concepts
