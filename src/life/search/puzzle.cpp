#include "life/search/puzzle.hpp"

#include "core/geometry.hpp"
#include "life/search/searched_law.hpp"

namespace damier::life::searching {

Sheet::Sheet(Rect where) : area(where), cells(to_size(where.width * where.height), never) {}

Literal Sheet::at(Point cell) const {
    return area.contains(cell) ? cells[to_size(((cell.y - area.y) * area.width) + cell.x - area.x)]
                               : never;
}

Literal& Sheet::operator[](Point cell) {
    return cells[to_size(((cell.y - area.y) * area.width) + cell.x - area.x)];
}

CellList Sheet::live_cells(const std::function<bool(Literal)>& is_true) const {
    CellList live;
    for_each_cell(area, [&](Point cell) {
        if (at(cell) != never && is_true(at(cell))) live.push_back({cell.x, cell.y});
    });
    return live;
}

void for_each_cell(Rect area, const std::function<void(Point)>& visit) {
    for (std::int64_t y = area.y; y < area.bottom(); ++y) {
        for (std::int64_t x = area.x; x < area.right(); ++x) visit({x, y});
    }
}

Puzzle::Puzzle(const Rule& rule, int parity) : laws(searched_laws(rule, parity)) {}

Sheet Puzzle::unknown_sheet(Rect area) {
    Sheet sheet(area);
    for (Literal& cell : sheet.cells) cell = clauses.fresh();
    return sheet;
}

void Puzzle::link(const Sheet& now, int generation, Point cell, Literal future) {
    RuleLink& link = links.emplace_back(RuleLink{{}, future, to_size(generation) % laws.size()});
    for (int i = 0; i < 9; ++i)
        link.around[to_size(i)] = now.at({cell.x + (i % 3) - 1, cell.y + (i / 3) - 1});
}

void Puzzle::link_all(const Sheet& now, int generation, const Sheet& next) {
    link_within(enclosing(inflated(now.area, 1), next.area), now, generation, next);
}

void Puzzle::link_within(Rect area, const Sheet& now, int generation, const Sheet& next) {
    for_each_cell(area, [&](Point cell) { link(now, generation, cell, next.at(cell)); });
}

} // namespace damier::life::searching
