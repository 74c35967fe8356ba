#pragma once

#include "verdicts/trial.hpp"

namespace damier::verdicts {

void check_death(Trial& trial);
/// Checks a still life, an oscillator or a spaceship, with its statistics and its apgcode.
void check_cycle(Trial& trial);
void check_unknown(Trial& trial);

struct Return {
    std::int64_t period = 0;
    Point shift;
};

/// When the cells at generation `start` first come back, if they do within `steps`.
std::optional<Return> first_return(Timeline& timeline, const Symmetries& symmetries,
                                   std::int64_t start, std::int64_t steps);

} // namespace damier::verdicts
