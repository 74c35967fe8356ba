#pragma once

#include "life/search/puzzle.hpp"
#include "life/search/searched_law.hpp"

#include <damier/search.hpp>

namespace damier::life::searching {

/// No period, and no number of generations to go back, is longer.
inline constexpr int longest_search_period = 64;

/// Throws Error for a period out of range, or one that the rule's flickering background rules out.
void check_period(const Rule& rule, int period);

/// A sketch that the search can take, as lists of cells.
class SketchCells {
public:
    /// Throws Error if the sketch is empty, too large, or in a world that cannot be searched.
    explicit SketchCells(const search::Sketch& sketch);

    /// The sheet has the sketch's cells, and a new variable for each unknown one.
    [[nodiscard]] Sheet sheet_in(Puzzle& puzzle) const;
    /// A short text that differs between sketches, for a checkpoint's question.
    [[nodiscard]] std::string digest() const;

    std::vector<Point> live;
    std::vector<Point> unknown;
    Rect box;   ///< It is the smallest around both.
    int parity; ///< Under B0, it matters whether the sketch's generation is odd.
};

/// The number of cells in the box once it has that margin. It cannot overflow.
double area_with_margin(Rect box, double margin);

/// How a checkpoint's question spells the options that several searches have.
std::string spell_options(const Rule& rule, bool fewest, std::optional<int> margin = {});

} // namespace damier::life::searching
