#include "life/model/ghosts.hpp"

#include "life/model/access.hpp"
#include "life/rules/body.hpp"

#include <array>

namespace damier::life {
namespace {

/// Where ghosts may begin or end along one axis. Those of an edge that is shifted, or mirrored
/// about a cell, wrap around part of the way along it.
std::vector<std::int64_t> cuts_along(std::int64_t start, std::int64_t length, bool is_finite,
                                     std::int64_t margin, std::int64_t shift) {
    if (!is_finite) return {start, start + length};
    std::vector cuts{start - margin, start + length + margin};
    for (const std::int64_t offset : {std::int64_t{0}, shift, -shift}) {
        for (std::int64_t cut = floor_mod(offset, length) - length; cut < length + margin;
             cut += length) {
            if (cut > -margin) cuts.push_back(start + cut);
        }
    }
    std::ranges::sort(cuts);
    cuts.erase(std::unique(cuts.begin(), cuts.end()), cuts.end());
    return cuts;
}

using Block = std::array<std::uint64_t, 64>;

/// Pastes a ghost of up to 64x64 cells, in one plane.
void paste_block(PlanesSpan to, PlanesView from, int plane, const Ghost& ghost) {
    const auto& [area, source, orientation] = ghost;
    const std::size_t width = to_size(source.width);
    Block rows{};
    for (std::int64_t y = 0; y < source.height; ++y) {
        const std::int64_t from_y =
            (orientation & flips_rows) != 0 ? source.bottom() - 1 - y : source.y + y;
        const std::uint64_t bits =
            get_bits(from.row(plane, from_y), to_size(source.x - from.area.x), width);
        rows[to_size(y)] =
            (orientation & flips_columns) != 0 ? reverse_bits(bits) >> (64 - width) : bits;
    }
    if ((orientation & transposes) != 0) transpose_bits(rows);
    for (std::int64_t y = 0; y < area.height; ++y)
        copy_bits(to.row(plane, area.y + y), to_size(area.x - to.area.x), &rows[to_size(y)], 0,
                  to_size(area.width));
}

} // namespace

Ghost Ghost::within(Rect clip) const {
    const Rect part = intersection(area, clip);
    if (part.empty()) return {};
    const auto seen_at = [&](std::int64_t x, std::int64_t y) {
        const Point offset =
            oriented({x - area.x, y - area.y}, area.width, area.height, orientation);
        return Rect{source.x + offset.x, source.y + offset.y, 1, 1};
    };
    return {part, enclosing(seen_at(part.x, part.y), seen_at(part.right() - 1, part.bottom() - 1)),
            orientation};
}

Ghost Ghost::reversed() const { return {source, area, inverse(orientation)}; }

std::vector<Ghost> ghosts_around(const Topology& topology, std::int64_t margin) {
    std::vector<Ghost> ghosts;
    if (topology.kind() == Topology::Kind::plane || topology.kind() == Topology::Kind::dead_border)
        return ghosts;
    const Rect world = topology.area();
    const Point shifts = Access::shifts(topology);
    const auto xs = cuts_along(world.x, world.width, topology.width() > 0, margin, shifts.x);
    const auto ys = cuts_along(world.y, world.height, topology.height() > 0, margin, shifts.y);
    for (std::size_t row = 1; row < ys.size(); ++row) {
        for (std::size_t column = 1; column < xs.size(); ++column) {
            const Rect area{xs[column - 1], ys[row - 1], xs[column] - xs[column - 1],
                            ys[row] - ys[row - 1]};
            if (world.contains({area.x, area.y})) continue;
            const Sight first = Access::sight(topology, {area.x, area.y});
            const Sight last = Access::sight(topology, {area.right() - 1, area.bottom() - 1});
            ghosts.push_back({area,
                              enclosing(Rect{first.cell.x, first.cell.y, 1, 1},
                                        Rect{last.cell.x, last.cell.y, 1, 1}),
                              first.orientation});
        }
    }
    return ghosts;
}

std::int64_t deepest_margin(const World& world, std::int64_t most) {
    const Symmetries symmetries = RuleBody::of(world.rule).symmetries;
    for (const Ghost& ghost : ghosts_around(world.topology, 1)) {
        if (!symmetries[ghost.orientation]) return 1;
    }
    const Rect area = world.topology.area();
    return std::min({most, area.width, area.height});
}

void paste_ghost(PlanesSpan to, PlanesView from, const Ghost& ghost) {
    for (std::int64_t y = ghost.area.y; y < ghost.area.bottom(); y += 64) {
        for (std::int64_t x = ghost.area.x; x < ghost.area.right(); x += 64) {
            const Ghost block = ghost.within({x, y, 64, 64});
            for (int plane = 0; plane < to.depth; ++plane) paste_block(to, from, plane, block);
        }
    }
}

} // namespace damier::life
