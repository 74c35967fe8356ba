#include "support/oracle.hpp"

#include "core/geometry.hpp"
#include "support/edges.hpp"
#include "support/life.hpp"

namespace damier::test {
namespace {

/// What a cell sees around it.
struct Surroundings {
    unsigned live = 0;
    bool wall = false;
};

bool background_lives(const Rule& rule, const BigInt& generation) {
    return lives(rule, 0) && (lives(rule, 511) || generation.bit(0));
}

Cell next_in_history(int state, bool lives, bool beside_wall) {
    if (state == 6) return Cell::in_state(6);
    if (state % 2 == 1) {
        if (lives && !beside_wall) return Cell::in_state(state);
        return Cell::in_state(state == 1 ? 2 : 4);
    }
    if (!lives) return Cell::in_state(state);
    return Cell::in_state(state == 4 ? 3 : 1);
}

Cell next_cell(const World& world, Cell cell, bool lives, bool beside_wall) {
    const int state = cell.state();
    if (!cell.is_viable()) return cell;
    if (world.rule.family() == Rule::Family::history)
        return next_in_history(state, lives, beside_wall);
    if (state > 1 || (state == 1 && !lives))
        return Cell::in_state((state + 1) % world.rule.states());
    if (!lives || cell.age() == Cell::max_age) return Cell::dead();
    return Cell::alive(world.ageing ? cell.age() + 1 : 1);
}

} // namespace

Grid naive_step(const World& world, const Grid& cells, const BigInt& generation) {
    const Rect area = cells.area();
    const bool history = world.rule.family() == Rule::Family::history;
    const bool before = background_lives(world.rule, generation);
    const bool after = background_lives(world.rule, generation + 1);
    const Edges edges(world.topology);
    std::vector<Cell> flat;
    for (const Grid::Entry entry : cells) flat.push_back(entry.cell);
    const auto at = [&](Point point) {
        const auto seen = area.contains(point) ? point : edges.seen_at(point);
        if (!seen || !area.contains(*seen)) return Cell();
        return flat[to_size(((seen->y - area.y) * area.width) + seen->x - area.x)];
    };

    Grid next(area);
    for (std::int64_t y = area.y; y < area.bottom(); ++y) {
        for (std::int64_t x = area.x; x < area.right(); ++x) {
            Surroundings around;
            for (int i = 0; i < 9; ++i) {
                const int state = at({x + (i % 3) - 1, y + (i / 3) - 1}).state();
                const bool live = (history ? state % 2 == 1 : state == 1) != before;
                around.live = (2 * around.live) + (live ? 1 : 0);
                around.wall |= history && state == 6;
            }
            const Cell cell =
                next_cell(world, at({x, y}), lives(world.rule, around.live) != after, around.wall);
            if (cell != Cell()) next.set_cell(x, y, cell);
        }
    }
    return next;
}

std::optional<Bounds> naive_bounds(const Grid& cells) {
    Rect box;
    for (const auto [x, y, cell] : cells) {
        if (cell.state() != 0) box = enclosing(box, {x, y, 1, 1});
    }
    return to_bounds(box);
}

} // namespace damier::test
