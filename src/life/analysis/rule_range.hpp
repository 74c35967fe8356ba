#pragma once

#include "life/model/world.hpp"
#include "life/objects/cell_list.hpp"

#include <damier/analysis.hpp>

namespace damier::life {

/// The rules under which a cycle goes through the same phases: all those that agree with its own on
/// the neighbourhoods that occur in it.
class RuleRange {
public:
    /// A range is found only for plain cells on the plane, under an isotropic two-state 3x3 rule
    /// without B0.
    RuleRange(const World& world, CellKinds cells);

    void add_phase(const CellList& cells);
    void write_to(CycleStatistics& statistics) const;

private:
    RuleTable table_;
    bool applies_;
    RuleTable occurring_ = 1; // The empty neighbourhood always occurs.
};

} // namespace damier::life
