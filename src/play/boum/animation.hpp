#pragma once

#include "boum/game.hpp"
#include "core/colour.hpp"

namespace damier::play {

/// A tile on its way somewhere. Coordinates are those of squares.
struct Sprite {
    boum::Tile tile;
    double x;
    double y;
    double size = 1; ///< A tile is smaller while it appears or vanishes.
};

/// What to draw at one instant.
struct BoumScene {
    std::vector<Sprite> sprites;
    std::vector<boum::Square> blast{};
    double heat = 0; ///< The blast cools from 1 down to 0.
};

/// @requires Nothing.
/// @assigns Nothing.
/// @ensures A sprite of full size on each square that is not empty, and no blast.
BoumScene still_scene(const boum::Board& board);

/// A round as a film. It only shows: the game has moved on already.
class BoumAnimation {
public:
    /// @requires `round` is what `action` gave on `before`, under `merge`.
    /// @assigns The new animation.
    /// @ensures It has one shot for each phase of the round, in order.
    BoumAnimation(const boum::Board& before, boum::Action action, boum::Merge merge,
                  const boum::Round& round);

    /// @requires `seconds` count from the round's start, and are not negative.
    /// @assigns Nothing.
    /// @ensures The scene at that moment; nothing once it is over.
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

/// @requires The tile is not empty.
/// @assigns Nothing.
/// @ensures Colours that can be read against each other. Only a bomb with a fuse of 2 or less is
/// red.
TileColours colours_of(const boum::Tile& tile);

inline constexpr Rgb selection_colour = rgb(0x1FA8E0);
inline constexpr Rgb blast_colour = rgb(0xFF7A1A);

} // namespace damier::play
