#pragma once

#include "boum/game.hpp"
#include "core/colour.hpp"

namespace damier::play {

/// A tile on its way somewhere. Coordinates are those of squares.
struct Sprite {
    boum::Tile tile;
    double x;
    double y;
    double size = 1; ///< Less while it appears or vanishes.
};

/// What to draw at one instant.
struct BoumScene {
    std::vector<Sprite> sprites;
    std::vector<boum::Square> blast{};
    double heat = 0; ///< Of the blast: from 1 down to 0.
};

BoumScene still_scene(const boum::Board& board);

/// A round as a film. It only shows: the game has moved on already.
class BoumAnimation {
public:
    BoumAnimation(const boum::Board& before, boum::Action action, boum::Merge merge,
                  const boum::Round& round);

    /// Nothing once it is over.
    [[nodiscard]] std::optional<BoumScene> at(double seconds) const;

private:
    /// Each sprite goes from its first state to its second.
    struct Shot {
        double seconds;
        std::vector<std::pair<Sprite, Sprite>> motions{};
        std::vector<boum::Square> blast{};
    };

    std::vector<Shot> shots_;
};

struct TileColours {
    Rgb fill;
    Rgb text;
};

TileColours colours_of(const boum::Tile& tile);

inline constexpr Rgb selection_colour = rgb(0x1FA8E0);
inline constexpr Rgb blast_colour = rgb(0xFF7A1A);

} // namespace damier::play
