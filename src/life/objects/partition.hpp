#pragma once

#include <algorithm>
#include <numeric>
#include <span>
#include <vector>

namespace damier::life {

/// Numbers in sets that can be joined. The least of each set stands for it.
class Partition {
public:
    explicit Partition(std::size_t size) : parents_(size) {
        std::iota(parents_.begin(), parents_.end(), std::size_t{0});
    }

    std::size_t find(std::size_t number) {
        while (parents_[number] != number) number = parents_[number] = parents_[parents_[number]];
        return number;
    }

    /// Returns whether they were in different sets.
    bool join(std::size_t a, std::size_t b) {
        a = find(a);
        b = find(b);
        parents_[std::max(a, b)] = std::min(a, b);
        return a != b;
    }

    /// Joins the sets of `number_of(i)` for each of the `indexes`, and returns one of the numbers.
    template <class NumberOf>
    std::size_t join_all(std::span<const std::size_t> indexes, NumberOf number_of) {
        const std::size_t first = number_of(indexes.front());
        for (const std::size_t index : indexes.subspan(1)) {
            if (const std::size_t number = number_of(index); number != first) join(number, first);
        }
        return first;
    }

private:
    std::vector<std::size_t> parents_;
};

/// Groups the items by `key_of(index)`, which must be below `keys`. The groups come in the order of
/// their first items.
template <class Items, class KeyOf>
std::vector<Items> sorted_into_groups(const Items& items, std::size_t keys, KeyOf key_of) {
    std::vector<Items> groups;
    std::vector<std::size_t> places(keys); // Each key's group, counted from 1.
    for (std::size_t i = 0; i < items.size(); ++i) {
        std::size_t& place = places[key_of(i)];
        if (place == 0) {
            groups.emplace_back();
            place = groups.size();
        }
        groups[place - 1].push_back(items[i]);
    }
    return groups;
}

} // namespace damier::life
