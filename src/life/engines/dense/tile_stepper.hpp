#pragma once

#include "core/page_array.hpp"
#include "life/engines/dense/pieces.hpp"

namespace damier::life::dense {

/// Advances tiles on one thread, band by band; kernel.hpp explains how.
class TileStepper {
public:
    TileStepper(const CompiledLaws& laws, const Topology& topology, const Tiling& tiling,
                Kernel kernel);

    /// Writes `tile` of `to` as it is `generations` after `from`.
    void advance(PlanesView from, PlanesSpan to, const TilePlan& tile, std::int64_t generations,
                 std::size_t parity);

private:
    [[nodiscard]] std::uint64_t* row(int plane, std::size_t side, std::size_t index) const;
    void prepare_wave(const TilePlan& tile, Rect world, std::int64_t generations);
    void find_walls(const TilePlan& tile, Rect world, std::int64_t generations);
    /// Moves the rows that later bands need to the top of the planes.
    void slide(std::size_t end, std::size_t kept);

    Topology topology_;
    Kernel kernel_;
    PieceCopier copier_;
    std::size_t rows_;
    PageArray<std::uint64_t> words_;
    Wave wave_;
    std::vector<int> planes_;                 // These planes can hold anything.
    std::vector<std::uint64_t*> kept_planes_; // These carry rows from one band to the next.
};

} // namespace damier::life::dense
