#include "life/engines/dense/sweeper.hpp"

#include "life/model/world.hpp"

namespace damier::life::dense {

namespace {

/// Plain edges are gathered by wrapping around as often as it takes, so any margin will do.
std::int64_t deepest_for(const Rule& rule, const Topology& topology) {
    constexpr std::int64_t unlimited = coordinate_limit;
    return has_plain_edges(topology) ? unlimited : deepest_margin({rule, topology}, unlimited);
}

} // namespace

Sweeper::Sweeper(const CompiledLaws& laws, const Topology& topology, int threads)
    : laws_(laws), topology_(topology), kernel_(best_kernel()),
      tiling_(topology, deepest_for(laws.rule, topology), threads, kernel_.vector_cells()),
      pool_(threads) {}

bool Sweeper::sweep(const Pass& pass, const std::function<bool(double)>& carry_on) {
    while (steppers_.size() < std::min(pool_.size(), tiling_.count()))
        steppers_.emplace_back(laws_, topology_, tiling_, kernel_);
    std::atomic<bool> stopped = false;
    pool_.run(tiling_.count(), [&](std::size_t index, std::size_t worker) {
        const double part = static_cast<double>(index) / static_cast<double>(tiling_.count());
        if (worker == 0 && !stopped && !carry_on(part)) stopped = true;
        TilePlan tile = tiling_.tile(index);
        tile.y += pass.rows_above;
        if (stopped || (pass.includes && !pass.includes(tile.area()))) return;
        steppers_[worker].advance(pass.from, pass.to, tile, pass.generations, pass.parity);
    });
    return !stopped;
}

} // namespace damier::life::dense
