#pragma once

#include "life/engines/dense/sweeper.hpp"
#include "life/engines/engine.hpp"

#include <mpi.h>

namespace damier::cluster {

/// The rows of a world that a rank owns. Throws Error if the ranks cannot share that world.
Rect rows_of(const Topology& topology, int rank);

/// This rank's rows, between halos that are copies of its neighbours' nearest ones. A halo is as
/// deep as a pass is long, so ranks talk once in some tens of generations.
class Strip {
public:
    /// `cells` has at least this rank's rows.
    Strip(const life::Setup& setup, const Pattern& cells);

    [[nodiscard]] Rect rows() const { return rows_; }
    [[nodiscard]] int depth() const { return laws_.depth; }
    [[nodiscard]] const BigInt& generation() const { return generation_; }
    /// `area` must lie within this rank's rows.
    [[nodiscard]] life::Planes read(Rect area);

    /// All ranks call this together. It returns false on all if any rank's `monitor` stops it.
    bool advance(const BigInt& generations, const Monitor& monitor);

private:
    [[nodiscard]] life::PlanesSpan planes(PageArray<std::uint64_t>& words) const {
        return {area_, laws_.depth, words.data()};
    }
    std::vector<MPI_Request> exchange_halos(std::int64_t depth);

    life::CompiledLaws laws_;
    BigInt generation_;
    Rect rows_;
    int above_; // The neighbouring ranks, or MPI_PROC_NULL at a dead border.
    int below_;
    Rect area_; // The rows and their halos.
    life::dense::Sweeper sweeper_;
    PageArray<std::uint64_t> present_;
    PageArray<std::uint64_t> future_;
};

} // namespace damier::cluster
