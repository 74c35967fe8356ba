#pragma once

#include "life/objects/cell_list.hpp"
#include "life/search/clauses.hpp"

#include <functional>

namespace damier::life::searching {

/// One generation of a puzzle. The cells outside its area are dead.
struct Sheet {
    /// The cells start dead.
    explicit Sheet(Rect where);

    [[nodiscard]] Literal at(Point cell) const;
    /// The cell must be within the area.
    Literal& operator[](Point cell);
    /// The cells whose literals are true. `is_true` is never asked about `never`.
    [[nodiscard]] CellList live_cells(const std::function<bool(Literal)>& is_true) const;

    Rect area;
    std::vector<Literal> cells; ///< They are in reading order.
};

/// Visits the cells in reading order.
void for_each_cell(Rect area, const std::function<void(Point)>& visit);

/// The rule at one cell. None of its literals is negative but `never`.
struct RuleLink {
    std::array<Literal, 9> around; ///< They are in reading order.
    Literal future;
    std::size_t law;
};

/// Some generations of cells within a box, and what must hold of them.
struct Puzzle {
    /// A puzzle has at most this many cells, over all its generations.
    static constexpr std::int64_t most_cells = 1 << 16;
    /// Counting takes clauses by the square of the cells, so fewer are allowed for that.
    static constexpr std::int64_t most_counted_cells = 1 << 12;

    /// `start` is in a generation of that parity.
    Puzzle(const Rule& rule, int parity);

    /// The sheet has a new variable for each cell.
    Sheet unknown_sheet(Rect area);
    /// Makes `future` the next value of a cell of `now`, which is that many generations from the
    /// start.
    void link(const Sheet& now, int generation, Point cell, Literal future);
    /// Links every cell that may be alive in the next sheet or come alive from this one.
    void link_all(const Sheet& now, int generation, const Sheet& next);
    /// Links only the cells of `area`, so that anything may happen outside it.
    void link_within(Rect area, const Sheet& now, int generation, const Sheet& next);

    std::vector<RuleTable> laws; ///< They apply by turns, from the start.
    std::vector<RuleLink> links;
    Clauses clauses; ///< They say all that the links do not.
    Sheet start{{}}; ///< A solution is the live cells of this sheet.
    /// If plain backtracking suits the puzzle, this has every cell's variable, in a good order.
    std::vector<Literal> sweep;
};

} // namespace damier::life::searching
