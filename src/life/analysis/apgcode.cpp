#include "life/analysis/apgcode.hpp"

#include "life/model/access.hpp"
#include "life/model/tree_queries.hpp"

#include <fmt/format.h>

#include <map>

namespace damier::life {
namespace {

constexpr std::string_view digits = "0123456789abcdefghijklmnopqrstuvwxyz";
constexpr std::int64_t strip_height = 5;
constexpr std::int64_t longest_side = 1024;
constexpr std::int64_t most_cells_in_all_phases = 1'000'000;

std::string blank_columns(std::int64_t count) {
    constexpr std::int64_t longest_run = 39;
    std::string text;
    for (; count > longest_run; count -= longest_run) text += "yz";
    if (count >= 4) return text + 'y' + digits[to_size(count - 4)];
    return text + std::array{"", "0", "w", "x"}[to_size(count)];
}

/// Of cells whose leftmost column and top row are 0.
std::string encode_strips(const std::vector<Point>& cells) {
    std::map<std::pair<std::int64_t, std::int64_t>, std::size_t> columns;
    for (const auto [x, y] : cells)
        columns[{y / strip_height, x}] |= std::size_t{1} << (y % strip_height);
    std::string text;
    for (Point next; const auto& [place, column] : columns) {
        const auto [strip, x] = place;
        for (; next.y < strip; next = {0, next.y + 1}) text += 'z';
        text += blank_columns(x - next.x) + digits[column];
        next.x = x + 1;
    }
    return text;
}

/// Replaces `best` by any orientation of `cells` that is shorter, or as short and sorts first. In
/// an orientation that is no symmetry of the rule, they would be another object.
void try_orientations(const Grid& cells, Symmetries symmetries, std::string& best) {
    const Rect area = cells.area();
    std::vector<Point> points;
    for (const auto& [x, y, cell] : cells) {
        if (cell.is_alive()) points.push_back({x - area.x, y - area.y});
    }
    for (unsigned orientation = 0; orientation < orientations; ++orientation) {
        if (!symmetries[orientation]) continue;
        std::vector<Point> turned = points;
        for (Point& point : turned) point = oriented(point, area.width, area.height, orientation);
        std::string code = encode_strips(turned);
        if (best.empty() || std::pair(code.size(), code) < std::pair(best.size(), best))
            best = std::move(code);
    }
}

} // namespace

std::string apgcode_of(const Runner& runner, Game& game, const Analysis& cycle) {
    const World& world = game.world();
    if (world.topology != Topology() || world.ageing || world.rule.states() > 2 ||
        !allows_shift(world.rule, {1, 0}) ||
        cycle.population * cycle.period > most_cells_in_all_phases ||
        cell_kinds(*Access::tree(game.pattern())).non_viable)
        return {};

    std::string best;
    for (std::int64_t phase = 0; phase < cycle.period; ++phase, runner.advance(game, 1)) {
        // An apgcode is read as generation 0.
        if (phase_of(world.rule, game.generation()) != 0) continue;
        const auto area = to_rect(game.bounds().value());
        if (!area || std::max(area->width, area->height) > longest_side) return {};
        try_orientations(game.grid(*area), RuleBody::of(world.rule).symmetries, best);
    }
    if (cycle.kind == Analysis::Kind::still)
        return fmt::format("xs{}_{}", cycle.population.to_string(), best);
    return fmt::format("x{}{}_{}", cycle.kind == Analysis::Kind::spaceship ? 'q' : 'p',
                       cycle.period, best);
}

} // namespace damier::life
