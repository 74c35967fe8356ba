#pragma once

#include "core/geometry.hpp"
#include "life/picture/render.hpp"

namespace damier::life {

/// Which generations are drawn, and how the camera moves meanwhile.
struct Film {
    Pattern first;
    int frames = 1;
    /// Where the camera starts. By default it takes in every frame whole.
    std::optional<Rect> view{};
    Point travel{}; ///< How many cells the camera moves in one loop.

    /// Where the camera is at `frame`, in cells divided by `scale`.
    [[nodiscard]] Point camera(int frame, int scale) const {
        return {floor_div(travel.x * scale * frame, frames),
                floor_div(travel.y * scale * frame, frames)};
    }
};

/// Unwinds a picture when its monitor says to stop.
struct FilmStopped : std::exception {};

/// Plans a GIF to loop without a jump if it can. Both functions may throw FilmStopped.
Film plan_film(const Pattern& pattern, const RenderOptions& options);
void advance_film(Game& game, const BigInt& generations, const RenderOptions& options,
                  double done = 0);

} // namespace damier::life
