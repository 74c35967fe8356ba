// The part of TileMap that gathers and keeps a window row by row, for the tiles at a world's edges.

#include "life/engines/sparse/tile_map.hpp"

namespace damier::life::sparse {

std::size_t TileMap::put_first_within(Rect area) {
    // The tiles within the area are those that meet its surroundings, less the outermost.
    const Rect slots = inflated(slots_over(inflated(area, 1), 1 - phase_), -1);
    TileId* const first = awake_.data();
    return to_size(std::partition(first, first + awake_count_,
                                  [&](TileId tile) { return slots.contains(slots_[tile]); }) -
                   first);
}

void TileMap::add_to_window(Rect area, Point offset, std::uint32_t* window) const {
    const Rect slots = slots_over(area, phase_);
    const auto indent = static_cast<std::int64_t>(phase_ * overlap);
    for (Point slot{slots.x, slots.y}; slot.y < slots.bottom(); slot = {slots.x, slot.y + 1}) {
        for (; slot.x < slots.right(); ++slot.x) {
            const TileId tile = find(slot);
            if (tile == 0) continue;
            const Rect cells = area_of(slot, phase_);
            const Rect part = intersection(cells, area);
            const auto mask = static_cast<std::uint32_t>(low_bits(to_size(part.width)));
            const std::int64_t from_x = part.x - cells.x + indent;
            const std::int64_t to_x = part.x - area.x + offset.x;
            const std::uint32_t* words = &buffers_[phase_][tile * tile_words_];
            for (int plane = 0; plane < depth_; ++plane) {
                for (std::int64_t y = part.y; y < part.bottom(); ++y) {
                    window[place_of(plane, y - area.y + offset.y)] |=
                        ((words[place_of(plane, y - cells.y + indent)] >> from_x) & mask) << to_x;
                }
            }
        }
    }
}

TileMap::Change TileMap::keep_window(TileId tile, const std::uint32_t* window, Rect clip) {
    const Rect area = next_area(tile);
    const Rect kept = intersection(area, clip);
    const auto mask =
        static_cast<std::uint32_t>(low_bits(to_size(kept.width)) << (kept.x - area.x));
    const auto indent = static_cast<std::int64_t>((1 - phase_) * overlap);
    // The columns or rows that the tile lends in the next phase.
    const auto lent =
        static_cast<std::uint32_t>(low_bits(overlap) << (phase_ == 0 ? tile_side - overlap : 0));
    std::uint32_t* words = &buffers_[1 - phase_][tile * tile_words_];
    // These have a bit for each column or row of the tile that has a change.
    std::uint32_t columns = 0;
    std::uint32_t rows = 0;
    std::uint32_t columns_of_lent_rows = 0;
    for (int plane = 0; plane < depth_; ++plane) {
        for (std::int64_t y = kept.y - area.y; y < kept.bottom() - area.y; ++y) {
            const std::uint32_t cells =
                (window[place_of(plane, y + window_margin)] >> window_margin) & mask;
            const std::uint32_t difference =
                cells ^
                (std::exchange(words[place_of(plane, y + indent)], cells << indent) >> indent);
            columns |= difference;
            rows |= std::uint32_t{difference != 0} << y;
            columns_of_lent_rows |= difference * ((lent >> y) & 1);
        }
    }
    if (columns == 0) return {};
    const unsigned seen = seen_by_self | ((columns & lent) != 0 ? seen_beside : 0) |
                          (columns_of_lent_rows != 0 ? seen_across : 0) |
                          ((columns_of_lent_rows & lent) != 0 ? seen_diagonally : 0);
    const Point first{std::countr_zero(columns), std::countr_zero(rows)};
    return {static_cast<std::uint8_t>(seen),
            {area.x + first.x, area.y + first.y, 32 - std::countl_zero(columns) - first.x,
             32 - std::countl_zero(rows) - first.y}};
}

void TileMap::wake_viewers(Rect area) {
    const Rect slots = slots_over(inflated(area, window_margin), 1 - phase_);
    for (Point slot{slots.x, slots.y}; slot.y < slots.bottom(); slot = {slots.x, slot.y + 1}) {
        for (; slot.x < slots.right(); ++slot.x) {
            const TileId tile = find(slot);
            wake(tile != 0 ? tile : create(slot));
        }
    }
}

} // namespace damier::life::sparse
