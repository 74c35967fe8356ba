#pragma once

#include "life/engines/sparse/kernel.hpp"

#include <vector>

namespace damier::life::sparse {

/// The population of one phase's buffers. It remembers each tile's, so that the next count need
/// only look at the tiles that have changed since.
class Tally {
public:
    /// Notes tiles that may have changed. Once there are as many notes as tiles, it gives up until
    /// the next count, so a run that is seldom counted pays next to nothing.
    void note(std::span<const TileId> tiles) {
        if (stale_.size() + tiles.size() >= counts_.size()) return forget();
        stale_.insert(stale_.end(), tiles.begin(), tiles.end());
    }

    /// Call this when the tiles are numbered anew.
    void forget() {
        counts_.clear();
        stale_.clear();
        total_ = 0;
    }

    /// The population of that many tiles. It calls `count_of` for each whose count is not known.
    template <class CountOf> std::uint64_t total(std::size_t tiles, CountOf count_of) {
        std::erase_if(stale_, [&](TileId tile) { return tile >= counts_.size(); });
        for (auto tile = static_cast<TileId>(counts_.size()); tile < tiles; ++tile)
            stale_.push_back(tile);
        counts_.resize(tiles);
        for (const TileId tile : stale_) {
            total_ -= counts_[tile];
            counts_[tile] = static_cast<std::uint16_t>(count_of(tile));
            total_ += counts_[tile];
        }
        stale_.clear();
        return total_;
    }

private:
    std::vector<std::uint16_t> counts_;
    std::vector<TileId> stale_;
    std::uint64_t total_ = 0;
};

} // namespace damier::life::sparse
