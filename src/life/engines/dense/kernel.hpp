#pragma once

#include "life/compiler/compiled_laws.hpp"

#include <vector>

// In a row of bits, reaching the cells to the west and east costs six shifts and ORs a word, which
// is most of a generation's work. So each row of eight vectors is folded first: bit j of a byte in
// vector k trades places with bit k of the same byte in vector j.
//
// Afterwards one vector holds the columns 8n + j, and a cell's sides are the same bit of the
// vectors for j - 1 and j + 1. From 7 to 0 they are one byte along, which is an unaligned load. The
// vectors are stored from 7 down to 0, so the byte that such a load adds lies in the padding
// between rows. It is a copy of the byte at the vector's other end, one bit along.
//
// A band of 16 rows goes through all the generations of a pass while it is in the first-level
// cache. It moves up one row each generation, since its last row needs the row below. Even and odd
// generations have a plane each, and in them a band leaves just the rows that the next one needs.
// So nothing is computed twice, and the speed does not depend on the world's height.

namespace damier::life::dense {

using circuit::band_columns;
using circuit::band_rows;
using circuit::band_stride;

inline constexpr std::size_t widest_vector_words = 8;

/// Gives the padding's byte from the byte at the vector's other end.
struct Joints {
    std::array<std::uint8_t, 256> west;
    std::array<std::uint8_t, 256> east;
};

/// Cells beyond a dead border, which are killed after each generation.
struct Wall {
    /// The wall lies in one row of every column, or in one column of every row.
    std::int64_t place;
    std::array<std::uint64_t, widest_vector_words> mask{};
};

/// The planes in which a tile is stepped. All have the same rows, and a row before and after.
struct Wave {
    /// LifeHistory needs the most planes beyond the world's own.
    static constexpr int extra_planes = 6;

    const CompiledLaws* laws;
    /// These are for CompiledLaws::rules, and then for any_neighbour(). Null means portable code.
    std::array<circuit::BandRoutine*, 9> routines{};
    const Joints* joints = nullptr;
    std::vector<Wall> walls_across{};
    std::vector<Wall> walls_down{};

    std::size_t plane_words = 0;
    std::array<std::uint64_t*, 2> alive{}; ///< Generations take these in turn.
    std::uint64_t* others = nullptr;       ///< Plane 1 and the later ones change in place.
    std::uint64_t* spare = nullptr;
};

/// The rows that one step computes.
struct Band {
    std::size_t row;  ///< The first row's place in the planes.
    std::int64_t y;   ///< The same row as the walls count it.
    std::size_t side; ///< This says which alive plane is read.
    std::size_t parity;
    /// These are 1 if the first column, or the first row, has an odd coordinate in the world.
    std::size_t odd_x;
    std::size_t odd_y;
};

/// Rows of bytes.
template <class Byte> struct ByteRows {
    Byte* first;
    std::size_t stride;
};

struct Kernel {
    std::size_t vector_words;
    circuit::BandRoutine* (*routine_for)(const CompiledRule& rule);
    /// Copies exactly `bytes` of each row.
    void (*copy)(ByteRows<std::uint8_t> to, ByteRows<const std::uint8_t> from, std::size_t bytes,
                 std::size_t rows);
    /// Folds the band at that row of every plane, with the first alive one, ready for step().
    void (*fold)(const Wave& wave, std::size_t row);
    /// One generation spoils the outermost cells.
    void (*step)(const Wave& wave, const Band& band);
    void (*unfold)(const Wave& wave, std::size_t row, std::size_t side);

    [[nodiscard]] std::size_t row_words() const { return band_stride * vector_words; }
    [[nodiscard]] std::int64_t vector_cells() const {
        return 64 * static_cast<std::int64_t>(vector_words);
    }
};

/// The kernel for the best SIMD instructions that this machine has.
Kernel best_kernel();

} // namespace damier::life::dense
