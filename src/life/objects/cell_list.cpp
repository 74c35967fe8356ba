#include "life/objects/cell_list.hpp"

#include "core/platform/machine.hpp"
#include "life/model/access.hpp"
#include "life/model/tree_builder.hpp"
#include "life/model/tree_queries.hpp"

#include <algorithm>

namespace damier::life {

std::size_t CellListHash::operator()(const CellList& cells) const noexcept {
    std::uint64_t hash = 0;
    for (const auto [x, y, code] : cells)
        hash = (hash + to_unsigned(x + (y << 20))) * 0x9E3779B97F4A7C15U + code;
    return static_cast<std::size_t>(hash ^ (hash >> 32));
}

CellList listed(std::vector<Site> cells) {
    std::ranges::sort(cells, ReadingOrder());
    cells.erase(std::ranges::unique(cells, {}, &Site::place).begin(), cells.end());
    return cells;
}

CellList listed(const std::vector<Point>& live_cells) {
    std::vector<Site> cells;
    cells.reserve(live_cells.size());
    for (const auto [x, y] : live_cells) cells.push_back({x, y});
    return listed(std::move(cells));
}

Rect box_of(const CellList& cells) {
    if (cells.empty()) return {};
    std::int64_t left = cells.front().x;
    std::int64_t right = left;
    for (const Site& cell : cells) {
        left = std::min(left, cell.x);
        right = std::max(right, cell.x);
    }
    return {left, cells.front().y, right - left + 1, cells.back().y - cells.front().y + 1};
}

CellList shifted(CellList cells, Point by) {
    for (Site& cell : cells) {
        cell.x += by.x;
        cell.y += by.y;
    }
    return cells;
}

Point normalise(CellList& cells) {
    const Rect box = box_of(cells);
    cells = shifted(std::move(cells), {-box.x, -box.y});
    return {box.x, box.y};
}

std::int64_t population_of(const CellList& cells) {
    return std::ssize(cells) - std::ranges::count(cells, blocked_code, &Site::code);
}

bool contains(const CellList& whole, const CellList& part, Point shift) {
    auto from = whole.begin();
    return std::ranges::all_of(part, [&](const Site& cell) {
        const Site wanted{cell.x + shift.x, cell.y + shift.y, cell.code};
        from = std::lower_bound(from, whole.end(), wanted, ReadingOrder());
        return from != whole.end() && *from == wanted;
    });
}

bool stands_free(const CellList& cells, const CellList& part) {
    const auto count_beside = [](const CellList& list, const Site& cell, std::int64_t y) {
        return std::upper_bound(list.begin(), list.end(), Point{cell.x + 1, y}, ReadingOrder()) -
               std::lower_bound(list.begin(), list.end(), Point{cell.x - 1, y}, ReadingOrder());
    };
    return contains(cells, part) && std::ranges::all_of(part, [&](const Site& cell) {
               return std::ranges::all_of(std::array{cell.y - 1, cell.y, cell.y + 1}, [&](auto y) {
                   return count_beside(cells, cell, y) == count_beside(part, cell, y);
               });
           });
}

std::optional<CellList> without(const CellList& whole, const CellList& part) {
    CellList rest;
    rest.reserve(whole.size() - std::min(whole.size(), part.size()));
    auto next = part.begin();
    for (const Site& cell : whole) {
        if (next != part.end() && *next == cell) {
            ++next;
        } else {
            rest.push_back(cell);
        }
    }
    return next == part.end() ? std::optional(std::move(rest)) : std::nullopt;
}

CellList united(const CellList& a, const CellList& b) {
    CellList both;
    both.reserve(a.size() + b.size());
    std::ranges::set_union(a, b, std::back_inserter(both), ReadingOrder());
    return both;
}

std::optional<CellList> list_cells(const Pattern& pattern, Cells which) {
    constexpr Rect near = inflated({}, std::int64_t{1} << 44);
    const auto tree = Access::tree(pattern);
    const BigInt count = population(*tree, which);
    const auto box = to_rect(bounds(*tree, which).value_or(Bounds{}));
    if (count > most_listed_cells || !box || enclosing(*box, near) != near) return std::nullopt;
    CellList cells;
    cells.reserve(to_size(count.to_int64().value()));
    for_each_leaf_row(*tree, [&](PlanesView leaf, std::int64_t y) {
        for (std::uint64_t row = mask_at(leaf, to_size(y - leaf.area.y), which); row != 0;
             row &= row - 1) {
            const Point place{leaf.area.x + std::countr_zero(row), y};
            cells.push_back({place.x, y, leaf.depth == 1 ? alive_code : code_at(leaf, place)});
        }
    });
    return cells;
}

Pattern pattern_of(const CellList& cells, const World& world) {
    TreeBuilder builder(memory_limit(0));
    for (const Site& cell : cells) builder.set_run(cell.place(), 1, cell.code);
    Pattern pattern;
    pattern.world = world;
    Access::set_tree(pattern, std::move(builder).finish());
    return pattern;
}

} // namespace damier::life
