#include "figures/glyphs.hpp"

#include <numbers>

namespace damier::figures {
namespace {

using PenPath = std::vector<Spot>;

/// Part of an ellipse. Angles are in degrees, and grow clockwise from three o'clock.
PenPath arc(Spot centre, Spot radii, double from, double to) {
    constexpr int pieces = 20;
    PenPath path;
    for (int piece = 0; piece <= pieces; ++piece) {
        const double angle = std::lerp(from, to, 1.0 * piece / pieces) * std::numbers::pi / 180;
        path.push_back(
            {centre.x + (radii.x * std::cos(angle)), centre.y + (radii.y * std::sin(angle))});
    }
    return path;
}

/// A glyph is centred on x = 0, and goes from y = 0 at its top to y = 100 on the baseline.
std::vector<PenPath> glyph_of(char character) {
    switch (character) {
    case '0': return {arc({0, 50}, {30, 50}, 0, 360)};
    case '1': return {{{-22, 16}, {4, 0}, {4, 100}}, {{-22, 100}, {28, 100}}};
    case '2': return {arc({0, 26}, {28, 26}, 195, 400), {{21.4, 42.7}, {-29, 100}, {30, 100}}};
    case '3': return {arc({-2, 23}, {27, 23}, 205, 450), arc({-2, 73}, {31, 27}, 270, 515)};
    case '4': return {{{16, 100}, {16, 0}, {-32, 70}, {34, 70}}};
    case '5': return {{{25, 0}, {-21, 0}, {-24, 46}}, arc({-2, 68}, {31, 32}, 225, 510)};
    case '6': return {arc({0, 68}, {30, 32}, 0, 360), arc({10, 62}, {40, 62}, 175, 288)};
    case '7': return {{{-29, 0}, {30, 0}, {-10, 100}}};
    case '8': return {arc({0, 23}, {26, 23}, 0, 360), arc({0, 73}, {30, 27}, 0, 360)};
    case '9': return {arc({0, 32}, {30, 32}, 0, 360), arc({-10, 38}, {40, 62}, -5, 108)};
    case '-': return {{{-20, 58}, {20, 58}}};
    case '=': return {{{-30, 42}, {30, 42}}, {{-30, 72}, {30, 72}}};
    case 't': return {{{-6, 6}, {-6, 82}}, arc({12, 82}, {18, 18}, 180, 70), {{-22, 30}, {20, 30}}};
    default: return {};
    }
}

} // namespace

std::vector<PenStroke> strokes_of(const Inscription& words) {
    const double pen = std::max(1.0, words.height / 8);
    const double unit = (words.height - pen) / 100;
    const double pitch = character_pitch * words.height;
    double middle = words.centre.x - (pitch * static_cast<double>(words.text.size() - 1) / 2);
    std::vector<PenStroke> strokes;
    for (const char character : words.text) {
        for (PenPath& path : glyph_of(character)) {
            for (Spot& point : path)
                point = {middle + (point.x * unit), words.centre.y + ((point.y - 50) * unit)};
            strokes.push_back({std::move(path), pen, words.colour});
        }
        middle += pitch;
    }
    return strokes;
}

} // namespace damier::figures
