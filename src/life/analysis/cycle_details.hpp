#pragma once

#include "life/analysis/runner.hpp"
#include "life/objects/catalogue.hpp"

namespace damier::life {

/// Adds a cycle's statistics, its apgcode and its objects, where it is small enough for each. The
/// catalogue is null in a world that has no objects.
void add_cycle_details(const Runner& runner, Analysis& cycle, Catalogue* catalogue);

} // namespace damier::life
