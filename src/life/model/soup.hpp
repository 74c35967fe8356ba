#pragma once

#include "life/model/planes.hpp"

namespace damier::life {

/// A random start. It is kept as a recipe until an engine wants the cells, so that a world too
/// large to run is refused before anything is allocated.
class Soup {
public:
    /// Placed like a bounded world. Throws Error for a bad size or density.
    Soup(std::int64_t width, std::int64_t height, double density, std::uint64_t seed);

    [[nodiscard]] Rect area() const { return area_; }

    /// Writes the part of the soup that overlaps `to` into its first plane.
    void fill(PlanesSpan to) const;

private:
    [[nodiscard]] std::uint64_t word(std::uint64_t index) const;

    Rect area_;
    std::uint64_t odds_; // The density, in units of 2^-24.
    std::uint64_t seed_;
};

} // namespace damier::life
