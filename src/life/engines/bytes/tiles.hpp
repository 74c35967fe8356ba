#pragma once

#include "life/model/cell_tree.hpp"
#include "life/model/ghosts.hpp"
#include "life/rules/laws.hpp"

#include <unordered_map>

namespace damier::life::bytes {

struct Tile {
    Rect area;
    /// This stays empty until the tile first has a cell.
    std::vector<State> cells{};
    std::optional<std::uint64_t> known_population = 0;
    /// The part to compute in the next generation.
    Rect due{};

    [[nodiscard]] const State* at(Point point) const {
        return &cells[to_size(((point.y - area.y) * area.width) + (point.x - area.x))];
    }
    /// The tile must have been filled in.
    State* edit(Point point) {
        known_population.reset();
        return &cells[to_size(((point.y - area.y) * area.width) + (point.x - area.x))];
    }
    std::uint64_t population();
};

/// A world's cells as square tiles of bytes, where there are any.
class Tiles {
public:
    Tiles(const World& world, std::uint64_t memory);

    [[nodiscard]] std::int64_t side() const { return std::int64_t{1} << level_; }

    /// Visits the place of each tile that meets `area`, and the part of it there.
    template <class Visit> void for_each_slot(Rect area, Visit visit) const {
        if (area.empty()) return;
        for (std::int64_t y = area.y >> level_; y <= (area.bottom() - 1) >> level_; ++y) {
            for (std::int64_t x = area.x >> level_; x <= (area.right() - 1) >> level_; ++x)
                visit(Point{x, y}, intersection(area, {x << level_, y << level_, side(), side()}));
        }
    }

    /// Makes the tile if need be, without its cells. It stays where it is until it is dropped.
    Tile& at(Point slot);
    /// Gives the tile its cells. Throws MemoryError unless that leaves `spare` bytes too.
    void fill_in(Tile& tile, std::uint64_t spare);
    void drop(const Tile& tile);

    /// Overwrites `to` with the cells of an area, as a cell within range of it sees them.
    void look(Rect area, State* to, std::size_t stride) const;
    /// The parts of the world that are seen from across an edge.
    [[nodiscard]] const std::vector<Ghost>& ghosts() const { return ghosts_; }

    void write(PlanesView cells);
    [[nodiscard]] Planes read(Rect area) const;
    std::uint64_t population();
    /// The box around the cells in a non-zero state.
    [[nodiscard]] Rect bounding_box() const;
    [[nodiscard]] CellTree to_tree(std::uint64_t memory) const;

private:
    void copy_out(Rect area, State* to, std::size_t stride) const;
    template <class Visit> void for_each_block(const Tile& tile, Rect clip, Visit visit) const;

    int level_;
    int depth_;
    Rect world_;
    std::vector<Ghost> ghosts_;
    std::uint64_t memory_;
    std::uint64_t bytes_ = 0;
    std::unordered_map<Point, Tile, PointHash> tiles_;
};

} // namespace damier::life::bytes
