#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

namespace damier::life::searching {

/// A set of rows, with a bit for each.
template <std::size_t Words> struct RowSet {
    std::array<std::uint64_t, Words> words;

    /// The rows of that many columns.
    static RowSet all(int width) {
        RowSet set;
        set.words.fill(width >= 6 ? ~std::uint64_t{0} : (std::uint64_t{1} << (1 << width)) - 1);
        return set;
    }

    [[nodiscard]] bool has(unsigned row) const {
        return ((words[row / 64] >> (row % 64)) & 1) != 0;
    }
    void add(unsigned row) { words[row / 64] |= std::uint64_t{1} << (row % 64); }

    [[nodiscard]] bool any() const {
        std::uint64_t bits = 0;
        for (const std::uint64_t word : words) bits |= word;
        return bits != 0;
    }

    RowSet& operator&=(const RowSet& other) {
        for (std::size_t i = 0; i < Words; ++i) words[i] &= other.words[i];
        return *this;
    }
    friend bool operator==(const RowSet&, const RowSet&) = default;

    /// Visits the rows in increasing order.
    template <class Visit> void for_each(Visit visit) const {
        // Most words are empty, and a branch on each would be hard to predict.
        std::uint64_t filled = 0;
        for (std::size_t i = 0; i < Words; ++i) filled |= std::uint64_t{words[i] != 0} << i;
        for (; filled != 0; filled &= filled - 1) {
            const auto i = static_cast<unsigned>(std::countr_zero(filled));
            for (std::uint64_t rest = words[i]; rest != 0; rest &= rest - 1)
                visit((64 * i) + static_cast<unsigned>(std::countr_zero(rest)));
        }
    }
};

} // namespace damier::life::searching
