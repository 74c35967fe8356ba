#include "life/objects/cell_list.hpp"

#include "core/platform/machine.hpp"
#include "life/model/access.hpp"
#include "life/model/tree_builder.hpp"
#include "life/model/tree_queries.hpp"

#include <algorithm>

namespace damier::life {

std::size_t CellListHash::operator()(const CellList& cells) const noexcept {
    std::uint64_t hash = 0;
    for (const auto [x, y] : cells)
        hash = (hash + to_unsigned(x + (y << 20))) * 0x9E3779B97F4A7C15U + 1;
    return static_cast<std::size_t>(hash ^ (hash >> 32));
}

CellList listed(std::vector<Point> cells) {
    std::ranges::sort(cells, ReadingOrder());
    cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
    return cells;
}

Rect box_of(const CellList& cells) {
    if (cells.empty()) return {};
    const auto [left, right] = std::ranges::minmax(cells, {}, &Point::x);
    return {left.x, cells.front().y, right.x - left.x + 1, cells.back().y - cells.front().y + 1};
}

CellList shifted(CellList cells, Point by) {
    for (Point& cell : cells) cell = {cell.x + by.x, cell.y + by.y};
    return cells;
}

Point normalise(CellList& cells) {
    const Rect box = box_of(cells);
    cells = shifted(std::move(cells), {-box.x, -box.y});
    return {box.x, box.y};
}

bool has_objects(const World& world) {
    return world.topology == Topology() && !world.ageing &&
           world.rule.family() == Rule::Family::two_state && !has_b0(world.rule);
}

std::optional<CellList> list_cells(const Pattern& pattern) {
    constexpr Rect near = inflated({}, std::int64_t{1} << 44);
    const auto tree = Access::tree(pattern);
    const auto box = to_rect(bounds(*tree).value_or(Bounds{}));
    if (population(*tree) > most_listed_cells || !box || enclosing(*box, near) != near)
        return std::nullopt;
    CellList cells;
    for_each_leaf_row(*tree, [&](PlanesView leaf, std::int64_t y) {
        for (std::uint64_t row = *leaf.row(alive_plane, y); row != 0; row &= row - 1)
            cells.push_back({leaf.area.x + std::countr_zero(row), y});
    });
    return cells;
}

Pattern pattern_of(const CellList& cells, const Rule& rule) {
    TreeBuilder builder(memory_limit(0));
    for (const Point cell : cells) builder.add_live(cell, 1);
    Pattern pattern;
    pattern.world.rule = rule;
    Access::set_tree(pattern, std::move(builder).finish());
    return pattern;
}

CellList next_generation(const CellList& cells, const RuleTable& table) {
    CellList next;
    next.reserve(cells.size() + 8);
    for_each_vicinity(cells, [&](const Vicinity& around) {
        if (table[around.cells]) next.push_back(around.middle);
    });
    return next;
}

} // namespace damier::life
