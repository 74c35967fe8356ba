#pragma once

#include <damier/geometry.hpp>

#include <string>

namespace damier::life::searching {

struct ShipSpeed {
    /// Reads `c/3`, `2c/5` or `(2,1)c/6`. Throws Error for anything else, and past light's speed.
    static ShipSpeed parse(std::string_view text, bool diagonal);

    /// A spelling that parse() reads back without `diagonal`.
    [[nodiscard]] std::string to_string() const;

    Point shift;
    int period;
};

} // namespace damier::life::searching
