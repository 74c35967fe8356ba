#pragma once

#include "life/engines/cuda/logic.hpp"
#include "life/model/cell_code.hpp"

// What one GPU thread does to its rows of a tile. It is constexpr C++, which nvcc may call from a
// kernel, so the tests can run the same code on the processor.

#ifdef __CUDA_ARCH__
#define DAMIER_UNROLL _Pragma("unroll")
#else
#define DAMIER_UNROLL
#endif

namespace damier::life::cuda {

/// A row of a tile.
using Row = std::array<Word, tile_words>;

/// Trades bit j of each byte of word k for bit k of the same byte of word j, or back. Word j then
/// has the columns 8n + j, so that most cells' neighbours are the same bit of the adjacent words.
constexpr void fold(Row& row) {
    DAMIER_UNROLL
    for (std::size_t bits = 1; bits < 8; bits *= 2) {
        const Word low = bits == 1 ? 0x55555555 : bits == 2 ? 0x33333333 : 0x0F0F0F0F;
        DAMIER_UNROLL
        for (std::size_t j = 0; j < tile_words; ++j) {
            if ((j & bits) != 0) continue;
            const Word first = row[j];
            row[j] = choose(low, first, row[j + bits] << bits);
            row[j + bits] = choose(low, first >> bits, row[j + bits]);
        }
    }
}

/// One thread's rows of a tile. `Depth` is 1, 2 with non-viable cells, or 5 with ageing.
template <int Depth, int Rows> class Lane {
public:
    static constexpr std::size_t rows = Rows;

    constexpr Lane(const Layout& layout, std::int64_t tile, int lane, const Word* from)
        : column_(tile / layout.tiles_down() * kept_words),
          y_((tile % layout.tiles_down() * layout.kept_rows()) - margin +
             (lane * std::int64_t{rows})),
          is_kept_(lane * Rows >= margin && (lanes - lane) * Rows > margin) {
        if (!layout.wraps) find_border(layout);
        DAMIER_UNROLL
        for (std::size_t plane = 0; plane < Depth; ++plane) {
            DAMIER_UNROLL
            for (std::size_t top = 0; top < rows; top += 4) {
                Quad left = *reinterpret_cast<const Quad*>(from + place(layout, plane, -1, top));
                DAMIER_UNROLL
                for (std::size_t j = 0; j < tile_words; ++j) {
                    const Quad right = *reinterpret_cast<const Quad*>(
                        from + place(layout, plane, static_cast<int>(j), top));
                    DAMIER_UNROLL
                    for (std::size_t i = 0; i < 4; ++i)
                        planes_[plane][top + i][j] = straddle(left.rows[i], right.rows[i]);
                    left = right;
                }
            }
            DAMIER_UNROLL
            for (Row& row : planes_[plane]) fold(row);
        }
    }

    [[nodiscard]] constexpr Row first_row() const { return planes_[alive_plane][0]; }
    [[nodiscard]] constexpr Row last_row() const { return planes_[alive_plane][rows - 1]; }

    /// Kills the cells beyond a dead border. Call it before every step.
    constexpr void clear_outside() {
        if (!crosses_border_) return;
        DAMIER_UNROLL
        for (std::size_t i = 0; i < rows; ++i) {
            const Word row_inside = ((rows_inside_ >> i) & 1) != 0 ? ~Word{0} : 0;
            DAMIER_UNROLL
            for (std::size_t j = 0; j < tile_words; ++j) {
                Word& cells = planes_[alive_plane][i][j];
                cells = logic<0x80>(cells, columns_inside_[j], row_inside);
            }
        }
    }

    /// Steps one generation, given the neighbouring lanes' nearest rows.
    template <class Circuit>
    constexpr void step(const Circuit& circuit, const Row& over, const Row& under) {
        auto above = signals_along(over);
        auto row = signals_along(first_row());
        DAMIER_UNROLL
        for (std::size_t i = 0; i < rows; ++i) {
            const auto below =
                signals_along(i + 1 < rows ? planes_[alive_plane][(i + 1) % rows] : under);
            DAMIER_UNROLL
            for (std::size_t j = 0; j < tile_words; ++j)
                settle(i, j, circuit(above[j], row[j], below[j]));
            above = row;
            row = below;
        }
    }

    constexpr void store(const Layout& layout, Word* to) {
        if (!is_kept_) return;
        DAMIER_UNROLL
        for (std::size_t plane = 0; plane < Depth; ++plane) {
            DAMIER_UNROLL
            for (Row& row : planes_[plane]) fold(row);
            DAMIER_UNROLL
            for (std::size_t top = 0; top < rows; top += 4) {
                DAMIER_UNROLL
                for (std::size_t j = 0; j < kept_words; ++j) {
                    Quad quad{};
                    DAMIER_UNROLL
                    for (std::size_t i = 0; i < 4; ++i)
                        quad.rows[i] =
                            straddle(planes_[plane][top + i][j], planes_[plane][top + i][j + 1]);
                    *reinterpret_cast<Quad*>(to + place(layout, plane, static_cast<int>(j), top)) =
                        quad;
                }
            }
        }
    }

private:
    /// What one instruction loads or stores.
    struct alignas(16) Quad {
        std::array<Word, 4> rows;
    };

    /// A tile starts half a word before the first that it keeps.
    static constexpr Word straddle(Word left, Word right) { return (left >> 16) | (right << 16); }

    [[nodiscard]] constexpr std::int64_t place(const Layout& layout, std::size_t plane, int word,
                                               std::size_t row) const {
        return layout.index(static_cast<int>(plane), column_ + word,
                            y_ + static_cast<std::int64_t>(row));
    }

    constexpr void find_border(const Layout& layout) {
        const std::int64_t x = (32 * column_) - margin;
        crosses_border_ =
            x < 0 || x + (32 * tile_words) > layout.width || y_ < 0 || y_ + Rows > layout.height;
        if (!crosses_border_) return;
        rows_inside_ = within(y_, layout.height);
        DAMIER_UNROLL
        for (std::size_t j = 0; j < tile_words; ++j)
            columns_inside_[j] = within(x + static_cast<std::int64_t>(32 * j), layout.width);
        fold(columns_inside_);
    }

    [[nodiscard]] static constexpr std::array<Signals, tile_words> signals_along(const Row& row) {
        constexpr std::size_t last = tile_words - 1;
        // From the last word to the first, the next column is a byte along, or a bit along from the
        // last byte.
        const Word west = (row[last] << 8) | ((row[last] << 1) >> 24);
        const Word east = (row[0] >> 8) | ((row[0] >> 1) << 24);
        std::array<Signals, tile_words> signals{};
        DAMIER_UNROLL
        for (std::size_t j = 0; j < tile_words; ++j)
            signals[j] = signals_of(j == 0 ? west : row[(j + last) % tile_words], row[j],
                                    j == last ? east : row[(j + 1) % tile_words]);
        return signals;
    }

    constexpr void settle(std::size_t i, std::size_t j, Word lives) {
        if constexpr (Depth > blocked_plane) lives &= ~planes_[blocked_plane][i][j];
        if constexpr (Depth > counter_plane) {
            Word& ones = planes_[counter_plane][i][j];
            Word& twos = planes_[counter_plane + 1][i][j];
            Word& fours = planes_[counter_plane + 2][i][j];
            lives &= ~(ones & twos & fours);
            const Word survives = lives & planes_[alive_plane][i][j];
            fours = survives & (fours ^ (twos & ones));
            twos = survives & (twos ^ ones);
            ones = survives & ~ones;
        }
        planes_[alive_plane][i][j] = lives;
    }

    std::array<std::array<Row, rows>, Depth> planes_{};
    std::int64_t column_;
    std::int64_t y_;
    bool is_kept_;
    bool crosses_border_ = false;
    Word rows_inside_ = 0; ///< A bit for each row.
    Row columns_inside_{};
};

} // namespace damier::life::cuda
