#include "life/picture/svg.hpp"

#include "core/unicode.hpp"
#include "life/picture/encoders.hpp"

#include <fmt/format.h>

#include <map>

namespace damier::life {

std::string svg_text(std::string_view text) {
    std::string escaped;
    for (const char c : printable(text)) {
        escaped += c == '&' ? "&amp;" : c == '<' ? "&lt;" : c == '>' ? "&gt;" : std::string(1, c);
    }
    return escaped;
}

std::string svg_colour(Rgb colour) { return fmt::format("#{:06x}", colour.packed()); }

std::string svg_opening(int width, int height, int scale, std::string_view title, Rgb background) {
    return fmt::format(
        R"(<svg xmlns="http://www.w3.org/2000/svg" width="{2}" height="{3}" viewBox="0 0 {0} {1}">
<title>{4}</title>
<rect width="{0}" height="{1}" fill="{5}"/>
)",
        width, height, width * scale, height * scale, svg_text(title), svg_colour(background));
}

std::string encode_svg(const Raster& cells, int scale, const Palette& palette,
                       std::string_view title) {
    const bool detailed = scale >= smallest_scale_with_detail;
    std::map<Ink, std::string> fills;
    std::string crosses;
    for (int y = 0; y < cells.height; ++y) {
        for (int x = 0, run = 1; x < cells.width; x += run, run = 1) {
            const Ink ink = cells.at(x, y);
            if (ink == non_viable_ink && detailed) {
                crosses += fmt::format("M{}.15 {}.15l.7 .7m-.7 0l.7-.7", x, y);
            } else if (ink != dead_ink) {
                while (x + run < cells.width && cells.at(x + run, y) == ink) ++run;
                fills[ink] += fmt::format("M{0} {1}h{2}v1h-{2}z", x, y, run);
            }
        }
    }

    std::string svg = svg_opening(cells.width, cells.height, scale, title, palette[dead_ink]);
    for (const auto& [ink, path] : fills) {
        svg += fmt::format(R"(<path fill="{}" shape-rendering="crispEdges" d="{}"/>)"
                           "\n",
                           svg_colour(palette[ink]), path);
    }
    const auto stroke = [&](Ink ink, double width, const std::string& path) {
        if (path.empty()) return;
        svg += fmt::format(R"(<path fill="none" stroke="{}" stroke-width="{:.3g}" d="{}"/>)"
                           "\n",
                           svg_colour(palette[ink]), width, path);
    };
    std::string lines;
    for (int x = 0; detailed && x <= cells.width; ++x)
        lines += fmt::format("M{} 0v{}", x, cells.height);
    for (int y = 0; detailed && y <= cells.height; ++y)
        lines += fmt::format("M0 {}h{}", y, cells.width);
    stroke(grid_ink, 1.0 / scale, lines);
    stroke(non_viable_ink, 0.2, crosses);
    return svg + "</svg>\n";
}

} // namespace damier::life
