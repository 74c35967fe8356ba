#pragma once

#include "life/rules/neighbourhood.hpp"

#include <damier/pattern.hpp>

#include <algorithm>
#include <array>
#include <limits>
#include <optional>
#include <vector>

// Objects are small and far apart, and separating them means following single cells. So they are
// lists of cells, stepped here rather than by an engine.

namespace damier::life {

/// Live cells in reading order, each once.
using CellList = std::vector<Point>;

/// A list takes 16 bytes a cell, and each step of it about 20 ns a cell.
inline constexpr std::int64_t most_listed_cells = 2'000'000;

struct ReadingOrder {
    constexpr bool operator()(Point a, Point b) const { return a.y != b.y ? a.y < b.y : a.x < b.x; }
};

struct CellListHash {
    std::size_t operator()(const CellList& cells) const noexcept;
};

/// Sorts any cells into a list.
CellList listed(std::vector<Point> cells);
Rect box_of(const CellList& cells);
CellList shifted(CellList cells, Point by);
/// Moves their box to the origin, and returns where its corner was.
Point normalise(CellList& cells);

/// Whether objects can be told apart there: on the plane, under a two-state 3x3 rule without B0.
bool has_objects(const World& world);
/// The cells in state 1. Nothing if they are too many, or too far out for a double to hold exactly.
std::optional<CellList> list_cells(const Pattern& pattern);
Pattern pattern_of(const CellList& cells, const Rule& rule);

/// A cell of the plane that has a listed cell among its nine.
struct Vicinity {
    Point middle;
    unsigned cells; ///< As in neighbourhood.hpp.
    /// For each of the three rows, the index after the last listed cell that it holds.
    std::array<std::size_t, 3> ends;

    /// std::has_single_bit() is a library call on baseline x86-64.
    [[nodiscard]] bool has_one_cell() const { return (cells & (cells - 1)) == 0; }

    /// Calls `visit` with each listed cell's index, and its bit in `cells`.
    template <class Visit> void for_each_cell(Visit visit) const {
        for (std::size_t row = 0; row < 3; ++row) {
            std::size_t index = ends[row];
            for (unsigned rest = cells & (0b111'000'000U >> (3 * row)); rest != 0; rest &= rest - 1)
                visit(--index, rest & -rest);
        }
    }
};

/// In reading order.
template <class Visit> void for_each_vicinity(const CellList& list, Visit visit) {
    constexpr std::int64_t none = std::numeric_limits<std::int64_t>::max();
    std::int64_t y = -none;
    for (std::size_t top = 0; top < list.size(); ++y) {
        y = std::max(y, list[top].y - 1);
        std::array<std::size_t, 3> next{};
        std::array<std::size_t, 3> ends{};
        for (std::size_t row = 0, at = top; row < 3; ends[row++] = at) {
            next[row] = at;
            while (at < list.size() && list[at].y == y - 1 + static_cast<std::int64_t>(row)) ++at;
        }
        const auto next_x = [&](std::size_t row) {
            return next[row] < ends[row] ? list[next[row]].x : none;
        };
        // `x` is the right-hand column, which leaps over empty space.
        unsigned cells = 0;
        for (std::int64_t x = 0;; ++x) {
            cells = (cells << 1) & 0b110'110'110U;
            if (cells == 0) x = std::min({next_x(0), next_x(1), next_x(2)});
            if (x == none) break;
            for (std::size_t row = 0; row < 3; ++row) {
                const unsigned is_here = next_x(row) == x ? 1 : 0;
                cells |= is_here << (6 - (3 * row));
                next[row] += is_here;
            }
            visit(Vicinity{{x - 1, y}, cells, next});
        }
        top = ends[0];
    }
}

CellList next_generation(const CellList& cells, const RuleTable& table);

} // namespace damier::life
