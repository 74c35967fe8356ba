#pragma once

#include "life/formats/reading.hpp"

#include <span>

namespace damier::life {

/// The pixels of an image file, each of which is a cell.
class Image {
public:
    /// In the order of PNG's bytes.
    struct Pixel {
        std::uint8_t red = 255;
        std::uint8_t green = 255;
        std::uint8_t blue = 255;
        std::uint8_t opacity = 255;
    };

    /// Makes a white image. Throws MemoryError unless it fits beside a decoder's `copies` of it.
    Image(const Reading& reading, Size size, int copies = 0);

    /// In reading order.
    [[nodiscard]] std::span<Pixel> pixels() { return pixels_; }

    /// As in Golly, white and transparent pixels are dead, and the rest are alive.
    Pattern to_pattern(Reading& reading) const;

private:
    [[nodiscard]] std::uint32_t colour_at(std::int64_t x, std::int64_t y) const;
    /// The colours of the pixels at the edges.
    [[nodiscard]] std::vector<std::uint32_t> border() const;
    /// Whether it is made of equal squares of one colour each.
    [[nodiscard]] bool is_magnified() const;
    /// Whether the lines of a grid cross it both ways.
    [[nodiscard]] bool is_ruled() const;
    /// Throws Error if the dead colour is in doubt, or if a pixel may not be a cell.
    [[nodiscard]] std::uint32_t dead_colour(const Reading& reading) const;

    Size size_;
    std::vector<Pixel> pixels_;
};

Pattern read_png(Reading& reading);
Pattern read_gif(Reading& reading);
Pattern read_tiff(Reading& reading);
/// The file must be under 2 GB. `why_not` is the reason to give if its header is refused.
Pattern read_with_stb(Reading& reading, std::string_view why_not);

/// `why` is the decoder's account, which may be empty.
[[noreturn]] void fail_to_decode(const Reading& reading, std::string_view why);

} // namespace damier::life
