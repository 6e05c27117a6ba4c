#pragma once

#include <functional>
#include <map>
#include <vector>

namespace core {

/// Sorts by `key`, keeping the order of equals. GCC 12's std::stable_sort calls a deprecated function, which Clang
/// rejects.
template <typename Items, typename Key, typename T = typename Items::value_type>
void sortStably(Items& items, Key key)
{
    std::multimap<std::decay_t<std::invoke_result_t<Key, T&>>, T> sorted;
    for (T& item : items) {
        const auto place = std::invoke(key, item);
        sorted.emplace(place, std::move(item));
    }
    items.clear();
    for (auto& entry : sorted) {
        items.push_back(std::move(entry.second));
    }
}

} // namespace core
