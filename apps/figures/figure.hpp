#pragma once

#include "core/colour.hpp"
#include "core/storage.hpp"
#include "life/formats/image/picture_note.hpp"

#include <variant>
#include <vector>

// A figure is a list of shapes, which both formats draw. Its lengths are in pixels.

namespace damier::figures {

struct Spot {
    double x;
    double y;
};

/// A filled rectangle on whole pixels.
struct Patch {
    int x;
    int y;
    int width;
    int height;
    Rgb colour;
};

/// A line with round ends, through some points.
struct PenStroke {
    std::vector<Spot> points;
    double width;
    Rgb colour;
};

/// Centred text. It holds only the characters that glyphs.hpp can draw, so no language shows.
struct Inscription {
    Spot centre;
    double height; ///< The height of a digit.
    Rgb colour;
    std::string text;
};

/// The distance from one character to the next, for digits of height 1.
inline constexpr double character_pitch = 0.86;

/// An inscription that is made smaller if it would be wider than `room`.
Inscription fitted(Spot centre, double height, double room, Rgb colour, std::string text);

struct Figure {
    std::string title;
    int width;
    int height;
    Rgb background;
    std::vector<std::variant<Patch, PenStroke, Inscription>> shapes{}; ///< Later ones cover others.
};

std::string as_svg(const Figure& figure);
std::string as_png(const Figure& figure);

/// Saves a PNG or an SVG, with the note that keeps damier from reading its pixels as cells. Throws
/// Error if the figure is too large.
void save(const Figure& figure, life::PictureFormat format, Storage& storage,
          const std::string& path);

} // namespace damier::figures
