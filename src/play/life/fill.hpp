#pragma once

#include "life/model/cell_tree.hpp"

#include <string>

namespace damier::play {

/// How to fill a selection at random.
struct Fill {
    /// The symmetries, as apgsearch names them. The selection's size says where their centre lies.
    static std::vector<std::string> symmetries();

    /// Throws Error if the symmetry needs a square, or the area is too large.
    void check(Rect area) const;
    [[nodiscard]] life::CellTree cells(Rect area, std::uint64_t seed) const;

    int percent = 50;
    std::string symmetry = "C1";
};

} // namespace damier::play
