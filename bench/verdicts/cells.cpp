#include "verdicts/cells.hpp"

#include <damier/error.hpp>
#include <damier/transforms.hpp>

#include <algorithm>
#include <iterator>
#include <map>

namespace damier::verdicts {
namespace {

Rect rect_of(const Bounds& bounds) {
    const auto narrowed = [](const BigInt& value) {
        if (value.bit_width() > 60) throw Error("the cells lie too far away");
        return *value.to_int64();
    };
    return {narrowed(bounds.x), narrowed(bounds.y), narrowed(bounds.width),
            narrowed(bounds.height)};
}

/// Whether reading every cell of the box is quicker than cutting it up.
bool is_compact(const Bounds& bounds, const BigInt& population) {
    return bounds.width * bounds.height <= (population * 200) + 20'000;
}

void append(const Grid& grid, bool ageing, Cells& cells) {
    const Rect area = grid.area();
    std::vector<std::uint8_t> states(static_cast<std::size_t>(area.width * area.height));
    grid.copy_states(states);
    auto state = states.begin();
    for (std::int64_t y = area.y; y < area.bottom(); ++y) {
        for (std::int64_t x = area.x; x < area.right(); ++x, ++state) {
            if (*state != 0) cells.push_back({y, x, *state, ageing ? grid.cell(x, y).age() : 0});
        }
    }
}

void gather(const Pattern& pattern, Cells& cells) {
    const auto bounds = pattern.bounds();
    if (!bounds) return;
    Rect first = rect_of(*bounds);
    if (is_compact(*bounds, pattern.population())) {
        append(pattern.grid(first), pattern.world.ageing, cells);
        return;
    }
    Rect second = first;
    const bool is_wide = first.width > first.height;
    const auto length = is_wide ? &Rect::width : &Rect::height;
    first.*length /= 2;
    second.*length -= first.*length;
    (is_wide ? second.x : second.y) += first.*length;
    gather(cropped(pattern, first), cells);
    gather(cropped(pattern, second), cells);
}

} // namespace

Cells cells_of(const Pattern& pattern) {
    Cells cells;
    gather(pattern, cells);
    std::ranges::sort(cells);
    return cells;
}

Cells cells_of(const Game& game) {
    const auto bounds = game.bounds();
    if (!bounds || !is_compact(*bounds, game.population())) return cells_of(game.pattern());
    Cells cells;
    append(game.grid(rect_of(*bounds)), game.world().ageing, cells);
    return cells;
}

Pattern pattern_of(const Cells& cells, const World& world) {
    constexpr int tile_bits = 8;
    std::map<std::pair<std::int64_t, std::int64_t>, Cells> tiles;
    for (const Spot& spot : cells)
        tiles[{spot.y >> tile_bits, spot.x >> tile_bits}].push_back(spot);
    Pattern pattern;
    pattern.world = world;
    for (const auto& [place, tile] : tiles) {
        Grid grid(box_of(tile));
        for (const auto& [y, x, state, age] : tile)
            grid.set_cell(x, y, age > 0 ? Cell::alive(age) : Cell::in_state(state));
        pattern = pattern | Pattern(grid, world);
    }
    return pattern;
}

Rect box_of(const Cells& cells) {
    if (cells.empty()) return {};
    const auto [left, right] = std::ranges::minmax(cells, {}, &Spot::x);
    return {left.x, cells.front().y, right.x - left.x + 1, cells.back().y - cells.front().y + 1};
}

Rect joined(Rect a, Rect b) {
    const std::int64_t x = std::min(a.x, b.x);
    const std::int64_t y = std::min(a.y, b.y);
    return {x, y, std::max(a.right(), b.right()) - x, std::max(a.bottom(), b.bottom()) - y};
}

Cells moved(Cells cells, Point shift) {
    for (Spot& spot : cells) {
        spot.x += shift.x;
        spot.y += shift.y;
    }
    return cells;
}

std::optional<Point> shift_between(const Cells& from, const Cells& to) {
    if (from.size() != to.size()) return std::nullopt;
    if (from.empty()) return Point{};
    const Point shift{to[0].x - from[0].x, to[0].y - from[0].y};
    const auto lands_on = [&](const Spot& a, const Spot& b) {
        return Spot{a.y + shift.y, a.x + shift.x, a.state, a.age} == b;
    };
    return std::ranges::equal(from, to, lands_on) ? std::optional(shift) : std::nullopt;
}

std::vector<Cells> images_of(const Cells& cells) {
    std::vector<Cells> images(8, cells);
    for (unsigned way = 0; way < 8 && !cells.empty(); ++way) {
        Cells& image = images[way];
        for (Spot& spot : image) {
            if ((way & 1U) != 0) spot.x = -spot.x;
            if ((way & 2U) != 0) spot.y = -spot.y;
            if ((way & 4U) != 0) std::swap(spot.x, spot.y);
        }
        std::ranges::sort(image);
        image = moved(image, {-image[0].x, -image[0].y});
    }
    return images;
}

Cells differences(const Cells& a, const Cells& b) {
    Cells either;
    std::ranges::set_symmetric_difference(a, b, std::back_inserter(either));
    const auto repeats = std::ranges::unique(
        either, [](const Spot& p, const Spot& q) { return p.x == q.x && p.y == q.y; });
    either.erase(repeats.begin(), repeats.end());
    return either;
}

} // namespace damier::verdicts
