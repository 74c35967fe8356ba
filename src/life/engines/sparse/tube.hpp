#pragma once

#include "life/engines/sparse/tile_map.hpp"

namespace damier::life::sparse {

/// Makes tiles on the plane behave as a world with one finite side: before a few generations,
/// copy in what lies across each edge, and afterwards erase everything outside.
class Tube {
public:
    Tube(const Topology& topology, TileMap& tiles);

    /// How many generations may pass between extend() and trim().
    [[nodiscard]] std::int64_t max_generations() const;
    void extend(std::int64_t generations) const;
    void trim(std::int64_t generations) const;

private:
    /// The endless strip from `start`, counted across the tube from its first edge.
    [[nodiscard]] Rect strip(std::int64_t start, std::int64_t thickness) const;
    /// The cells in `strip`, piece by piece.
    [[nodiscard]] std::vector<Planes> cut(Rect strip) const;

    TileMap& tiles_;
    Rect area_;
    bool horizontal_;
    bool wraps_;
    std::int64_t girth_;
};

} // namespace damier::life::sparse
