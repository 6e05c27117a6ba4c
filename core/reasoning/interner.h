#pragma once

#include <QHashFunctions>

#include <algorithm>
#include <memory>
#include <span>
#include <vector>

namespace core::reasoning {

/// Numbers distinct tagged sequences from 0, in order of arrival. The items lie in a few large blocks, so they never
/// move, and freeing a million sequences does not hold up a cancellation.
template <typename T>
class Interner {
    static_assert(std::has_unique_object_representations_v<T>, "Sequences are hashed by their bytes");

public:
    Interner() { m_entries.reserve(m_table.size() / 2); }

    int size() const { return int(m_entries.size()); }
    size_t itemCount() const { return m_itemCount; }
    std::span<const T> operator[](int id) const { return {m_entries[id].items, m_entries[id].size}; }
    qint64 tag(int id) const { return m_entries[id].tag; }

    /// -1 if it is not there.
    int find(std::span<const T> items, qint64 tag = 0) const { return m_table[place(items, tag, hashOf(items, tag))]; }

    int intern(std::span<const T> items, qint64 tag = 0)
    {
        const quint32 hash = hashOf(items, tag);
        int& id = m_table[place(items, tag, hash)];
        if (id >= 0) {
            return id;
        }
        id = size();
        m_entries.push_back({store(items), tag, quint32(items.size()), hash});
        if (m_entries.size() * 2 > m_table.size()) {
            grow();
        }
        return size() - 1;
    }

private:
    struct Entry {
        const T* items;
        qint64 tag;
        quint32 size;
        quint32 hash;
    };

    static quint32 hashOf(std::span<const T> items, qint64 tag)
    {
        quint64 hash = quint64(tag);
        for (const std::byte byte : std::as_bytes(items)) {
            hash = hash * 259 + quint64(byte) + 1;
        }
        return quint32(qHash(size_t(hash), 0));
    }

    size_t place(std::span<const T> items, qint64 tag, quint32 hash) const
    {
        const size_t mask = m_table.size() - 1;
        for (size_t at = hash & mask;; at = (at + 1) & mask) {
            const int id = m_table[at];
            if (id < 0
                || (m_entries[id].hash == hash && m_entries[id].tag == tag && std::ranges::equal((*this)[id], items))) {
                return at;
            }
        }
    }

    void grow()
    {
        m_table.assign(m_table.size() * 4, -1);
        const size_t mask = m_table.size() - 1;
        for (int id = 0; id < size(); ++id) {
            size_t at = m_entries[id].hash & mask;
            while (m_table[at] >= 0) {
                at = (at + 1) & mask;
            }
            m_table[at] = id;
        }
    }

    const T* store(std::span<const T> items)
    {
        if (items.size() > m_free.size()) {
            const size_t length = std::max(items.size(), std::clamp<size_t>(m_itemCount, 128, 1 << 16));
            m_free = {m_blocks.emplace_back(std::make_unique_for_overwrite<T[]>(length)).get(), length};
        }
        T* const stored = m_free.data();
        std::ranges::copy(items, stored);
        m_free = m_free.subspan(items.size());
        m_itemCount += items.size();
        return stored;
    }

    std::vector<int> m_table = std::vector<int>(64, -1);
    std::vector<Entry> m_entries;
    std::vector<std::unique_ptr<T[]>> m_blocks;
    std::span<T> m_free;
    size_t m_itemCount = 0;
};

} // namespace core::reasoning
