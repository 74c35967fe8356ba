#include "life/picture/svg.hpp"
#include "figures/figure.hpp"

#include <fmt/format.h>

namespace damier::figures {
namespace {

using life::svg_colour;

std::string element_of(const Patch& patch) {
    return fmt::format(
        R"(<rect x="{}" y="{}" width="{}" height="{}" fill="{}" shape-rendering="crispEdges"/>)",
        patch.x, patch.y, patch.width, patch.height, svg_colour(patch.colour));
}

std::string element_of(const PenStroke& stroke) {
    std::string points;
    for (const auto [x, y] : stroke.points) points += fmt::format("{:.1f},{:.1f} ", x, y);
    points.pop_back();
    return fmt::format(R"(<polyline points="{}" fill="none" stroke="{}" stroke-width="{:.1f}" )"
                       R"(stroke-linecap="round" stroke-linejoin="round"/>)",
                       points, svg_colour(stroke.colour), stroke.width);
}

std::string element_of(const Inscription& words) {
    // Word processors ignore dominant-baseline, so the baseline is placed here.
    constexpr double digit_height_in_ems = 0.73;
    return fmt::format(R"(<text x="{:.1f}" y="{:.1f}" font-family="sans-serif" font-size="{:.1f}" )"
                       R"(text-anchor="middle" fill="{}">{}</text>)",
                       words.centre.x, words.centre.y + (words.height / 2),
                       words.height / digit_height_in_ems, svg_colour(words.colour),
                       life::svg_text(words.text));
}

} // namespace

std::string as_svg(const Figure& figure) {
    std::string svg =
        life::svg_opening(figure.width, figure.height, 1, figure.title, figure.background);
    for (const auto& shape : figure.shapes)
        svg += std::visit([](const auto& one) { return element_of(one); }, shape) + '\n';
    return svg + "</svg>\n";
}

} // namespace damier::figures
