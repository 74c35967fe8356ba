#pragma once

#include "life/analysis/mechanism.hpp"

// The claim is that the pattern is, for ever, three things side by side: a mechanism, one copy of
// its output for each period that has passed, and some other objects. That holds if each cell's
// neighbourhood evolves as the claim says, and there are only two sorts of neighbourhood:
//
// - One that has cells of the mechanism. Any other object keeps clear of the mechanism's course, or
//   keeps pace with it and clear of its cells. So the rest of it is recent output.
//   Every period is then a copy of the first, which is run.
// - One that has only objects, for which see traffic.hpp. The copies of an object make a stream,
//   which is judged as a whole. A new copy lies within the mechanism's course, and does
//   not keep pace with it, so whatever keeps it company is recent output too.

namespace damier::life {

/// A description of a pattern that holds for ever, from the mechanism's time on.
struct ProvedEmitter {
    Mechanism mechanism;
    Orbits recent; ///< The earlier output that has yet to leave the mechanism's course.
    Orbits others;
    /// The mechanism's own population at each generation of a period.
    std::vector<std::int64_t> populations{};

    /// Visits the mechanism's cells at each generation of a period, and at its end. Returns false,
    /// and stops, if it disturbs the recent output.
    bool run_period(const Runner& runner,
                    const std::function<void(const CellList&, std::int64_t time)>& visit) const;
};

struct ProofAttempt {
    std::optional<ProvedEmitter> proof{};
    /// Set if the proof failed because another object is due to meet something at this time.
    std::optional<std::int64_t> meeting{};
};

/// Tries to prove that the origin is that mechanism and its output, from some periods later on.
ProofAttempt prove_emitter(const Runner& runner, const Mechanism& mechanism, Catalogue& catalogue);

} // namespace damier::life
