#pragma once

#include "life/analysis/emitter_proof.hpp"

namespace damier::life {

/// A gun's cells without the oscillators among them that take no part in it, and that would
/// multiply its period. The proof has to count those in when a ship passes close by. Returns
/// nothing if the gun has no such parts.
std::optional<Pattern> without_idle_parts(const Runner& runner, const ProvedEmitter& gun,
                                          Catalogue& catalogue);

} // namespace damier::life
