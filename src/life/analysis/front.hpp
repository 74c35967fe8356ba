#pragma once

#include "life/analysis/runner.hpp"
#include "life/objects/catalogue.hpp"

namespace damier::life {

/// A wick or a burning trail cannot be separated from what makes it, so this measures only the
/// front that leads it: soon after the `growth` starts, and again at `end`.
std::optional<Emitter> follow_front(const Runner& runner, const Analysis& growth, std::int64_t end,
                                    Catalogue& catalogue);

} // namespace damier::life
