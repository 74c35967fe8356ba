#pragma once

#include "life/model/cell_tree.hpp"

namespace damier::life {

/// A picture's worth of the plane. A pixel is 2^zoom cells wide, and pixel (0, 0) starts at cell
/// (0, 0).
struct Viewport {
    BigInt x; ///< Of the top-left pixel.
    BigInt y;
    int width = 0;
    int height = 0;
    int zoom = 0;
};

/// For each pixel, row by row, the share of its cells that are in a non-zero state: above 0 if
/// there is any. It opens no node smaller than a pixel, but to count its cells once.
std::vector<float> sample(const CellTree& tree, const Viewport& viewport);

} // namespace damier::life
