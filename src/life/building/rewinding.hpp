#pragma once

#include <damier/game_options.hpp>
#include <damier/pattern.hpp>

namespace damier::life {

/// The generation that long before the pattern's. It stops at 0, or at 1 where the rule needs to
/// know that it is odd.
BigInt generation_before(const Pattern& pattern, const BigInt& generations);

/// Does the work of advanced() for a count that goes back. `generations` is positive.
Pattern rewound(const Pattern& pattern, const BigInt& generations, const GameOptions& options,
                const Monitor& monitor);

} // namespace damier::life
