#pragma once

#include "core/page_array.hpp"
#include "life/engines/dense/kernel.hpp"
#include "life/model/ghosts.hpp"

namespace damier::life::dense {

/// How a world is cut up. A tile is copied out with a margin, stepped in the cache for as many
/// generations as the margin is deep, and copied back: one trip to memory for all of them.
class Tiling {
public:
    /// No margin is deeper than `deepest`.
    Tiling(const Topology& topology, std::int64_t deepest, int depth, int threads,
           std::size_t vector_words);

    [[nodiscard]] std::size_t count() const { return to_size(across_ * down_); }
    /// A tile's area, in cells from the world's top-left corner. Its left edge is on a word.
    [[nodiscard]] Rect tile(std::size_t index) const;

    [[nodiscard]] std::int64_t max_generations() const { return max_generations_; }
    /// The shape of a tile with its widest margin.
    [[nodiscard]] Shape shape() const;

private:
    Rect world_;
    std::int64_t max_generations_;
    std::int64_t across_;
    std::int64_t down_;
    std::int64_t tile_width_;
    std::int64_t tile_height_;
    std::size_t row_words_;
};

/// Advances tiles on one thread.
class TileStepper {
public:
    TileStepper(const CompiledLaws& laws, const Topology& topology, const Tiling& tiling,
                Kernel kernel);

    /// Writes `tile` of `to` as it is `generations` after `from`.
    void advance(PlanesView from, PlanesSpan to, Rect tile, std::int64_t generations,
                 std::size_t parity);

private:
    [[nodiscard]] std::uint64_t* row(int plane, std::int64_t y) const;
    void gather(PlanesView from);
    void gather_ghost(PlanesView from, const Ghost& ghost);
    void clear_outside(Rect world);

    const CompiledLaws& laws_;
    Topology topology_;
    std::vector<Ghost> ghosts_; // Only for edges that are not plain.
    Kernel kernel_;
    PageArray<std::uint64_t> words_;
    Scratch scratch_{};
    std::vector<int> planes_; // The planes that can hold anything.
    Rect window_;             // The tile and its margin, in cells from the world's top-left corner.
};

} // namespace damier::life::dense
