#pragma once

#include "life/objects/cell_list.hpp"

#include <numeric>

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

    /// Whether they were apart.
    bool join(std::size_t a, std::size_t b) {
        a = find(a);
        b = find(b);
        parents_[std::max(a, b)] = std::min(a, b);
        return a != b;
    }

    /// Joins `number_of` each listed cell there, and returns one of those numbers.
    template <class NumberOf> std::size_t join_all(const Vicinity& around, NumberOf number_of) {
        std::optional<std::size_t> first;
        around.for_each_cell([&](std::size_t index, unsigned) {
            const std::size_t number = number_of(index);
            if (!first) first = number;
            if (number != *first) join(number, *first);
        });
        return *first;
    }

private:
    std::vector<std::size_t> parents_;
};

/// The cells in a list for each value of `key_of` their index, in the order of their first cells.
/// Keys are below `keys`.
template <class KeyOf>
std::vector<CellList> sorted_into_groups(const CellList& cells, std::size_t keys, KeyOf key_of) {
    std::vector<CellList> groups;
    std::vector<std::size_t> places(keys); // From 1.
    for (std::size_t i = 0; i < cells.size(); ++i) {
        std::size_t& place = places[key_of(i)];
        if (place == 0) {
            groups.emplace_back();
            place = groups.size();
        }
        groups[place - 1].push_back(cells[i]);
    }
    return groups;
}

} // namespace damier::life
