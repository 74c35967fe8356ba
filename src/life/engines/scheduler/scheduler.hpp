#pragma once

#include "core/platform/stopwatch.hpp"
#include "life/engines/engines.hpp"

// The scheduler is the engine of `auto`. It holds the cells in one of the engines that support
// their world, and moves them when another would do better.
//
// A steady engine's pace can be predicted. The one in use is timed in laps, and after each lap the
// others' estimates are compared with it. The cells move when that would gain more than moving
// costs. Each estimate is scaled by how wrong it was when its engine last ran.
//
// An engine that learns, as HashLife does, can only be tried. It has an allowance, which is a small
// share of the time that the best steady engine would need, and it runs until it has fallen that
// far behind. The steady engine is then timed again on a copy of the cells, since the pattern may
// have grown. A trial that is slowing down has a much smaller allowance, so it ends soon. An engine
// on trial may also advise another, which then takes over the trial and its account.
//
// A finite world must repeat in the end. A small share of the time goes to watching for that, and
// whole periods are then passed over.

namespace damier::life {

/// The scheduler chooses among the rows of `table` that have an estimate. One of them must be a
/// steady engine that supports the world, and the table must outlive the scheduler.
std::unique_ptr<Engine> make_scheduler(const Setup& setup, const Pattern& cells,
                                       std::span<const EngineEntry> table, Clock clock);

} // namespace damier::life
