#pragma once

#include "life/model/shared_tree.hpp"

#include <damier/game_options.hpp>

namespace damier::life {

/// A copy of `piece` for each live cell (x, y) of `places`, moved by `spacing` times x and y. Equal
/// squares of `places` are stamped once.
SharedTree stamped(const SharedTree& places, const SharedTree& piece, std::int64_t spacing,
                   const Monitor& monitor);

} // namespace damier::life
