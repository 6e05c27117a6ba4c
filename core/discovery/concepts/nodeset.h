#pragma once

#include "core/logs/bits.h"

#include <bit>

namespace core::concepts {

/// A set of individuals, or of the unnamed things that an ontology says there are.
using NodeSet = logs::Bits;

inline void insert(NodeSet& set, size_t node)
{
    set.words()[node / NodeSet::wordSize] |= quint64(1) << (node % NodeSet::wordSize);
}

inline int countOf(const NodeSet& set)
{
    int count = 0;
    for (const quint64 word : set.words()) {
        count += std::popcount(word);
    }
    return count;
}

template <typename Visit>
void forEachNode(const NodeSet& set, Visit visit)
{
    size_t first = 0;
    for (quint64 word : set.words()) {
        for (; word != 0; word &= word - 1) {
            visit(first + std::countr_zero(word));
        }
        first += NodeSet::wordSize;
    }
}

/// Stands for the set where sets are only told apart. A collision loses a candidate, and nothing else.
inline size_t fingerprint(const NodeSet& set)
{
    quint64 hash = 0;
    for (const quint64 word : set.words()) {
        const auto product = __uint128_t(hash ^ word ^ 0x2d358dccaa6c78a5) * 0x9e3779b97f4a7c15;
        hash = quint64(product) ^ quint64(product >> 64);
    }
    return hash;
}

} // namespace core::concepts
