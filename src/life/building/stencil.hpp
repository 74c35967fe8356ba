#pragma once

#include "life/model/shared_tree.hpp"

#include <damier/game_options.hpp>

namespace damier::life {

/// What to look for: the states of some places around the origin.
///
/// It is cut into 64x64 pieces. The search starts from a tree of every place, and each piece in
/// turn strikes out those where it does not fit. Equal surroundings are tested once, and no piece
/// is tried where an earlier one has failed, so neither the pattern nor the stencil needs to be
/// small.
struct Stencil {
    SharedTree wanted; ///< These cells must be there. It is not empty.
    SharedTree tested; ///< Its live cells are the places that count, those of `wanted` among them.

    friend bool operator==(const Stencil&, const Stencil&) = default;

    /// A live cell at each shift that makes the stencil agree with `cells`. If `shifts` is given,
    /// only its live cells are tried.
    [[nodiscard]] SharedTree places_in(const SharedTree& cells,
                                       const std::optional<SharedTree>& shifts,
                                       const Monitor& monitor) const;
};

} // namespace damier::life
