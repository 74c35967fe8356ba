#pragma once

#include "life/model/cell_tree.hpp"

#include <string>

namespace damier::play {

/// How to fill a selection at random.
struct Fill {
    /// The symmetries, as apgsearch names them. The selection's size says where their centre lies.
    static std::vector<std::string> symmetries();
    /// Reads such as `30% D4_+`, where either part may be left out. Throws Error.
    static Fill parse(std::string_view text);
    [[nodiscard]] std::string to_string() const;

    /// Throws Error if the symmetry needs a square, or the area is too large.
    [[nodiscard]] life::CellTree cells(Rect area, std::uint64_t seed) const;

    double percent = 50;
    std::size_t symmetry = 0; ///< Among symmetries().
};

} // namespace damier::play
