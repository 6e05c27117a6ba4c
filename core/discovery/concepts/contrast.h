#pragma once

#include "core/discovery/concepts/pool.h"

#include <map>

namespace core::concepts {

/// Builds a concept that holds of one node and not of another, by following their links side by side. It reaches
/// differences that lie too deep for the pool to meet by itself.
class Contrast {
public:
    Contrast(Pool& pool, const Valuation& valuation, const reasoning::Deadline& deadline);

    /// The shallowest such entry of the pool. Nothing if there is none within reach.
    std::optional<int> between(int in, int out);

private:
    std::optional<int> within(int depth, int in, int out);
    std::optional<int> along(Role role, Op op, int depth, int in, int out);
    bool parts(int entry, int in, int out) const;

    Pool& m_pool;
    const Valuation& m_valuation;
    const reasoning::Deadline& m_deadline;
    std::map<std::pair<int, int>, int> m_alikeTo; ///< The depth to which a pair has shown no difference.
    std::map<std::pair<int, int>, int> m_found;
};

} // namespace core::concepts
