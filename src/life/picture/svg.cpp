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

void write_svg(const BandedPicture& cells, int scale, const Palette& palette,
               std::string_view title, const std::vector<Caption>& captions, const ByteSink& out) {
    const bool detailed = scale >= smallest_scale_with_detail;
    const auto stroke = [&](Ink ink, double width, const std::string& path) {
        if (path.empty()) return;
        out(fmt::format(R"(<path fill="none" stroke="{}" stroke-width="{:.3g}" d="{}"/>)"
                        "\n",
                        svg_colour(palette[ink]), width, path));
    };

    out(svg_opening(cells.width, cells.height, scale, title, palette[dead_ink]));
    int top = 0;
    cells.for_each_band([&](const Raster& band) {
        std::map<Ink, std::string> fills;
        std::string crosses;
        for (int y = 0; y < band.height; ++y) {
            for (int x = 0, run = 1; x < band.width; x += run, run = 1) {
                const Ink ink = band.at(x, y);
                if (ink == non_viable_ink && detailed) {
                    crosses += fmt::format("M{}.15 {}.15l.7 .7m-.7 0l.7-.7", x, top + y);
                } else if (ink != dead_ink) {
                    while (x + run < band.width && band.at(x + run, y) == ink) ++run;
                    fills[ink] += fmt::format("M{0} {1}h{2}v1h-{2}z", x, top + y, run);
                }
            }
        }
        for (const auto& [ink, path] : fills) {
            out(fmt::format(R"(<path fill="{}" shape-rendering="crispEdges" d="{}"/>)"
                            "\n",
                            svg_colour(palette[ink]), path));
        }
        stroke(non_viable_ink, 0.2, crosses);
        top += band.height;
    });
    std::string lines;
    for (int x = 0; detailed && x <= cells.width; ++x)
        lines += fmt::format("M{} 0v{}", x, cells.height);
    for (int y = 0; detailed && y <= cells.height; ++y)
        lines += fmt::format("M0 {}h{}", y, cells.width);
    stroke(grid_ink, 1.0 / scale, lines);
    for (const auto& [place, text] : captions) {
        for (std::int64_t y = place.y; const std::string& line : text) {
            y += Caption::line_height;
            out(fmt::format(
                R"(<text x="{}" y="{}" font-family="sans-serif" font-size="1.3" text-anchor="middle" fill="{}">{}</text>)"
                "\n",
                place.x + (place.width / 2), y, svg_colour(palette[first_shade]), svg_text(line)));
        }
    }
    out("</svg>\n");
}

} // namespace damier::life
