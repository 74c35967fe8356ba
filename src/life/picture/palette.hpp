#pragma once

#include "core/colour.hpp"
#include "life/picture/raster.hpp"

#include <damier/world.hpp>

namespace damier::life {

/// A colour for each ink, and at most 256. Shades differ in lightness, and differ from non-viable
/// cells as blue does from orange, which is what every kind of colour blindness leaves intact. A
/// rule with colours of its own has those in any theme.
class Palette {
public:
    /// Makes the colours for a viewport at `zoom`.
    Palette(const World& world, int zoom, Theme theme);

    [[nodiscard]] const std::vector<Rgb>& colours() const { return colours_; }
    /// The last few of 256 states share a colour.
    [[nodiscard]] std::uint8_t index_of(Ink ink) const {
        return static_cast<std::uint8_t>(std::min<std::size_t>(ink, colours_.size() - 1));
    }
    [[nodiscard]] Rgb operator[](Ink ink) const;

private:
    std::vector<Rgb> colours_;
    bool has_one_state_;
};

} // namespace damier::life
