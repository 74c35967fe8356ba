#pragma once

#include "life/engines/dense/kernel.hpp"
#include "life/engines/dense/tiling.hpp"
#include "life/model/ghosts.hpp"

namespace damier::life::dense {

/// Copies a tile's pieces between a world and the kernel's rows, a band at a time. A band's `y` is
/// counted from the top of each piece.
class PieceCopier {
public:
    PieceCopier(const Topology& topology, std::int64_t deepest, Kernel kernel);

    void begin(PlanesView from, PlanesSpan to, const TilePlan& tile, std::int64_t generations);

    /// Fills a band with what the pieces and their margins hold, unfolded.
    void gather(int plane, std::int64_t y, std::uint64_t* band) const;
    void scatter(int plane, std::int64_t y, const std::uint64_t* band) const;

private:
    /// Columns that lie together both in the world and in a piece.
    struct Stretch {
        std::size_t to;
        std::size_t from;
        std::size_t count;
        bool is_blank;
    };

    void gather_rows(const std::uint64_t* source, std::uint8_t* piece, std::size_t rows) const;
    void gather_ghosts(int plane, Rect rows, std::int64_t offset, std::uint64_t* band) const;

    bool wraps_;
    std::vector<Ghost> ghosts_; // Only edges that are not plain have these.
    Kernel kernel_;

    PlanesView from_;
    PlanesSpan to_;
    TileShape shape_{};
    std::vector<Rect> pieces_;
    std::int64_t generations_ = 0;
    std::vector<Stretch> stretches_;
};

} // namespace damier::life::dense
