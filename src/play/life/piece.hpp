#pragma once

#include "life/model/cell_tree.hpp"

#include <damier/game.hpp>

namespace damier::play {

/// A rectangle of cells that has been lifted out of a world, or pasted, and is not yet put down.
class Piece {
public:
    /// Throws Error if the area is too large to handle while the player waits.
    Piece(const Pattern& from, Rect area);

    [[nodiscard]] Rect area() const { return cells_.view().area; }
    [[nodiscard]] life::CellTree tree() const;

    void move_to(Point corner);
    /// Each keeps the middle where it is.
    void rotate();
    void flip(bool left_to_right);

    /// Its dead cells leave the world's as they are. Returns how many fell outside the world.
    std::uint64_t put_down(Game& game) const;

private:
    /// Moves each cell to `place(x, y)` of `area`, with both counted from the corner.
    template <class Place> void rearrange(Rect area, Place place);

    life::Planes cells_;
};

} // namespace damier::play
