#include "life/formats/image/image.hpp"

#include "core/colour.hpp"
#include "core/platform/machine.hpp"
#include "core/unicode.hpp"

namespace damier::life {
namespace {

constexpr std::uint32_t white = 0xFFFFFF;

/// As 0xRRGGBB, on a white page.
std::uint32_t colour_of(Image::Pixel pixel) {
    if (pixel.opacity < 128) return white;
    return Rgb{pixel.red, pixel.green, pixel.blue}.packed();
}

} // namespace

Image::Image(const Reading& reading, Size size, int copies) : size_(size) {
    if (size.width < 1 || size.height < 1) fail_to_decode(reading, tr("it has no pixels"));
    check_memory(translatable("the image"),
                 static_cast<double>(size.width) * static_cast<double>(size.height) *
                     sizeof(Pixel) * (1 + copies),
                 reading.memory());
    pixels_.resize(to_size(size.width * size.height));
}

std::optional<std::uint32_t> Image::border_colour() const {
    std::vector<std::uint32_t> colours;
    for (std::int64_t y = 0; y < size_.height; ++y) {
        const bool is_edge = y == 0 || y == size_.height - 1 || size_.width == 1;
        for (std::int64_t x = 0; x < size_.width; x += is_edge ? 1 : size_.width - 1)
            colours.push_back(colour_of(pixels_[to_size((y * size_.width) + x)]));
    }
    // Whatever fills more than half of a sorted list is in its middle.
    const auto middle = colours.begin() + (std::ssize(colours) / 2);
    std::ranges::nth_element(colours, middle);
    const bool is_majority = 2 * std::ranges::count(colours, *middle) > std::ssize(colours);
    return is_majority ? std::optional(*middle) : std::nullopt;
}

Pattern Image::to_pattern(Reading& reading) const {
    const auto count = [&](std::uint32_t colour) {
        return std::ranges::count(pixels_, colour, colour_of);
    };
    const std::int64_t area = std::ssize(pixels_);
    const std::int64_t whites = count(white);
    // Golly would give a solid block for an image with no white, such as one in our dark theme.
    std::uint32_t dead = whites == 0 ? border_colour().value_or(white) : white;
    if (dead != white && count(dead) == area) dead = white;
    // Still lifes and soups fill half of their box, and small patterns up to two thirds.
    const bool is_mostly_alive = area > 16 && 3 * whites < area;
    if (dead != white) {
        reading.warn(tr("the image has no white, so the colour of its border, #{:06X}, is read as "
                        "dead",
                        dead));
    } else if (is_mostly_alive) {
        reading.warn(tr("most of the image is read as live cells, since only white is dead; invert "
                        "it if its cells are white"));
    }

    CellSink cells = reading.unclipped_sink();
    auto pixel = pixels_.begin();
    for (std::int64_t y = 0; y < size_.height; ++y) {
        for (std::int64_t x = 0; x < size_.width; ++x) {
            if (colour_of(*pixel++) != dead) cells.add_live({x, y}, 1);
        }
    }
    return reading.finish_drawing(std::move(cells).finish(), size_);
}

void fail_to_decode(const Reading& reading, std::string_view why) {
    throw Error(Error::Kind::content, in_file(reading.name()),
                why.empty() ? tr("the image is damaged or cut short")
                            : tr("cannot read the image: {}", printable(why)));
}

} // namespace damier::life
