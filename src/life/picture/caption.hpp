#pragma once

#include <damier/geometry.hpp>

#include <string>
#include <vector>

namespace damier::life {

/// Text that is centred in a rectangle of cells.
struct Caption {
    /// In cells.
    static constexpr std::int64_t line_height = 2;

    Rect place;
    std::vector<std::string> lines;
};

} // namespace damier::life
