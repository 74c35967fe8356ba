#pragma once

#include "figures/figure.hpp"
#include "life/picture/render.hpp"

namespace damier::figures {

inline constexpr int longest_strip = 64;

/// What a figure of Life shows besides the cells.
struct LifeLesson {
    std::optional<int> strip{}; ///< How many generations stand side by side, each with its number.
    bool counts = false;        ///< Each cell has its number of live neighbours.
    bool axes = false;          ///< Rows and columns have their numbers, from 0 at the top left.
    bool ages = false;          ///< Each live cell has its age.
    bool blank = false;         ///< The grid is empty; in a strip, all but the first are.

    [[nodiscard]] bool is_figure() const { return strip || counts || axes || ages || blank; }
};

/// Follows the theme, the sizes, the region and the step of `options`. Throws Error if the lesson
/// does not suit the pattern, and life::FilmStopped if the monitor stops it.
Figure life_figure(const Pattern& pattern, const LifeLesson& lesson,
                   const life::RenderOptions& options);

} // namespace damier::figures
