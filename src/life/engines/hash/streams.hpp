#pragma once

#include "life/engines/hash/kernel.hpp"
#include "life/engines/hash/tables.hpp"

// Streams
//
// Two streams of gliders that pass each other defeat HashLife: every offset between them makes new
// squares, although nothing happens. Adam P. Goucher's StreamLife, whose method this is, keeps the
// world as two disjoint layers. The kernel puts what travels upward or leftward in the second, and
// all else in the first. Where the two layers of a square travel along one axis in separate lanes,
// each is advanced alone, with results that hold at every offset. Any other pair goes through the
// usual recursion, and the kernel unites its layers.
//
// Which layer a cell is put in affects only the speed. What must be certain is that two layers
// cannot meet. A square travels if, after four generations, all the cells that it decides are those
// that it had, moved by one step. They are then the same again after every four, and in between
// they stay within three cells of that path.

namespace damier::life::hash {

/// A ship's step in four generations. The last four are the opposites of the first four.
inline constexpr std::array<Point, 8> headings{
    {{1, 1}, {-1, 1}, {0, 2}, {2, 0}, {-1, -1}, {1, -1}, {0, -2}, {-2, 0}}};
inline constexpr std::size_t axes = headings.size() / 2;

/// A lane is a line along an axis, this many cells wide.
inline constexpr unsigned lane_width = 4;
/// Lanes are numbered around this count. It is no power of two, since streams are often that far
/// apart.
inline constexpr unsigned lane_count = 56;

/// How a square travels. Bit i of `ways` is set if it travels along headings[i]. A square with only
/// one way has a bit in `lanes` for each lane in which it could affect a cell.
struct Course {
    std::uint64_t ways : headings.size();
    std::uint64_t lanes : lane_count;
};

/// The lanes of a leaf's cells along that axis, numbered from its top left corner.
std::uint64_t lanes_of_leaf(const LeafRow* leaf, std::size_t axis);

/// The lanes of a quadrant of side 2^level, numbered from its parent's corner.
std::uint64_t lanes_in_parent(std::uint64_t lanes, std::size_t quadrant, int level,
                              std::size_t axis);

/// The share of the newest squares that hold nothing but streams in opposite directions. The tables
/// must have no layers, and leaves of one plane.
double share_of_opposed_streams(const Tables& tables, const StreamKernel& kernel,
                                const CompiledLaws& laws);

/// Whether the large ones among those squares have so many streams that they fill half the lanes,
/// and opposed ones share some. Layers then cost time and gain nothing.
bool streams_share_lanes(const Tables& tables, const StreamKernel& kernel,
                         const CompiledLaws& laws);

} // namespace damier::life::hash
