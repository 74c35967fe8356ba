#pragma once

#include "life/model/cell_tree.hpp"

namespace damier::life {

/// A picture's worth of the plane. A pixel is 2^zoom cells wide, and pixel (0, 0) starts at cell
/// (0, 0).
struct Viewport {
    BigInt x; ///< The position of the top-left pixel, in pixels.
    BigInt y;
    int width = 0;
    int height = 0;
    int zoom = 0;
    friend bool operator==(const Viewport&, const Viewport&) = default;
};

/// The closest zoom at which `box` takes no more than that many pixels, or 2x2.
int zoom_to_fit(const Bounds& box, int width, int height);
/// The pixels that `box` touches, at a zoom where they are few enough to draw.
Viewport viewport_over(const Bounds& box, int zoom);

/// For each pixel, row by row, the share of its cells that are among `which`: above 0 if there is
/// any. It opens no node smaller than a pixel, but to count its cells once.
std::vector<float> sample(const CellTree& tree, const Viewport& viewport,
                          Cells which = Cells::populated);

/// Each cell, row by row, of a viewport whose zoom is 0.
std::vector<Code> sample_codes(const CellTree& tree, const Viewport& viewport);

} // namespace damier::life
