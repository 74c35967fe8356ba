#pragma once

#include "life/picture/palette.hpp"

#include <functional>
#include <string>

// Each gives a file's bytes, or throws Error.

namespace damier::life {

std::string encode_png(const Raster& raster, const Palette& palette);

/// A loop of `frames` pictures of one size, which `next_frame` makes in order.
std::string encode_gif(int frames, int frames_a_second, const Palette& palette,
                       const std::function<Raster()>& next_frame);

/// `cells` is not magnified: a cell is one unit, shown `scale` pixels wide.
std::string encode_svg(const Raster& cells, int scale, const Palette& palette,
                       std::string_view title);

} // namespace damier::life
