// Patterns to and from their single cells.

#include <damier/building.hpp>
#include <damier/transforms.hpp>

#include "core/translate.hpp"
#include "life/building/checks.hpp"
#include "life/model/access.hpp"
#include "life/model/leaf_block.hpp"
#include "life/model/monitor.hpp"
#include "life/model/world.hpp"
#include "life/objects/cell_list.hpp"
#include "life/objects/partition.hpp"

#include <damier/error.hpp>

namespace damier {
namespace life {
namespace {

CellList populated_cells(const Pattern& pattern) {
    auto cells = list_cells(pattern, Cells::populated);
    if (!cells)
        throw Error(Error::Kind::unsupported,
                    tr("the pattern is too large to list its cells, or too far from the origin"));
    return std::move(*cells);
}

template <class Tree> Code code_in(const Tree& tree, const BigInt& x, const BigInt& y) {
    const BigInt half = BigInt(1) << (tree.level() - 1);
    if (std::min(x, y) < -half || std::max(x, y) >= half) return 0;
    const BigInt column = x + half;
    const BigInt row = y + half;
    NodeQuad children = tree.root();
    for (int level = tree.level() - 1;; --level) {
        const auto id = children[(column.bit(level) ? 1U : 0U) + (row.bit(level) ? 2U : 0U)];
        if (level == Tree::leaf_level) {
            return code_at(tree.leaf(id), {static_cast<std::int64_t>(within_leaf(column)),
                                           static_cast<std::int64_t>(within_leaf(row))});
        }
        children = tree.branch(id);
    }
}

/// Joins each cell to the earlier ones within `distance` of it.
void join_near_cells(Partition& parts, const CellList& cells, std::int64_t distance,
                     const Monitor& monitor) {
    for (auto cell = cells.begin(); cell != cells.end(); ++cell) {
        const auto index = [&](auto other) { return to_size(other - cells.begin()); };
        if (index(cell) % 4096 == 0) check_monitor(monitor);
        const auto first_from = [&](std::int64_t x, std::int64_t y) {
            return std::lower_bound(cells.begin(), cell, Point{x, y}, ReadingOrder());
        };
        for (auto row = first_from(-coordinate_limit, cell->y - distance); row != cell;
             row = first_from(-coordinate_limit, row->y + 1)) {
            const auto first = first_from(cell->x - distance, row->y);
            const auto end = first_from(cell->x + distance + 1, row->y);
            if (first == end) continue;
            // Every cell between these two is near one of them, and so is joined to it already.
            parts.join(index(cell), index(first));
            parts.join(index(cell), index(end - 1));
        }
    }
}

} // namespace
} // namespace life

Pattern pattern_from_cells(const std::vector<Point>& cells) {
    for (const auto [x, y] : cells) check_area({x, y, 1, 1});
    return life::pattern_of(life::listed(cells));
}

Pattern pattern_from_states(const std::vector<PlacedState>& cells, const Rule& rule) {
    const World world{rule};
    life::CellList sites;
    sites.reserve(cells.size());
    for (const auto& [place, state] : cells) {
        check_area({place.x, place.y, 1, 1});
        life::check_world(world, {.highest_state = state});
        sites.push_back({place.x, place.y, life::encode(Cell::in_state(state))});
    }
    return life::pattern_of(sites, world);
}

std::vector<Point> live_cells(const Pattern& pattern) {
    std::vector<Point> live;
    for (const life::Site& cell : life::populated_cells(pattern)) {
        if (life::state_of(cell.code) == 1) live.push_back(cell.place());
    }
    return live;
}

std::vector<PlacedState> states_of(const Pattern& pattern) {
    std::vector<PlacedState> states;
    for (const life::Site& cell : life::populated_cells(pattern))
        states.push_back({cell.place(), life::state_of(cell.code)});
    return states;
}

int state_at(const Pattern& pattern, const BigInt& x, const BigInt& y) {
    using life::Access;
    // A random pattern has no tree of its own until it is shared.
    const bool has_own_tree = !Access::is_shared(pattern) && Access::soup(pattern) == nullptr;
    return life::state_of(has_own_tree ? life::code_in(*Access::tree(pattern), x, y)
                                       : life::code_in(Access::shared(pattern), x, y));
}

bool contains(const Pattern& pattern, Point place) {
    return state_at(pattern, place.x, place.y) != 0;
}

std::vector<Pattern> connected_parts(const Pattern& pattern, std::int64_t distance,
                                     const Monitor& monitor) {
    using namespace life;
    check_reach(translatable("the distance"), distance, 1);
    const CellList cells = populated_cells(pattern);
    Partition joined(cells.size());
    join_near_cells(joined, cells, distance, monitor);
    std::vector<Pattern> parts;
    for (const CellList& group :
         sorted_into_groups(cells, cells.size(), [&](std::size_t i) { return joined.find(i); })) {
        check_monitor(monitor);
        parts.emplace_back(pattern_of(group, pattern.world)).generation = pattern.generation;
    }
    return parts;
}

} // namespace damier
