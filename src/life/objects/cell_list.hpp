#pragma once

#include "life/model/planes.hpp"
#include "life/rules/neighbourhood.hpp"

#include <damier/pattern.hpp>

#include <algorithm>
#include <array>
#include <limits>
#include <optional>
#include <vector>

// Objects are small and far apart, and separating them means following single cells. So they are
// lists of cells, which a LocalLaw steps in place of an engine.

namespace damier::life {

/// A cell that is not dead, at its place.
struct Site {
    std::int64_t x = 0;
    std::int64_t y = 0;
    Code code = alive_code;

    [[nodiscard]] constexpr Point place() const { return {x, y}; }
    friend bool operator==(const Site&, const Site&) = default;
};

/// Cells in reading order, each once.
using CellList = std::vector<Site>;

/// A list takes 24 bytes a cell, and each step of it about 20 ns a cell under a two-state rule.
inline constexpr std::int64_t most_listed_cells = 2'000'000;

/// Orders points and sites by their places alone.
struct ReadingOrder {
    constexpr bool operator()(const auto& a, const auto& b) const {
        return a.y != b.y ? a.y < b.y : a.x < b.x;
    }
};

struct CellListHash {
    std::size_t operator()(const CellList& cells) const noexcept;
};

/// Sorts any cells into a list.
CellList listed(std::vector<Site> cells);
CellList listed(const std::vector<Point>& live_cells);
Rect box_of(const CellList& cells);
CellList shifted(CellList cells, Point by);
/// Moves their box to the origin, and returns where its corner was.
Point normalise(CellList& cells);
/// Non-viable cells do not count.
std::int64_t population_of(const CellList& cells);

/// Whether `whole` has every cell of `part`, in the same state, once that is moved by `shift`.
bool contains(const CellList& whole, const CellList& part, Point shift = {});
/// Whether `cells` has all of `part`, and nothing else that touches it.
bool stands_free(const CellList& cells, const CellList& part);
/// The rest of `whole`, or nothing unless it contains `part`.
std::optional<CellList> without(const CellList& whole, const CellList& part);
CellList united(const CellList& a, const CellList& b);

/// Returns nothing if the cells are too many, or too far out for a double to hold exactly.
std::optional<CellList> list_cells(const Pattern& pattern, Cells which = Cells::stored);
Pattern pattern_of(const CellList& cells, const World& world = {});

/// A cell of the plane that has a listed cell among its nine.
struct Square {
    Point middle;
    unsigned cells; ///< The listed cells, as bits in the order of neighbourhood.hpp.
    /// For each of the three rows, the index after the last listed cell that it holds.
    std::array<std::size_t, 3> ends;

    /// This avoids std::has_single_bit(), which is a library call on baseline x86-64.
    [[nodiscard]] bool has_one_cell() const { return (cells & (cells - 1)) == 0; }

    /// Calls `visit` with each listed cell's index.
    template <class Visit> void for_each_cell(Visit visit) const {
        for (std::size_t row = 0; row < 3; ++row) {
            std::size_t index = ends[row];
            for (unsigned rest = cells & (0b111'000'000U >> (3 * row)); rest != 0; rest &= rest - 1)
                visit(--index);
        }
    }
};

/// Visits every Square of the list, in reading order.
template <class Visit> void for_each_square(const CellList& list, Visit visit) {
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
            visit(Square{{x - 1, y}, cells, next});
        }
        top = ends[0];
    }
}

} // namespace damier::life
