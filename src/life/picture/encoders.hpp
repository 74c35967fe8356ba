#pragma once

#include "core/storage.hpp"
#include "life/picture/caption.hpp"
#include "life/picture/palette.hpp"

// Each encoder writes a file's bytes as it goes, or throws Error.

namespace damier::life {

/// A picture that is drawn a few rows at a time, since a large one would not fit in memory.
struct BandedPicture {
    using Visitor = std::function<void(const Raster& band)>;

    int width;
    int height;
    /// Visits the bands from the top down.
    std::function<void(const Visitor&)> for_each_band;
};

void write_png(const BandedPicture& picture, const Palette& palette, const ByteSink& out);

/// A loop of `frames` pictures of one size, which `next_frame` makes in order.
void write_gif(int frames, int frames_a_second, const Palette& palette,
               const std::function<BandedPicture()>& next_frame, const ByteSink& out);

/// `cells` is not magnified: a cell is one unit, shown `scale` pixels wide.
void write_svg(const BandedPicture& cells, int scale, const Palette& palette,
               std::string_view title, const std::vector<Caption>& captions, const ByteSink& out);

} // namespace damier::life
