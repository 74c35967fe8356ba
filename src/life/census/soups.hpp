#pragma once

#include <damier/geometry.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace damier::life {

/// One of apgsearch's ways to make a soup from the 256 bits of a seed's SHA-256.
class SoupSymmetry {
public:
    /// Letter case is ignored. An unknown name throws Error, which lists the choices.
    explicit SoupSymmetry(std::string_view name);

    /// The name as apgsearch spells it.
    [[nodiscard]] std::string name() const;
    /// The cells come in no order, and some may come twice.
    void make_cells(std::string_view seed, std::vector<Point>& cells) const;

    struct Recipe;

private:
    const Recipe* recipe_;
    std::size_t inflations_; // Each inflation makes a 2x2 block of every cell.
};

std::vector<std::string> symmetry_names();

} // namespace damier::life
