#pragma once

#include "core/thread_pool.hpp"
#include "life/engines/dense/tile_stepper.hpp"

namespace damier::life::dense {

/// Takes a world, or a strip of one, through a pass of several generations, on several threads.
class Sweeper {
public:
    /// `topology` has the size of what is written, and the edges of what is read.
    Sweeper(const CompiledLaws& laws, const Topology& topology, int threads);

    [[nodiscard]] std::int64_t max_generations() const { return tiling_.max_generations(); }

    struct Pass {
        PlanesView from;
        PlanesSpan to;
        std::int64_t generations;
        std::size_t parity;
        std::int64_t rows_above = 0;               ///< Top rows of both planes that are only read.
        std::function<bool(Rect tile)> includes{}; ///< By default, every tile.
    };

    /// Calls `carry_on` on this thread with the share done. Returns false if that stops the pass.
    bool sweep(const Pass& pass, const std::function<bool(double)>& carry_on);

private:
    const CompiledLaws& laws_;
    Topology topology_;
    Kernel kernel_;
    Tiling tiling_;
    std::vector<TileStepper> steppers_;
    ThreadPool pool_;
};

/// How many of `left` generations the next pass takes. Passes are of equal depth, since a shallow
/// one costs as many trips to memory.
constexpr std::int64_t next_depth(std::int64_t left, std::int64_t most) {
    return ceil_div(left, ceil_div(left, most));
}

} // namespace damier::life::dense
