#pragma once

#include "life/analysis/runner.hpp"
#include "life/objects/catalogue.hpp"

namespace damier::life {

/// What drives a pattern whose population has that `trend`. Nothing if no period and speed
/// account for it.
std::optional<Emitter> find_emitter(const Runner& runner, const Analysis& trend,
                                    Catalogue& catalogue);

} // namespace damier::life
