#pragma once

#include "life/compiler/compiled_laws.hpp"

// In a row of bits, reaching the cells to the west and east costs six shifts and ORs a word, a
// quarter of a generation's work. So a tile is folded first. Its rows are cut into eight slices,
// and bit j of a byte in slice k trades places with bit k of the same byte in slice j.
//
// Afterwards slice j holds the columns 8n + j, with one of the original slices in each bit. The
// west and east neighbours are the same word of the adjacent slices; from the last slice to the
// first they are one byte along, which is an unaligned load. Only a slice's top and bottom rows
// need a shift.
//
// A slice's next generation overwrites the neighbour that has just been read for the last time, so
// the alive plane moves by one slice, back and forth. Stores then find their lines in the cache,
// and a tile can be half as tall again as with two whole planes.

namespace damier::life::dense {

inline constexpr std::size_t slices = 8;

struct Shape {
    std::size_t row_words;  ///< A whole number of vectors.
    std::size_t slice_rows; ///< A multiple of four, which the circuits take at a time.

    [[nodiscard]] std::size_t slice_words() const { return row_words * slice_rows; }
    [[nodiscard]] std::size_t plane_words() const { return slices * slice_words(); }
};

/// A rectangle of the world being stepped in the cache. A byte before and after may be read.
struct Scratch {
    /// Planes beyond the world's own: the next alive plane, and three spare ones.
    static constexpr int extra_planes = 4;
    /// What the alive plane takes up: its two positions, and a slice on either side of them.
    static constexpr std::size_t alive_slices = slices + 3;

    Shape shape;
    std::uint64_t* alive;
    std::uint64_t* next;   ///< One slice before or after `alive`.
    std::uint64_t* others; ///< Plane 1, and the later ones after it.
    std::uint64_t* spare;
};

struct Kernel {
    std::size_t vector_words;
    /// Folds a plane, or unfolds a folded one.
    void (*fold)(Shape shape, std::uint64_t* plane);
    /// One generation of folded planes. The outermost rows and columns are spoiled.
    void (*step)(const CompiledLaws& laws, std::size_t parity, const Scratch& scratch);
};

/// The kernel for the best SIMD instructions that this machine has.
Kernel best_kernel();

} // namespace damier::life::dense
