#include "life/formats/image/image.hpp"

#include "core/colour.hpp"
#include "core/platform/machine.hpp"
#include "core/unicode.hpp"
#include "life/formats/detection.hpp"
#include "life/formats/formats.hpp"

#include <numeric>

namespace damier::life {
namespace {

constexpr std::uint32_t white = 0xFFFFFF;
constexpr std::uint32_t black = 0;

/// The pixel's colour on a white page, as 0xRRGGBB.
std::uint32_t colour_of(Image::Pixel pixel) {
    if (pixel.opacity < 128) return white;
    return Rgb{pixel.red, pixel.green, pixel.blue}.packed();
}

/// Plain Netpbm is the only image that is text.
std::string_view format_key(const Reading& reading) {
    const FileFormat* format = binary_format_of(reading.text());
    return (format != nullptr ? *format : plain_netpbm_format).key;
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

std::uint32_t Image::colour_at(std::int64_t x, std::int64_t y) const {
    return colour_of(pixels_[to_size((y * size_.width) + x)]);
}

std::vector<std::uint32_t> Image::border() const {
    std::vector<std::uint32_t> colours;
    for (std::int64_t y = 0; y < size_.height; ++y) {
        const bool is_edge = y == 0 || y == size_.height - 1 || size_.width == 1;
        for (std::int64_t x = 0; x < size_.width; x += is_edge ? 1 : size_.width - 1)
            colours.push_back(colour_at(x, y));
    }
    return colours;
}

bool Image::is_magnified() const {
    // A lone block is a square of two pixels too.
    const bool is_block = std::ssize(pixels_) - std::ranges::count(pixels_, white, colour_of) == 4;
    const std::int64_t least_square = is_block ? 3 : 2;
    std::int64_t square = 0;
    for (std::int64_t y = 0; y < size_.height && square != 1; ++y) {
        for (std::int64_t x = 0; x < size_.width; ++x) {
            if (x > 0 && colour_at(x, y) != colour_at(x - 1, y)) square = std::gcd(square, x);
            if (y > 0 && colour_at(x, y) != colour_at(x, y - 1)) square = std::gcd(square, y);
        }
    }
    return square >= least_square && std::min(size_.width, size_.height) >= square;
}

bool Image::is_ruled() const {
    constexpr std::int64_t least_side = 8;
    if (std::min(size_.width, size_.height) < least_side) return false;
    // A line is of one colour from edge to edge, which neither of the lines beside it has.
    const auto count_lines = [](std::int64_t lines, std::int64_t length, auto colour) {
        int count = 0;
        for (std::int64_t line = 1; line + 1 < lines; ++line) {
            const std::uint32_t ink = colour(line, 0);
            std::int64_t along = 0;
            std::int64_t thin = 0;
            for (; along < length && colour(line, along) == ink; ++along)
                thin += colour(line - 1, along) != ink && colour(line + 1, along) != ink ? 1 : 0;
            // Black lines on white are live cells, as in an agar.
            count += ink != white && ink != black && along == length && 2 * thin > length ? 1 : 0;
        }
        return count;
    };
    return count_lines(size_.height, size_.width,
                       [this](auto y, auto x) { return colour_at(x, y); }) >= 2 &&
           count_lines(size_.width, size_.height,
                       [this](auto x, auto y) { return colour_at(x, y); }) >= 2;
}

std::uint32_t Image::dead_colour(const Reading& reading) const {
    const auto doubt = [&](const std::string& why) {
        if (reading.is_format_named()) return;
        throw Error(Error::Kind::content, in_file(reading.name()),
                    tr("{}; to take each pixel that is not white as a cell, give --from {}", why,
                       format_key(reading)));
    };
    if (is_magnified() || is_ruled()) doubt(tr("the image seems to have several pixels a cell"));

    const std::int64_t area = std::ssize(pixels_);
    const std::int64_t whites = std::ranges::count(pixels_, white, colour_of);
    std::vector<std::uint32_t> edge = border();
    if (whites == 0 && !reading.is_format_named()) {
        // Whatever fills more than half of a sorted list is in its middle.
        const auto middle = edge.begin() + (std::ssize(edge) / 2);
        std::ranges::nth_element(edge, middle);
        // With no white, a background is what surrounds something else.
        if (2 * std::ranges::count(edge, *middle) > std::ssize(edge) &&
            std::ranges::count(pixels_, *middle, colour_of) < area)
            return *middle;
    }
    // Still lifes and soups fill half of their box, and only the smallest patterns more.
    constexpr std::int64_t small_area = 9;
    if (area > small_area && (3 * whites < area || std::ranges::count(edge, white) == 0))
        doubt(tr("the image may have white cells on a dark ground, and would then need inverting"));
    return white;
}

Pattern Image::to_pattern(Reading& reading) const {
    const std::uint32_t dead = dead_colour(reading);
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
