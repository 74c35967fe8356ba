#include "verdicts/verdicts.hpp"

#include "verdicts/cycles.hpp"
#include "verdicts/populations.hpp"

#include <damier/error.hpp>

namespace damier::verdicts {
namespace {

/// Returns false if the verdict is too malformed to be run.
bool check_form(Trial& trial) {
    using enum Analysis::Kind;
    const Analysis& claim = trial.claim;
    if (claim.kind != grows && claim.exact == (claim.kind == unknown))
        trial.fault("its kind does not suit whether it is exact");
    if (claim.exact != (claim.limit == Analysis::Limit::none))
        trial.fault("its limit does not suit whether it is exact");
    if (claim.meeting && (claim.exact || *claim.meeting < claim.searched))
        trial.fault("its meeting does not come after an unfinished search");
    if (claim.delay < 0 || claim.period < 0 || claim.searched < 0 || claim.lifespan.value_or(0) < 0)
        trial.fault("it names a negative generation");
    if (claim.kind == grows &&
        (claim.period == 0 || (!claim.exact && claim.searched < claim.delay)))
        trial.fault("its growth has no period, or starts after the search");
    return trial.findings.faults.empty();
}

void check_fate(Trial& trial) {
    using enum Analysis::Kind;
    switch (trial.claim.kind) {
    case unknown: check_unknown(trial); break;
    case dies: check_death(trial); break;
    case still:
    case oscillator:
    case spaceship: check_cycle(trial); break;
    case settles:
    case grows: check_populations(trial); break;
    }
}

} // namespace

Findings check(const Pattern& pattern, const Analysis& analysis, const Effort& effort) {
    Trial trial{analysis, effort, pattern.world.rule, pattern, Symmetries(pattern.world)};
    try {
        trial.pattern = without_trails(pattern);
        if (trial.pattern.world.rule.states() == 2) trial.rule = trial.pattern.world.rule;
        if (check_form(trial)) check_fate(trial);
    } catch (const TooCostly& reason) {
        trial.gap(reason.what());
    } catch (const MemoryError&) {
        trial.gap("it ran out of memory");
    } catch (const Error& error) {
        trial.gap(error.what());
    }
    return trial.findings;
}

} // namespace damier::verdicts
