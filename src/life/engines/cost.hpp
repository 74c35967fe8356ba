#pragma once

#include "life/model/cell_tree.hpp"

// Each engine estimates its own cost, so that the scheduler needs to know none of them. The
// constants behind the estimates were measured on one core of a Zen 3. They are only first guesses,
// which the scheduler corrects with the times that it measures.

namespace damier::life {

/// What the scheduler knows of the cells.
struct Survey {
    double blocks = 0;         ///< This many blocks of 64x64 hold a cell.
    bool blocks_recur = false; ///< Many of those blocks are copies of others.
    double activity = 1;       ///< This share of a finite world is changing.
};

struct Cost {
    /// The engine needs these seconds to take the cells over.
    double start = 0;
    /// A steady engine needs these seconds for each generation.
    double generation = 0;
    /// An engine that learns has no pace to estimate: it starts slowly, and may then pull away
    /// without limit. It names instead the share of a run's time that is worth risking on a trial
    /// of it.
    double trial_share = 0;
};

/// Moving a block of a soup from one engine to another takes these seconds.
inline constexpr double cost_to_move_block = 5e-6;

inline double blocks_over(Rect area) {
    return static_cast<double>(ceil_div(area.width, CellTree::leaf_side)) *
           static_cast<double>(ceil_div(area.height, CellTree::leaf_side));
}

} // namespace damier::life
