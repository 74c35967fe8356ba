#pragma once

#include <damier/geometry.hpp>

#include <string>
#include <vector>

namespace damier::life {

/// Text that is centred in a rectangle of cells.
struct Caption {
    /// The height of a line, in cells.
    static constexpr std::int64_t line_height = 2;

    Rect place;
    std::vector<std::string> lines;
};

} // namespace damier::life
