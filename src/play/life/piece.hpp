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
    /// The piece's cells where they now lie, on the plane.
    [[nodiscard]] Pattern pattern() const;
    /// How many of its cells lie beyond the edges of that world, non-viable ones included.
    [[nodiscard]] BigInt cells_outside(const Topology& topology) const;
    /// Where a pixel is several cells, the piece may be drawn a pixel out of place.
    [[nodiscard]] life::Raster raster(life::Viewport view) const;

    // A move that would pass the coordinate limit does nothing.
    void move_to(Point corner);
    void move_by(Point shift);
    /// life/rules/symmetry.hpp names the orientations. The piece's middle stays where it is.
    void turn(unsigned orientation);
    /// Advances the piece by a generation, as if it were alone.
    void advance();
    /// Throws Error unless the piece was advanced, or repeats.
    void step_back();

    /// The cells of `world` with the piece on them, some perhaps outside its edges.
    [[nodiscard]] life::CellTree laid_on(const Pattern& world, PasteMode mode) const;

private:
    struct Phase {
        Pattern cells;
        Rect frame; ///< The frame is around the cells, and `shift_` leads from it to the world.
        BigInt population;
    };

    [[nodiscard]] Phase after(std::int64_t generations) const;

    Phase now_;
    std::vector<Phase> earlier_;
    Point shift_;
};

} // namespace damier::play
