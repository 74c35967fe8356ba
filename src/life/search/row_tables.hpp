#pragma once

#include "life/search/row_set.hpp"
#include "life/search/strip.hpp"

#include <algorithm>
#include <vector>

namespace damier::life::searching {

/// Answers two questions about a row and the row above it: which rows below would give it a certain
/// future, and which futures it can have at all. A table of whole rows would take gigabytes, so
/// each answer is put together from tables of a few columns, which stay in the cache.
template <std::size_t Words> class RowTables {
public:
    using Set = RowSet<Words>;

    explicit RowTables(const StripLaw& law)
        : all_(Set::all(law.width)), low_bits_(std::min(law.width, low_columns + 1)) {
        tabulate_bands(law);
        tabulate_futures(law);
    }

    static constexpr std::size_t bytes() {
        return (bands * band_entries * sizeof(Set)) + (sizeof(ByJoint) << 14) +
               (sizeof(Set) * 4 << (2 * high_bits));
    }

    [[nodiscard]] const Set& all() const { return all_; }

    /// The rows that make `middle` become `future` when they lie below it.
    [[nodiscard]] Set rows_below(unsigned above, unsigned middle, unsigned future) const {
        Set rows = bands_[band_index(0, above, middle, future)];
        for (unsigned band = 1; band < bands; ++band)
            rows &= bands_[band_index(band, above, middle, future)];
        return rows;
    }

    /// Adds all that `middle` can become, whatever lies below it.
    void add_futures(Set& futures, unsigned above, unsigned middle) const {
        const unsigned mask = (1U << low_bits_) - 1;
        const ByJoint& low = low_futures_[((above & mask) << low_bits_) | (middle & mask)];
        const auto& high = high_futures_[((above >> 5) << high_bits) | (middle >> 5)];
        Set sum = futures;
        for (std::size_t i = 0; i < Words; ++i) {
            sum.words[i] |= (low[0] & high[0].words[i]) | (low[1] & high[1].words[i]) |
                            (low[2] & high[2].words[i]) | (low[3] & high[3].words[i]);
        }
        futures = sum;
    }

private:
    /// The futures of these first columns are the bits of a word, and the others choose the word.
    static constexpr int low_columns = 6;
    static constexpr int columns = low_columns + std::countr_zero(Words);
    static constexpr int high_bits = columns - low_columns + 1;
    /// A band is three columns of the future, which depend on five of each row.
    static constexpr unsigned bands = (columns + 2) / 3;
    static constexpr unsigned band_entries = 1U << 13;

    /// A word for each value of two adjacent cells of the row below.
    using ByJoint = std::array<std::uint64_t, 4>;

    static unsigned band_index(unsigned band, unsigned above, unsigned middle, unsigned future) {
        const auto seen = [&](unsigned row) { return ((row << 1) >> (3 * band)) & 31; };
        return (band * band_entries) | (seen(above) << 8) | (seen(middle) << 3) |
               ((future >> (3 * band)) & 7);
    }

    void tabulate_bands(const StripLaw& law) {
        bands_.assign(bands * band_entries, all_);
        const unsigned rows = 1U << law.width;
        for (int column = law.first_column(); column <= law.width; ++column) {
            std::array<Set, 8> by_cells{};
            for (unsigned row = 0; row < rows; ++row) by_cells[law.around(row, column)].add(row);
            // This is indexed by the cells above, those in the middle, and the future.
            std::vector<Set> allowed(128);
            for (unsigned cells = 0; cells < neighbourhoods; ++cells) {
                Set& set = allowed[(cells / 8 * 2) + law.table[cells]];
                for (std::size_t i = 0; i < Words; ++i)
                    set.words[i] |= by_cells[cells % 8].words[i];
            }
            const int inside = std::clamp(column, 0, law.width - 1);
            const auto band = static_cast<unsigned>(inside / 3);
            std::array<unsigned, 32> around{};
            for (unsigned seen = 0; seen < 32; ++seen)
                around[seen] = law.around((seen << (3 * band)) >> 1, column);
            const unsigned own_bit = column == inside ? 1U << (column % 3) : 0;
            Set* entry = &bands_[band * band_entries];
            for (unsigned pair = 0; pair < 32 * 32; ++pair) {
                const Set* by_future =
                    &allowed[(around[pair / 32] << 4) | (around[pair % 32] << 1)];
                for (unsigned future = 0; future < 8; ++future)
                    *entry++ &= by_future[(future & own_bit) != 0 ? 1 : 0];
            }
        }
    }

    /// Goes from left to right over the columns from `first` up to `end`. For each value of the
    /// last two cells below, `futures` has a bit for each future of the columns so far.
    static ByJoint sweep(const StripLaw& law, unsigned above, unsigned middle, int first, int end,
                         ByJoint futures) {
        for (int column = first; column < end; ++column) {
            const unsigned upper =
                (law.around(above, column) << 6) | (law.around(middle, column) << 3);
            const int bit = column % low_columns;
            ByJoint next{};
            for (unsigned below = 0; below < 8; below += column + 1 < law.width ? 1 : 2) {
                const unsigned lives = law.table[upper | below];
                if (lives == 0 || column < law.width)
                    next[below & 3] |= futures[below >> 1] << (lives << bit);
            }
            futures = next;
        }
        return futures;
    }

    /// The futures of the low columns. The first column is done apart, since the edge may mirror.
    static ByJoint sweep_low(const StripLaw& law, unsigned above, unsigned middle) {
        ByJoint futures{};
        for (unsigned row = 0; row < (law.width > 1 ? 4U : 2U); ++row) {
            const auto lives = [&](int column) {
                return law.lives(law.around(above, column), law.around(middle, column),
                                 law.around(row, column));
            };
            if (law.first_column() == 0 || !lives(-1))
                futures[law.around(row, 0) & 3] |= lives(0) ? 2 : 1;
        }
        return sweep(law, above, middle, 1, low_columns, futures);
    }

    void tabulate_futures(const StripLaw& law) {
        for (unsigned above = 0; above < 1U << low_bits_; ++above) {
            for (unsigned middle = 0; middle < 1U << low_bits_; ++middle)
                low_futures_.push_back(sweep_low(law, above, middle));
        }
        high_futures_.resize(std::size_t{1} << (2 * high_bits));
        for (unsigned entry = 0; entry < high_futures_.size(); ++entry) {
            const unsigned above = (entry >> high_bits) << 5;
            const unsigned middle = (entry & ((1U << high_bits) - 1)) << 5;
            for (std::size_t joint = 0; joint < 4; ++joint) {
                ByJoint start{};
                start[joint] = 1;
                const ByJoint ends = sweep(law, above, middle, low_columns, law.width + 1, start);
                const std::uint64_t words = ends[0] | ends[1] | ends[2] | ends[3];
                for (std::size_t i = 0; i < Words; ++i)
                    high_futures_[entry][joint].words[i] = 0 - ((words >> i) & 1);
            }
        }
    }

    Set all_;
    int low_bits_;
    std::vector<Set> bands_;
    std::vector<ByJoint> low_futures_;
    std::vector<std::array<Set, 4>> high_futures_; // Each word is all ones or all zeros.
};

} // namespace damier::life::searching
