#pragma once

#include "life/engines/sparse/tile_map.hpp"
#include "life/model/ghosts.hpp"

namespace damier::life::sparse {

/// Visits the tiles whose windows reach past an edge of the world. Nothing is stored outside the
/// world: such a window is filled in from the world's ghosts, and only its part inside is kept. So
/// these tiles sleep like any others, and a world costs nothing for its size.
class Border {
public:
    Border(const World& world, bool non_viable, const Kernel& kernel, TileMap& tiles);

    /// How many generations a visit can take: 1 or 2.
    [[nodiscard]] int longest_stride() const { return longest_stride_; }

    /// Moves the border's tiles to the end of the awake ones, and returns how many come before.
    std::size_t set_apart();
    /// Does for the border's tiles what Kernel::visit does for the rest.
    void visit(const Visit& plan, std::span<const TileId> tiles, std::uint8_t* changes);
    /// After TileMap::finish_visit(), wakes the tiles that see its changes across an edge.
    void finish_visit();
    /// Wakes the tiles that see any cell of `area` across an edge.
    void wake_viewers(Rect area);
    /// Wakes the tiles that see any stored cell across an edge.
    void wake_all();

private:
    /// Fills `words` with the window's cells, in the kernel's order of rows.
    void gather(Rect window, std::uint32_t* words) const;
    void add_ghost(const Ghost& ghost, Rect window, std::uint32_t* words) const;

    Rect world_;
    bool is_dead_;
    int longest_stride_;
    std::vector<Ghost> ghosts_;
    /// Beyond a dead border, the cells of a window are made non-viable, so that none is born there
    /// between the generations of a visit.
    CompiledLaws laws_;
    Kernel kernel_;
    TileMap& tiles_;
    std::vector<Rect> changed_; // The areas that the current visit changed.
};

} // namespace damier::life::sparse
