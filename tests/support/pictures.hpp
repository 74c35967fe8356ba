#pragma once

#include "core/colour.hpp"

#include <string>
#include <vector>

// Decoders, so that tests look at a picture as a viewer would.

namespace damier::test {

struct Image {
    int width = 0;
    int height = 0;
    std::vector<Rgb> pixels;

    [[nodiscard]] Rgb at(int x, int y) const {
        return pixels.at(static_cast<std::size_t>(y * width) + static_cast<std::size_t>(x));
    }
    friend bool operator==(const Image&, const Image&) = default;
};

struct Animation {
    std::vector<Image> frames;
    bool loops = false;
};

Image decode_png(const std::string& bytes);
Animation decode_gif(const std::string& bytes);
/// The filled paths of an SVG of ours, a pixel to the unit.
Image decode_svg(const std::string& text);
/// Throws Error unless `text` is well-formed XML.
std::string svg_title(const std::string& text);

} // namespace damier::test
