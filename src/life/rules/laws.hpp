#pragma once

#include "life/rules/neighbourhood.hpp"

#include <array>
#include <cstdint>
#include <functional>
#include <vector>

// These are the laws that no single 3x3 table expresses.

namespace damier::life {

using State = std::uint8_t;

/// A cell and its eight neighbours, in reading order.
using Surroundings = std::array<State, 9>;

/// Places in Surroundings.
enum Place : std::uint8_t {
    north_west,
    north,
    north_east,
    west,
    middle,
    east,
    south_west,
    south,
    south_east
};

/// The bit of a place in a neighbourhood.
constexpr unsigned bit_of(std::size_t place) { return 256U >> place; }

/// Any function of a cell and its neighbours that leaves empty space empty. Engines remember its
/// answers, so it need not be quick.
struct Transition {
    unsigned neighbours; ///< The neighbours that it looks at, as bit_of() their places.
    std::function<State(const Surroundings&)> next;
};

/// Larger than Life: a cell's fate follows from a weighted count of the cells within a range.
struct Counting {
    struct Span {
        std::int64_t least;
        std::int64_t most;
    };

    /// The weights of a square of side 2 * range + 1, in reading order, with the cell itself.
    std::vector<int> weights;
    /// What a cell in each state counts for. If empty, state 1 counts for 1 and the others for 0.
    std::vector<int> state_weights{};
    /// Whether the square is upside down for cells with an odd x + y, as on a grid of triangles.
    bool alternates = false;
    std::vector<Span> births{};
    std::vector<Span> survivals{};
};

/// Margolus: each 2x2 block is replaced as a whole. Blocks start at even coordinates in even
/// generations, and at odd ones in odd generations.
struct Blocks {
    /// What each block becomes in each phase. A block's bits are 1, 2, 4 and 8 in reading order.
    std::array<std::array<std::uint8_t, 16>, 2> next;

    [[nodiscard]] Blocks transposed() const {
        const auto mirrored = [](unsigned block) {
            return static_cast<std::uint8_t>((block & 9) | ((block & 2) << 1) | ((block & 4) >> 1));
        };
        Blocks result{};
        for (unsigned i = 0; i < 32; ++i)
            result.next[i / 16][mirrored(i % 16)] = mirrored(next[i / 16][i % 16]);
        return result;
    }
};

} // namespace damier::life
