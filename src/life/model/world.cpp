#include "life/model/world.hpp"

#include "core/translate.hpp"

#include <damier/error.hpp>

namespace damier::life {

RuleAndGrid parse_rule_and_grid(std::string_view text) {
    if (text.size() > 1000) throw Error(tr("a rule is at most 1,000 characters long"));
    const std::size_t colon = text.find(':');
    if (colon == std::string_view::npos) return {Rule::parse(text), std::nullopt};
    return {colon == 0 ? Rule() : Rule::parse(text.substr(0, colon)),
            Topology::parse(text.substr(colon + 1))};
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
    if (cells.highest_state >= world.rule.states()) {
        throw Error(tr("there is a cell in state {}, and the states of {} end at {}",
                       cells.highest_state, rule, world.rule.states() - 1));
    }
}

} // namespace damier::life
