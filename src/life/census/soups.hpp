#pragma once

#include <damier/geometry.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace damier::life {

/// One of apgsearch's ways to make a soup from the 256 bits of a seed's SHA-256.
class SoupSymmetry {
public:
    /// In any case. Throws Error, listing the choices.
    explicit SoupSymmetry(std::string_view name);

    /// As apgsearch spells it.
    [[nodiscard]] std::string name() const;
    /// In no order, and some perhaps twice.
    void make_cells(std::string_view seed, std::vector<Point>& cells) const;

    struct Recipe;

private:
    const Recipe* recipe_;
    std::size_t inflations_; // Each makes a 2x2 block of every cell.
};

std::vector<std::string> symmetry_names();

} // namespace damier::life
