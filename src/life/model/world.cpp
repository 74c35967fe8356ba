#include "life/model/world.hpp"

#include "core/translate.hpp"

#include <damier/error.hpp>

namespace damier::life {

namespace {

/// Golly makes the grid of a Larger than Life rule large enough that no cell is its own neighbour.
Topology widened_for(const Rule& rule, const Topology& grid) {
    const bool wraps = grid == Topology::torus(grid.width(), grid.height());
    if (!counts_within_range(rule) || (!wraps && grid.kind() != Topology::Kind::dead_border) ||
        grid == Topology())
        return grid;
    const std::int64_t least = 2 * rule.range();
    return (wraps ? Topology::torus : Topology::dead_border)(std::max(least, grid.width()),
                                                             std::max(least, grid.height()));
}

void check_grid(const Rule& rule, const Topology& grid) {
    if (grid == Topology()) return;
    const bool is_wide = counts_within_range(rule);
    if ((is_wide || steps_blocks(rule)) && !has_plain_edges(grid)) {
        throw Error(tr("{} runs only on the plane, a plain torus or within a dead border",
                       rule.to_string()));
    }
    if (is_wide && std::min(grid.width(), grid.height()) < 2 * rule.range())
        throw Error(
            tr("{} needs a world with sides of at least {}", rule.to_string(), 2 * rule.range()));
    if (grid.kind() == Topology::Kind::torus &&
        !(allows_shift(rule, {grid.width(), 0}) && allows_shift(rule, {0, grid.height()})))
        throw Error(tr("{} needs a torus with even sides", rule.to_string()));
}

} // namespace

RuleAndGrid parse_rule_and_grid(std::string_view text, const RuleSearch& search) {
    if (text.size() > 2000) throw Error(tr("a rule is at most 2,000 characters long"));
    const std::size_t colon = text.find(':');
    if (colon == std::string_view::npos) return {find_rule(text, search), std::nullopt};
    const Rule rule = colon == 0 ? Rule() : find_rule(text.substr(0, colon), search);
    return {rule, widened_for(rule, Topology::parse(text.substr(colon + 1)))};
}

std::string name_of(const Topology& topology) {
    return topology == Topology() ? tr("the unbounded plane") : topology.to_string();
}

std::string rule_string(const World& world) {
    const std::string grid = world.topology.to_string();
    return grid.empty() ? world.rule.to_string() : world.rule.to_string() + ':' + grid;
}

int depth_for(const World& world, bool non_viable) {
    const Code highest =
        world.ageing ? code_of_age(Cell::max_age) : code_of_state(world.rule.states() - 1);
    return depth_for(highest | (non_viable ? blocked_code : 0));
}

void check_world(const World& world, CellKinds cells) {
    const std::string& rule = world.rule.to_string();
    if (world.ageing && world.rule.states() > 2) {
        throw Error(
            tr("ageing needs a two-state rule, and {} has {} states", rule, world.rule.states()));
    }
    if (has_b0(world.rule) && (world.ageing || cells.non_viable)) {
        throw Error(world.ageing
                        ? tr("ageing cannot be combined with B0, which {} has", rule)
                        : tr("non-viable cells cannot be combined with B0, which {} has", rule));
    }
    if (!is_table_rule(world.rule) && (world.ageing || cells.non_viable))
        throw Error(tr("the rule {} has no ageing and no non-viable cells", rule));
    check_grid(world.rule, world.topology);
    if (cells.highest_state >= world.rule.states()) {
        throw Error(tr("there is a cell in state {}, and the states of {} end at {}",
                       cells.highest_state, rule, world.rule.states() - 1));
    }
}

} // namespace damier::life
