#include "life/engines/bytes/tiles.hpp"

#include "core/platform/machine.hpp"
#include "core/translate.hpp"
#include "life/engines/bytes/blocks.hpp"
#include "life/engines/bytes/rows.hpp"
#include "life/model/tree_builder.hpp"
#include "life/model/world.hpp"

namespace damier::life::bytes {
namespace {

/// A tile's margin is computed with it, so a long range needs large tiles.
int tile_level_for(int range) {
    if (range == 1) return CellTree::leaf_level;
    return std::clamp(static_cast<int>(std::bit_width(to_size(8 * range))), 7, 10);
}

Rect blocks_around(Rect area) {
    constexpr std::int64_t side = CellTree::leaf_side;
    const Point corner{floor_div(area.x, side) * side, floor_div(area.y, side) * side};
    return {corner.x, corner.y, (ceil_div(area.right(), side) * side) - corner.x,
            (ceil_div(area.bottom(), side) * side) - corner.y};
}

} // namespace

std::uint64_t Tile::population() {
    if (!known_population) known_population = count_populated(cells.data(), cells.size());
    return *known_population;
}

Tiles::Tiles(const World& world, std::uint64_t memory)
    : level_(tile_level_for(world.rule.range())), depth_(depth_for(world, false)),
      world_(world.topology.area()), ghosts_(ghosts_around(world.topology, world.rule.range())),
      memory_(memory) {}

Tile& Tiles::at(Point slot) {
    const auto [found, is_new] = tiles_.try_emplace(slot);
    if (is_new) found->second.area = {slot.x << level_, slot.y << level_, side(), side()};
    return found->second;
}

void Tiles::fill_in(Tile& tile, std::uint64_t spare) {
    if (!tile.cells.empty()) return;
    const std::size_t size = to_size(side() * side());
    check_memory(translatable("the pattern"), static_cast<double>(bytes_ + size + spare), memory_);
    tile.cells.resize(size);
    bytes_ += size;
}

void Tiles::drop(const Tile& tile) {
    bytes_ -= tile.cells.size();
    tiles_.erase({tile.area.x >> level_, tile.area.y >> level_});
}

/// Leaves `to` as it is where there is no tile.
void Tiles::copy_out(Rect area, State* to, std::size_t stride) const {
    for_each_slot(area, [&](Point slot, Rect part) {
        const auto found = tiles_.find(slot);
        if (found == tiles_.end() || found->second.cells.empty()) return;
        copy_rows(found->second.at({part.x, part.y}), to_size(side()),
                  to + (to_size(part.y - area.y) * stride) + (part.x - area.x), stride, part);
    });
}

void Tiles::look(Rect area, State* to, std::size_t stride) const {
    std::fill_n(to, to_size(area.height) * stride, 0);
    copy_out(area, to, stride);
    if (enclosing(area, world_) == world_) return;
    const auto place_of = [&](std::int64_t x, std::int64_t y) {
        return to + (to_size(y - area.y) * stride) + (x - area.x);
    };
    for (const Ghost& whole : ghosts_) {
        const Ghost ghost = whole.within(area);
        if (ghost.orientation == 0) {
            if (!ghost.area.empty())
                copy_out(ghost.source, place_of(ghost.area.x, ghost.area.y), stride);
            continue;
        }
        for (std::int64_t y = ghost.area.y; y < ghost.area.bottom(); ++y) {
            for (std::int64_t x = ghost.area.x; x < ghost.area.right(); ++x)
                copy_out(ghost.within({x, y, 1, 1}).source, place_of(x, y), stride);
        }
    }
}

/// Visits each 64x64 block of the tile that meets `clip`, in planes.
template <class Visit> void Tiles::for_each_block(const Tile& tile, Rect clip, Visit visit) const {
    constexpr std::int64_t block_side = CellTree::leaf_side;
    clip = intersection(clip, tile.area);
    if (tile.cells.empty() || clip.empty()) return;
    const Rect blocks = blocks_around(clip);
    std::array<std::uint64_t, block_side * max_depth> words;
    for (std::int64_t y = blocks.y; y < blocks.bottom(); y += block_side) {
        for (std::int64_t x = blocks.x; x < blocks.right(); x += block_side) {
            const PlanesSpan block{{x, y, block_side, block_side}, depth_, words.data()};
            pack_block(tile.at({x, y}), to_size(side()), block);
            visit(block);
        }
    }
}

void Tiles::write(PlanesView cells) {
    for_each_slot(cells.area, [&](Point slot, Rect) { fill_in(at(slot), 0); });
    for_each_slot(cells.area, [&](Point slot, Rect part) {
        Tile& tile = at(slot);
        for_each_block(tile, part, [&](PlanesSpan block) {
            paste(block, cells);
            unpack_block(block, tile.edit({block.area.x, block.area.y}), to_size(side()));
        });
    });
}

Planes Tiles::read(Rect area) const {
    Planes cells(area, depth_);
    for_each_slot(area, [&](Point slot, Rect part) {
        if (const auto found = tiles_.find(slot); found != tiles_.end())
            for_each_block(found->second, part,
                           [&](PlanesView block) { paste(cells.span(), block); });
    });
    return cells;
}

std::uint64_t Tiles::population() {
    std::uint64_t total = 0;
    for (auto& [slot, tile] : tiles_) total += tile.population();
    return total;
}

Rect Tiles::bounding_box() const {
    Rect box;
    for (const auto& [slot, tile] : tiles_) {
        if (enclosing(box, tile.area) == box) continue;
        for_each_block(tile, world_, [&](PlanesView block) {
            box = enclosing(box, life::bounding_box(block, Cells::populated));
        });
    }
    return box;
}

CellTree Tiles::to_tree(std::uint64_t memory) const {
    TreeBuilder builder(memory, depth_);
    for (const auto& [slot, tile] : tiles_)
        for_each_block(tile, world_, [&](PlanesView block) { builder.paste(block); });
    return std::move(builder).finish();
}

} // namespace damier::life::bytes
