#pragma once

#include "life/model/cell_code.hpp"
#include "life/rules/search.hpp"

#include <damier/world.hpp>

namespace damier::life {

/// A rule string as files and users give it: `B3/S23`, or `B3/S23:T64,64`.
struct RuleAndGrid {
    Rule rule;
    std::optional<Topology> topology;
};

RuleAndGrid parse_rule_and_grid(std::string_view text, const RuleSearch& search);

/// The topology as a message names it.
std::string name_of(const Topology& topology);

/// The rule with its grid suffix.
std::string rule_string(const World& world);

/// Whether it is a finite torus without a shift, or a finite dead border.
inline bool has_plain_edges(const Topology& topology) {
    return topology.is_finite() &&
           (topology.kind() == Topology::Kind::dead_border ||
            topology == Topology::torus(topology.width(), topology.height()));
}

/// How many planes the cells of a world can come to need.
int depth_for(const World& world, bool non_viable);

/// What a set of cells holds beyond dead and alive.
struct CellKinds {
    bool non_viable = false;
    bool ages = false;
    int highest_state = 0;
};

/// Throws Error if the world contradicts itself or cannot hold such cells.
void check_world(const World& world, CellKinds cells);

} // namespace damier::life
