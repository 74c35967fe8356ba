#pragma once

#include "life/census/soups.hpp"
#include "life/objects/cell_list.hpp"

#include <damier/census.hpp>

namespace damier::life::census {

/// Where the soups of a census come from: its seeds, or else patterns that were given.
class SoupSource {
public:
    explicit SoupSource(const Census& census)
        : root_(census.root), symmetry_(SoupSymmetry(census.symmetry)) {}
    explicit SoupSource(std::span<const Pattern> given) : given_(given) {}

    /// Sets `cells` to the places of the soup's cells, which is all that a two-state rule needs.
    void list_places(std::uint64_t index, std::vector<Point>& cells) const {
        if (symmetry_) return symmetry_->make_cells(root_ + std::to_string(index), cells);
        cells.clear();
        for (const Site& cell : given_cells(index)) cells.push_back(cell.place());
    }

    [[nodiscard]] CellList with_states(std::uint64_t index) const {
        if (!symmetry_) return given_cells(index);
        std::vector<Point> cells;
        list_places(index, cells);
        return listed(cells);
    }

private:
    /// The cells come near the origin, by an even distance, which no rule notices.
    [[nodiscard]] CellList given_cells(std::uint64_t index) const {
        const CellList cells = list_cells(given_[static_cast<std::size_t>(index)]).value();
        const Rect box = box_of(cells);
        return shifted(cells, {-(box.x & ~1), -(box.y & ~1)});
    }

    std::string root_;
    std::optional<SoupSymmetry> symmetry_;
    std::span<const Pattern> given_;
};

} // namespace damier::life::census
