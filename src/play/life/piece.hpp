#pragma once

#include "life/model/viewport.hpp"
#include "life/picture/raster.hpp"

#include <damier/pattern.hpp>

namespace damier::play {

/// What a piece does to the cells under it.
enum class PasteMode {
    add,     ///< OR: its dead cells leave them as they are.
    toggle,  ///< XOR: the same, but two cells in one place both go.
    replace, ///< Copy: its whole rectangle takes their place.
};

/// A rectangle of cells that has been lifted out of a world, or pasted, and is not yet put down. It
/// is a tree, so its area costs nothing.
class Piece {
public:
    Piece(const Pattern& from, Rect area);

    [[nodiscard]] Rect area() const;
    [[nodiscard]] BigInt population() const { return now_.population; }
    /// Its cells where they now lie, on the plane.
    [[nodiscard]] Pattern pattern() const;
    /// To within a pixel, where a pixel is several cells.
    [[nodiscard]] life::Raster raster(life::Viewport view) const;

    void move_to(Point corner);
    /// As in life/rules/symmetry.hpp. It keeps the middle where it is.
    void turn(unsigned orientation);
    /// By a generation, as if it were alone.
    void advance();
    /// Throws Error unless it was advanced, or repeats.
    void step_back();

    /// The cells of `world` with the piece on them, some perhaps outside its edges.
    [[nodiscard]] life::CellTree laid_on(const Pattern& world, PasteMode mode) const;

private:
    struct Phase {
        Pattern cells;
        Rect frame; ///< Around them. `shift_` leads from there to the world.
        BigInt population;
    };

    [[nodiscard]] Phase after(std::int64_t generations) const;

    Phase now_;
    std::vector<Phase> earlier_;
    Point shift_;
};

} // namespace damier::play
