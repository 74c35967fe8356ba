#pragma once

#include "life/analysis/runner.hpp"
#include "life/objects/separation.hpp"

namespace damier::life {

/// What a pattern has become for good by the time `reached`.
struct Ash {
    std::int64_t reached;
    Separation separation;
};

/// Advances `game` until its objects are past meeting. Nothing if it is not made of objects, as far
/// as watching it for `horizon` generations can tell.
std::optional<Ash> final_objects(const Runner& runner, Game& game, std::int64_t horizon,
                                 Catalogue& catalogue);

/// The first generation at which the pattern is those objects, known to be `earliest` or later.
std::int64_t lifespan_of(const Runner& runner, const Ash& ash, std::int64_t earliest);

} // namespace damier::life
