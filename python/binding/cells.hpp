#pragma once

#include "binding/support.hpp"

namespace damier::python {

/// A cell as it was when it was read. A change to it is made where it came from too, since a pupil
/// writes `grid[1, 1].alive = True`.
struct HeldCell {
    using Change = std::function<void(Cell&)>;

    Cell cell;
    /// Empty if the cell came from no grid or game. It holds Python objects, so it needs the GIL.
    std::function<void(const Change&)> change_at_home{};

    void change(const Change& change) {
        if (change_at_home) change_at_home(change);
        change(cell);
    }
};

/// What may be put in a cell's place: a cell, a boolean or a state.
using CellOrState = std::variant<HeldCell, int, Truth>;
Cell to_cell(const CellOrState& value);

/// Until the game moves on, each write to the grid is made in the game too.
nb::typed<nb::object, Grid> view_of_game(Grid grid, nb::handle game);

} // namespace damier::python
