#pragma once

#include "core/bits.hpp"
#include "life/engines/hash/tables.hpp"

#include <span>
#include <vector>

namespace damier::life::hash {

/// The entries of a table that survive. An entry's new number is how many survive before it.
class Marks {
public:
    explicit Marks(std::size_t end) : bits_(words_for(end)) { add(0); }

    [[nodiscard]] bool has(std::size_t number) const { return get_bit(bits_.data(), number); }
    void add(std::size_t number) { set_bit(bits_.data(), number, true); }

    /// Must be called after the last add(), and before renumber().
    void count_up();
    [[nodiscard]] Id renumber(Id number) const {
        return before_[number / 64] +
               static_cast<Id>(count_ones(bits_[number / 64] & low_bits(number % 64)));
    }

private:
    std::vector<std::uint64_t> bits_;
    std::vector<Id> before_;
};

/// What a collection keeps.
struct Survivors {
    Marks branches;
    Marks leaves;
    std::size_t first_short_step; ///< Older short steps are dropped, even if their squares stay.
    std::size_t root_bytes = 0;   ///< The memory that the roots alone need.

    [[nodiscard]] bool has(Id id) const {
        return (id & leaf_flag) != 0 ? leaves.has(id & ~leaf_flag) : branches.has(id);
    }

    [[nodiscard]] Id renumber(Id id) const {
        return (id & leaf_flag) != 0 ? leaves.renumber(id & ~leaf_flag) | leaf_flag
                                     : branches.renumber(id);
    }
};

/// Chooses the squares of `roots`, and then the most useful results until about `budget` bytes are
/// kept.
Survivors choose_survivors(const Tables& tables, std::span<const Id> roots, std::size_t budget,
                           const Poll& poll);

} // namespace damier::life::hash
