#pragma once

#include "core/storage.hpp"
#include "core/text.hpp"
#include "life/picture/palette.hpp"

#include <damier/analysis.hpp>

namespace damier::play {

/// A pattern in a small picture, without its colours.
struct Thumbnail {
    /// The pattern is fitted to `size`, at no more than `largest_scale` pixels a cell.
    Thumbnail(const Pattern& pattern, Size size, int largest_scale);

    [[nodiscard]] life::Palette palette(Theme theme) const { return {world, zoom, theme}; }

    World world;
    int zoom = 0;
    life::Raster pixels;
};

/// Reads a pattern for its thumbnail, unless it is large or damaged.
std::optional<Pattern> glance_at(const Storage& storage, const std::string& source);

struct PicturedObject {
    Pattern pattern;
    std::string label;
    std::string apgcode;
};

/// What an analysis found a pattern to end as or to put out, from the most common.
std::vector<PicturedObject> objects_to_picture(const Storage& storage, const Analysis& analysis,
                                               const Rule& rule);

} // namespace damier::play
