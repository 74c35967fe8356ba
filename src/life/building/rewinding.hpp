#pragma once

#include <damier/game_options.hpp>
#include <damier/pattern.hpp>

namespace damier::life {

/// Does the work of advanced() for a count that goes back. `generations` is positive.
Pattern rewound(const Pattern& pattern, const BigInt& generations, const GameOptions& options,
                const Monitor& monitor);

} // namespace damier::life
