#pragma once

#include "boum/solver/tile_code.hpp"
#include "core/random.hpp"

#include <cstring>

// The compiler's own vectors serve here rather than Highway's: sixteen bytes are the baseline of
// every processor, so there is nothing to dispatch.

namespace damier::boum {

/// A 4x4 position under Merge::once, in one vector. It has ByteBoard's interface.
class FastBoard {
public:
    using Cells [[gnu::vector_size(16)]] = std::int8_t;

    FastBoard() = default;
    /// @requires The board is 4x4, and its numbers are below 2^50.
    /// @assigns The new board.
    /// @ensures It has the position's tiles, with each number rounded down to a power of two.
    explicit FastBoard(const Position& position) : tally_(code_of_number(position.max)) {
        for (int square = 0; square < 16; ++square) {
            const Code code = code_of(position.board[{square % 4, square / 4}]);
            cells_[square] = static_cast<std::int8_t>(code);
            tally_ += tally_of(code);
        }
    }

    /// @requires Nothing.
    /// @assigns Nothing.
    /// @ensures The sixteen codes, in the order of Board::squares().
    [[nodiscard]] Cells cells() const { return cells_; }
    /// @requires `square` is from 0 to 15.
    /// @assigns Nothing.
    /// @ensures The code of its tile.
    [[nodiscard]] Code at(int square) const { return static_cast<Code>(cells_[square]); }
    /// @requires Nothing.
    /// @assigns Nothing.
    /// @ensures The sum of the numbers on the board.
    [[nodiscard]] double mass() const { return static_cast<double>(tally_ >> 8); }
    /// @requires Nothing.
    /// @assigns Nothing.
    /// @ensures The code of the largest number ever made, even if since destroyed.
    [[nodiscard]] Code largest() const { return static_cast<Code>(tally_); }
    /// @requires Nothing.
    /// @assigns Nothing.
    /// @ensures Whether every square is empty, so that another spawn is due.
    [[nodiscard]] bool is_blank() const { return !any(cells_); }
    /// @requires Nothing.
    /// @assigns Nothing.
    /// @ensures Whether a tile of that code is on the board now.
    [[nodiscard]] bool holds(Code code) const {
        return any(cells_ == static_cast<std::int8_t>(code));
    }
    /// @requires Nothing.
    /// @assigns Nothing.
    /// @ensures The same for boards with the same tiles and largest(), and seldom for others.
    [[nodiscard]] std::uint64_t hash() const {
        const auto halves = std::bit_cast<Halves>(cells_);
        return scramble(scramble(halves[0] + largest()) ^ halves[1]);
    }

    /// @requires `visit` takes a square.
    /// @assigns Whatever `visit` does.
    /// @ensures It has been given each empty square, in order.
    template <class Visit> void for_each_gap(Visit visit) const { for_each(cells_ == 0, visit); }
    /// @requires `visit` takes a square.
    /// @assigns Whatever `visit` does.
    /// @ensures It has been given each bomb's square, in order.
    template <class Visit> void for_each_bomb(Visit visit) const { for_each(bombs(cells_), visit); }

    /// @requires There is an empty square.
    /// @assigns Nothing.
    /// @ensures The gap that `random`, a fraction of 2^32, falls on.
    [[nodiscard]] int pick_gap(std::uint32_t random) const {
        // Multiplying by `ones` gives each byte the sum of those up to it.
        constexpr std::uint64_t ones = 0x0101010101010101;
        const auto gaps = std::bit_cast<Halves>(cells_ == 0) & ones;
        const std::uint64_t low = gaps[0] * ones;
        const std::uint64_t high = gaps[1] * ones;
        const std::uint64_t index = ((low >> 56) + (high >> 56)) * random >> 32;
        // A byte's top bit survives where its sum has not passed the index.
        const std::uint64_t tops = ones << 7;
        const auto passed = [&](std::uint64_t sums) {
            return ((((index * ones) | tops) - sums) & tops) >> 7;
        };
        return static_cast<int>((passed(low) + passed(high + ((low >> 56) * ones))) * ones >> 56);
    }

    /// @requires No fuse is 0.
    /// @assigns Whatever `visit` does.
    /// @ensures It has been given what boum::play() gives for each of legal_actions(), in that
    /// order.
    template <class Visit> void for_each_move(Visit visit) const {
        FastBoard burnt = *this;
        burnt.cells_ += bombs(cells_); // A true lane is -1.
        const Slides slides = slide_every_way(burnt.cells_);
#pragma GCC unroll 4
        for (std::size_t way = 0; way < 4; ++way) {
            if (!any(slides.cells[way] ^ burnt.cells_)) continue;
            FastBoard after = burnt;
            after.cells_ = slides.cells[way];
            after.note_made(static_cast<Code>(slides.largest[way]));
            after.explode(after.cells_ == primed_code);
            visit(after);
        }
        for_each_bomb([&](int square) {
            FastBoard after = burnt;
            after.explode(only(square));
            visit(after);
        });
    }

    /// @requires `square` is empty.
    /// @assigns Nothing.
    /// @ensures What boum::spawn() gives: the tile is placed, and burnt-out bombs have exploded.
    [[nodiscard]] FastBoard spawned(int square, Code code) const {
        FastBoard after = *this;
        after.cells_ |= only(square) & static_cast<std::int8_t>(code);
        after.tally_ += tally_of(code);
        after.note_made(code);
        after.explode(bombs(cells_) & ((cells_ & fuse_bits) == 0));
        return after;
    }

private:
    using Rows [[gnu::vector_size(16)]] = std::uint32_t;
    using Halves [[gnu::vector_size(16)]] = std::uint64_t;

    /// The results of the four slides, in the order of Direction.
    struct Slides {
        std::array<Cells, 4> cells;
        Rows largest;
    };

    /// @requires A number is below 2^50.
    /// @assigns Nothing.
    /// @ensures What the tile adds to tally_: 256 times a number, and 0 for anything else.
    static std::int64_t tally_of(Code code) {
        return std::int64_t{is_number(code) ? 256 : 0} << ((code - one_code) & 63);
    }
    /// @requires Nothing.
    /// @assigns largest().
    /// @ensures It is at least `code`.
    void note_made(Code code) { tally_ += std::max(0, code - largest()); }

    /// @requires Nothing.
    /// @assigns Nothing.
    /// @ensures Whether some lane is not 0.
    static bool any(Cells cells) {
        const auto halves = std::bit_cast<Halves>(cells);
        return (halves[0] | halves[1]) != 0;
    }

    /// @requires `square` is from 0 to 15.
    /// @assigns Nothing.
    /// @ensures All ones in that lane, and zeros in the others.
    static Cells only(int square) {
        static constexpr std::array<std::int8_t, 31> window{0, 0, 0, 0, 0, 0, 0, 0,
                                                            0, 0, 0, 0, 0, 0, 0, -1};
        Cells chosen;
        std::memcpy(&chosen, &window[static_cast<std::size_t>(15 - square)], sizeof chosen);
        return chosen;
    }

    /// @requires Nothing.
    /// @assigns Nothing.
    /// @ensures All ones in the lanes of bombs, and zeros in the others.
    static Cells bombs(Cells cells) { return (cells >= plus_code) & (cells < one_code); }

    /// @requires Each lane is all ones or all zeros.
    /// @assigns Whatever `visit` does.
    /// @ensures It has been given the index of each lane of ones, in order.
    template <class Visit> static void for_each(Cells chosen, Visit visit) {
        if (!any(chosen)) return;
        // The multiplication gathers a bit from each byte.
        const auto bits = std::bit_cast<Halves>(chosen) & 0x8040201008040201;
        const auto gather = [](std::uint64_t half) { return half * 0x0101010101010101 >> 56; };
        for (auto left = gather(bits[0]) | (gather(bits[1]) << 8); left != 0; left &= left - 1)
            visit(std::countr_zero(left));
    }

    /// @requires Nothing.
    /// @assigns Nothing.
    /// @ensures The same tiles, with rows and columns exchanged.
    static Cells transposed(Cells cells) {
        for (int round = 0; round < 2; ++round) {
            const auto halves = std::bit_cast<Halves>(cells);
            const auto upper = std::bit_cast<Cells>(Halves{halves[1], halves[0]});
            cells = __builtin_shufflevector(cells, upper, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21,
                                            6, 22, 7, 23);
        }
        return cells;
    }

    /// @requires Each lane of `where` is all ones or all zeros, which `?:` would not know.
    /// @assigns Nothing.
    /// @ensures `yes` in the lanes of ones, and `no` in the others.
    static Cells choose(Cells where, Cells yes, Cells no) { return (where & yes) | (~where & no); }

    /// @requires No lane is primed_code.
    /// @assigns Nothing.
    /// @ensures All ones where the two tiles can merge: equal numbers, or bombs of a kind whatever
    /// their fuses.
    static Cells are_alike(Cells a, Cells b) {
        const Cells ignored = (a < one_code) & fuse_bits;
        return (a > 0) & (((a ^ b) & ~ignored) == 0);
    }

    /// @requires Nothing.
    /// @assigns Nothing.
    /// @ensures Each number doubled, and each bomb of the next kind with a fresh fuse; `*` wraps
    /// round to primed_code. Empty lanes mean nothing.
    static Cells promoted(Cells cells) {
        return choose(cells < one_code, ((cells | fuse_bits) + plus_code) & (one_code - 1),
                      cells + 1);
    }

    /// @requires Each of the sixteen lanes is one line going one way, and `line[k]` is its k-th
    /// tile from the edge.
    /// @assigns `line`.
    /// @ensures Every line has slid to its edge, merging once.
    static void slide_lines(std::array<Cells, 4>& line) {
        const std::array holes{line[0] == 0, line[1] == 0, line[2] == 0};
#pragma GCC unroll 3
        // Ends after three turns, as `hole` counts down.
        for (std::size_t hole = 3; hole-- > 0;) {
            line[hole] |= holes[hole] & line[hole + 1];
            for (std::size_t k = hole + 1; k < 3; ++k)
                line[k] = choose(holes[hole], line[k + 1], line[k]);
            line[3] &= ~holes[hole];
        }
        const auto [a, b, c, d] = line;
        const Cells ab = are_alike(a, b);
        const Cells bc = are_alike(b, c) & ~ab;
        const Cells cd = are_alike(c, d) & ~bc;
        const Cells from_c = choose(cd, promoted(c), c);
        const Cells from_d = d & ~cd;
        line = {choose(ab, promoted(a), a), choose(ab, from_c, choose(bc, promoted(b), b)),
                choose(ab | bc, from_d, from_c), from_d & ~(ab | bc)};
    }

    /// @requires No lane is primed_code.
    /// @assigns Nothing.
    /// @ensures The tiles after each of the four slides, before any blast, and the highest code in
    /// each.
    static Slides slide_every_way(Cells cells) {
        const auto rows = std::bit_cast<Rows>(cells);
        const auto columns = std::bit_cast<Rows>(transposed(cells));
        std::array<Cells, 4> line{};
#pragma GCC unroll 4
        for (std::size_t k = 0; k < 4; ++k)
            line[k] = std::bit_cast<Cells>(Rows{columns[k], columns[3 - k], rows[3 - k], rows[k]});
        slide_lines(line);

        const auto higher = [](Cells a, Cells b) { return a > b ? a : b; };
        Cells top = higher(higher(line[0], line[1]), higher(line[2], line[3]));
        top = higher(top, std::bit_cast<Cells>(std::bit_cast<Rows>(top) >> 16));
        top = higher(top, std::bit_cast<Cells>(std::bit_cast<Rows>(top) >> 8));
        const auto [a, b, c, d] = std::bit_cast<std::array<Rows, 4>>(line);
        return {{transposed(std::bit_cast<Cells>(Rows{a[0], b[0], c[0], d[0]})),
                 transposed(std::bit_cast<Cells>(Rows{d[1], c[1], b[1], a[1]})),
                 std::bit_cast<Cells>(Rows{d[2], c[2], b[2], a[2]}),
                 std::bit_cast<Cells>(Rows{a[3], b[3], c[3], d[3]})},
                std::bit_cast<Rows>(top) & 0xFF};
    }

    /// By a bomb's kind and square, the squares that its blast clears.
    static constexpr auto blasts = [] {
        std::array<std::array<std::int8_t, 16>, 4 * 16> table{};
        for (int entry = 0; auto& blast : table) {
            for (int square = 0; std::int8_t& cleared : blast) {
                const auto bomb = static_cast<Code>(entry / 16 * plus_code);
                cleared =
                    blast_reaches(bomb, (square % 4) - (entry % 4), (square / 4) - (entry % 16 / 4))
                        ? -1
                        : 0;
                ++square;
            }
            ++entry;
        }
        return table;
    }();

    /// @requires `chosen` has all ones only on bombs or primed_code.
    /// @assigns The tiles and mass().
    /// @ensures The union of their blasts is empty.
    void explode(Cells chosen) {
        if (!any(chosen)) return;
        Cells cleared{};
        for_each(chosen, [&](int square) {
            cleared |= std::bit_cast<Cells>(blasts[(std::size_t{at(square)} / plus_code * 16) +
                                                   static_cast<std::size_t>(square)]);
        });
        for_each(cleared, [&](int square) { tally_ -= tally_of(at(square)); });
        cells_ &= ~cleared;
    }

    Cells cells_{};
    /// The sum of the numbers, above a byte for largest(). As two members they would be written
    /// apart and copied together, which stalls the processor for a third of a move's time.
    std::int64_t tally_ = one_code;
};

} // namespace damier::boum
