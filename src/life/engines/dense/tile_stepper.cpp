#include "life/engines/dense/tile_stepper.hpp"

#include "life/model/world.hpp"

namespace damier::life::dense {
namespace {

/// Leaves room to spare in the smallest second-level caches of recent machines, 512 KB.
constexpr std::int64_t cache_words = (384 << 10) / 8;
/// Counters are streamed, which the last cache keeps up with. Their copies cost more than that, and
/// a large tile makes them rarer: with ageing on a Zen 3, 2 MB is a fifth quicker than 384 KB.
constexpr std::int64_t cache_words_with_counters = (2 << 20) / 8;
constexpr std::int64_t margin_columns = 64;
constexpr std::int64_t row_unit = 4 * slices;

bool is_plain_torus(const Topology& topology) {
    return topology == Topology::torus(topology.width(), topology.height());
}

/// A tile's rows are too far apart in a large world for the processor to guess the next one.
void prefetch_ahead(PlanesView world, int plane, Rect tile, std::int64_t y) {
    constexpr std::int64_t rows_ahead = 6;
    const Rect part = intersection({tile.x, y + rows_ahead, tile.width, 1},
                                   {0, 0, world.area.width, world.area.height});
    const std::uint64_t* row = world.row(plane, world.area.y + part.y);
    for (std::int64_t x = part.x; x < part.right(); x += 512) __builtin_prefetch(row + (x / 64));
}

} // namespace

Tiling::Tiling(const Topology& topology, std::int64_t deepest, int depth, int threads,
               std::size_t vector_words)
    : world_{0, 0, topology.width(), topology.height()} {
    const std::int64_t words = ceil_div(world_.width, 64);
    constexpr std::int64_t widest = 70;
    across_ = ceil_div(words, widest);
    const auto lanes = static_cast<std::int64_t>(vector_words);
    std::int64_t vectors = ceil_div(ceil_div(words, across_) + 2, lanes);
    // With an even count of vectors, a column falls into few sets of the cache: rows of 64 words
    // take twice as long as rows of 68. Short rows would lose more to the padding.
    if (vectors * lanes >= 32) vectors |= 1;
    const std::int64_t padded = vectors * lanes;
    row_words_ = to_size(padded);
    tile_width_ = 64 * (padded - 2);
    across_ = ceil_div(world_.width, tile_width_);

    const std::int64_t budget = depth <= counter_plane ? cache_words : cache_words_with_counters;
    const auto all_slices =
        static_cast<std::int64_t>(Scratch::alive_slices + (slices * to_size(depth - 1)));
    const std::int64_t rows =
        budget * std::int64_t{slices} / (padded * all_slices) / row_unit * row_unit;
    // Margins are wasted work, so they stay a small part of a tile; a larger one where each pass
    // has more planes to copy, or must reach past the last cache.
    const bool cheap_copies = depth == 1 && bytes_for(world_, depth) <= (8 << 20);
    max_generations_ =
        std::clamp<std::int64_t>(std::min(rows, world_.height) / (cheap_copies ? 20 : 12), 4, 32);
    max_generations_ = std::min(max_generations_, deepest);
    down_ = ceil_div(world_.height, rows - (2 * max_generations_));

    // Give each thread an equal share, if that share is worth waking it for.
    constexpr std::int64_t worthwhile_words = 1 << 16;
    const double work = static_cast<double>(padded * max_generations_ * across_) *
                        static_cast<double>(world_.height);
    const auto busy =
        static_cast<std::int64_t>(std::clamp<double>(work / worthwhile_words, 1, threads));
    if (across_ * down_ < 16 * busy) down_ = ceil_div(down_, busy) * busy;
    tile_height_ = ceil_div(world_.height, down_);
    down_ = ceil_div(world_.height, tile_height_);
    // Rows that rounding adds are computed anyway, so the margin may as well use them.
    const auto spare_rows = static_cast<std::int64_t>(shape().slice_rows * slices) - tile_height_;
    max_generations_ = std::min({spare_rows / 2, margin_columns, deepest});
}

Rect Tiling::tile(std::size_t index) const {
    const auto place = static_cast<std::int64_t>(index);
    return intersection(world_, {place % across_ * tile_width_, place / across_ * tile_height_,
                                 tile_width_, tile_height_});
}

Shape Tiling::shape() const {
    return {row_words_,
            to_size(ceil_div(tile_height_ + (2 * max_generations_), row_unit) * row_unit) / slices};
}

TileStepper::TileStepper(const CompiledLaws& laws, const Topology& topology, const Tiling& tiling,
                         Kernel kernel)
    : laws_(laws), topology_(topology), kernel_(kernel),
      words_(2 * kernel.vector_words +
             (tiling.shape().plane_words() * to_size(laws.depth + Scratch::extra_planes))) {
    const auto plane = [&](int index) {
        return &words_[kernel.vector_words + (to_size(index) * tiling.shape().plane_words())];
    };
    const std::size_t slice = tiling.shape().slice_words();
    scratch_ = {tiling.shape(), plane(0) + (2 * slice), plane(0) + slice, plane(2),
                plane(laws.depth + 1)};
    if (!has_plain_edges(topology)) ghosts_ = ghosts_around(topology, tiling.max_generations());
    for (int index = 0; index < laws.depth; ++index) {
        if (index != blocked_plane || laws.has_non_viable) planes_.push_back(index);
    }
}

std::uint64_t* TileStepper::row(int plane, std::int64_t y) const {
    std::uint64_t* first =
        plane == alive_plane
            ? scratch_.alive
            : scratch_.others + (to_size(plane - 1) * scratch_.shape.plane_words());
    return first + (to_size(y - window_.y) * scratch_.shape.row_words);
}

void TileStepper::gather(PlanesView from) {
    const bool wraps = is_plain_torus(topology_);
    const std::int64_t width = from.area.width;
    const std::int64_t height = from.area.height;
    for (const int plane : planes_) {
        for (std::int64_t y = window_.y; y < window_.bottom(); ++y) {
            prefetch_ahead(from, plane, window_, y);
            const bool row_inside = y >= 0 && y < height;
            const std::uint64_t* source =
                from.row(plane, from.area.y + (row_inside ? y : floor_mod(y, height)));
            // The window may cross several copies of a narrow world.
            for (std::int64_t x = window_.x; x < window_.right();) {
                const bool inside = x >= 0 && x < width;
                const std::int64_t column = inside ? x : floor_mod(x, width);
                const std::int64_t count = std::min(width - column, window_.right() - x);
                copy_bits(row(plane, y), to_size(x - window_.x),
                          wraps || (inside && row_inside) ? source : nullptr, to_size(column),
                          to_size(count));
                x += count;
            }
        }
    }
    for (const Ghost& ghost : ghosts_) gather_ghost(from, ghost);
}

void TileStepper::gather_ghost(PlanesView from, const Ghost& ghost) {
    const Shape shape = scratch_.shape;
    const Rect window{from.area.x + window_.x, from.area.y + window_.y, window_.width,
                      window_.height};
    const Rect rows{window.x, window.y, static_cast<std::int64_t>(64 * shape.row_words),
                    window.height};
    for (const int plane : planes_) {
        paste_ghost({rows, 1, row(plane, window_.y)}, {from.area, 1, from.row(plane, from.area.y)},
                    ghost.within(window));
    }
}

// This works on the folded plane. Only cells that touch the world can have been born outside it.
void TileStepper::clear_outside(Rect world) {
    const Shape shape = scratch_.shape;
    for (const std::int64_t y : {std::int64_t{-1}, world.height}) {
        if (!window_.contains({window_.x, y})) continue;
        const std::size_t row = to_size(y - window_.y);
        const std::uint64_t kept = ~(std::uint64_t{0x0101010101010101} << (row / shape.slice_rows));
        for (std::size_t j = 0; j < slices; ++j) {
            std::uint64_t* words = scratch_.alive + (j * shape.slice_words()) +
                                   (row % shape.slice_rows * shape.row_words);
            for (std::size_t i = 0; i < shape.row_words; ++i) words[i] &= kept;
        }
    }
    for (const std::int64_t x : {std::int64_t{-1}, world.width}) {
        if (!window_.contains({x, window_.y})) continue;
        const std::size_t column = to_size(x - window_.x);
        const std::uint64_t kept = ~(std::uint64_t{0xFF} << (column % 64 / 8 * 8));
        std::uint64_t* words =
            scratch_.alive + (column % slices * shape.slice_words()) + (column / 64);
        for (std::size_t row = 0; row < shape.slice_rows; ++row)
            words[row * shape.row_words] &= kept;
    }
}

void TileStepper::advance(PlanesView from, PlanesSpan to, Rect tile, std::int64_t generations,
                          std::size_t parity) {
    window_ = {tile.x - margin_columns, tile.y - generations,
               tile.width + margin_columns + generations, tile.height + (2 * generations)};
    gather(from);
    for (const int plane : planes_) kernel_.fold(scratch_.shape, row(plane, window_.y));
    for (std::int64_t step = 1; step <= generations; ++step, parity ^= 1) {
        kernel_.step(laws_, parity, scratch_);
        std::swap(scratch_.alive, scratch_.next);
        if (topology_.kind() == Topology::Kind::dead_border) clear_outside(from.area);
    }
    for (const int plane : planes_) {
        kernel_.fold(scratch_.shape, row(plane, window_.y));
        for (std::int64_t y = tile.y; y < tile.bottom(); ++y) {
            prefetch_ahead(to, plane, tile, y);
            copy_bits(to.row(plane, to.area.y + y), to_size(tile.x), row(plane, y), margin_columns,
                      to_size(tile.width));
        }
    }
}

} // namespace damier::life::dense
