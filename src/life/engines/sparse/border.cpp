#include "life/engines/sparse/border.hpp"

namespace damier::life::sparse {
namespace {

/// Keeps the windows of a batch within the first-level cache, even with every plane.
constexpr std::size_t batch_tiles = 16;

} // namespace

Border::Border(const World& world, bool non_viable, const Kernel& kernel, TileMap& tiles)
    : world_(world.topology.area()), is_dead_(world.topology.kind() == Topology::Kind::dead_border),
      longest_stride_(static_cast<int>(deepest_margin(world, window_margin))),
      ghosts_(ghosts_around(world.topology, longest_stride_)), laws_(world, non_viable || is_dead_),
      kernel_(kernel), tiles_(tiles) {}

std::size_t Border::set_apart() {
    return tiles_.put_first_within(inflated(world_, -window_margin));
}

void Border::add_ghost(const Ghost& ghost, Rect window, std::uint32_t* words) const {
    const Point offset{ghost.area.x - window.x, ghost.area.y - window.y};
    if (ghost.orientation == 0) return tiles_.add_to_window(ghost.source, offset, words);

    std::array<std::uint64_t, window_side * max_depth> source{};
    std::array<std::uint64_t, window_side * max_depth> turned{};
    const PlanesSpan from{ghost.source, tiles_.depth(), source.data()};
    const PlanesSpan to{ghost.area, tiles_.depth(), turned.data()};
    tiles_.for_each(ghost.source, [&](PlanesView tile) { paste(from, tile); });
    if (is_blank(from)) return;
    paste_ghost(to, from, ghost);
    for (int plane = 0; plane < to.depth; ++plane) {
        for (std::int64_t y = 0; y < to.area.height; ++y) {
            words[tiles_.place_of(plane, offset.y + y)] |=
                static_cast<std::uint32_t>(*to.row(plane, to.area.y + y) << offset.x);
        }
    }
}

void Border::gather(Rect window, std::uint32_t* words) const {
    const Rect inside = intersection(window, world_);
    tiles_.add_to_window(inside, {inside.x - window.x, inside.y - window.y}, words);
    for (const Ghost& ghost : ghosts_) {
        if (!intersection(ghost.area, window).empty())
            add_ghost(ghost.within(window), window, words);
    }
    if (!is_dead_) return;
    const std::uint64_t columns = low_bits(to_size(inside.width)) << (inside.x - window.x);
    for (std::int64_t y = window.y; y < window.bottom(); ++y) {
        words[tiles_.place_of(blocked_plane, y - window.y)] |= static_cast<std::uint32_t>(
            y >= inside.y && y < inside.bottom() ? ~columns : ~std::uint64_t{0});
    }
}

void Border::visit(const Visit& plan, std::span<const TileId> tiles, std::uint8_t* changes) {
    const std::size_t window_words = window_side * to_size(laws_.depth);
    alignas(64) std::array<std::uint32_t, batch_tiles * window_side * max_depth> words;
    changed_.clear();
    std::fill_n(changes, tiles.size(), 0);
    for (std::size_t next = 0; next < tiles.size();) {
        std::array<std::size_t, batch_tiles> batch{};
        std::size_t count = 0;
        for (; next < tiles.size() && count < batch_tiles; ++next) {
            const Rect area = tiles_.next_area(tiles[next]);
            if (intersection(area, world_).empty()) continue;
            std::uint32_t* window = &words[count * window_words];
            std::fill_n(window, window_words, 0);
            gather(inflated(area, window_margin), window);
            batch[count++] = next;
        }
        if (count > 0)
            kernel_.step_windows(laws_, plan.parity, plan.generations, words.data(), count);
        for (std::size_t i = 0; i < count; ++i) {
            const auto [change, cells] =
                tiles_.keep_window(tiles[batch[i]], &words[i * window_words], world_);
            changes[batch[i]] = change;
            if (change != 0 && !is_dead_) changed_.push_back(cells);
        }
    }
}

void Border::finish_visit() {
    for (const Rect cells : changed_) wake_viewers(cells);
}

void Border::wake_viewers(Rect area) {
    for (const Ghost& ghost : ghosts_) {
        if (!intersection(ghost.source, area).empty())
            tiles_.wake_viewers(ghost.reversed().within(area).source);
    }
}

void Border::wake_all() {
    // Waking may add tiles, and so cannot be done while they are gone through.
    std::vector<Rect> areas;
    for (const Ghost& ghost : ghosts_)
        tiles_.for_each(ghost.source, [&](PlanesView tile) {
            areas.push_back(intersection(tile.area, ghost.source));
        });
    for (const Rect area : areas) wake_viewers(area);
}

} // namespace damier::life::sparse
