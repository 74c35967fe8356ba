#include "core/geometry.hpp"
#include "core/translate.hpp"
#include "figures/figure.hpp"
#include "figures/glyphs.hpp"

#include <damier/error.hpp>

#include <png.h>

namespace damier::figures {
namespace {

double distance_to_segment(Spot point, Spot from, Spot to) {
    const Spot along{to.x - from.x, to.y - from.y};
    const Spot toward{point.x - from.x, point.y - from.y};
    const double length_squared = std::max(1e-9, (along.x * along.x) + (along.y * along.y));
    const double share =
        std::clamp(((toward.x * along.x) + (toward.y * along.y)) / length_squared, 0.0, 1.0);
    const Spot away{toward.x - (share * along.x), toward.y - (share * along.y)};
    return std::sqrt((away.x * away.x) + (away.y * away.y));
}

class FigurePainter {
public:
    explicit FigurePainter(const Figure& figure)
        : page_{0, 0, figure.width, figure.height},
          pixels_(to_size(page_.width * page_.height), figure.background) {}

    void operator()(const Patch& patch) {
        const Rect area = intersection(page_, {patch.x, patch.y, patch.width, patch.height});
        for (std::int64_t y = area.y; y < area.bottom(); ++y)
            std::fill_n(&pixel(area.x, y), area.width, patch.colour);
    }

    /// A pixel takes as much of the colour as the pen covers of it, which smooths the edges.
    void operator()(const PenStroke& stroke) {
        Rect reach;
        for (const auto [x, y] : stroke.points)
            reach = enclosing(reach, {std::lround(x), std::lround(y), 1, 1});
        const Rect area = intersection(page_, inflated(reach, std::lround(stroke.width) + 1));
        for (std::int64_t y = area.y; y < area.bottom(); ++y) {
            for (std::int64_t x = area.x; x < area.right(); ++x) {
                const Spot centre{static_cast<double>(x) + 0.5, static_cast<double>(y) + 0.5};
                double nearest = stroke.width + 1;
                for (std::size_t end = 1; end < stroke.points.size(); ++end)
                    nearest = std::min(nearest, distance_to_segment(centre, stroke.points[end - 1],
                                                                    stroke.points[end]));
                if (const double cover = ((stroke.width + 1) / 2) - nearest; cover > 0)
                    pixel(x, y) = blend(pixel(x, y), stroke.colour, std::min(cover, 1.0));
            }
        }
    }

    void operator()(const Inscription& words) {
        for (const PenStroke& stroke : strokes_of(words)) (*this)(stroke);
    }

    [[nodiscard]] const std::vector<Rgb>& pixels() const { return pixels_; }

private:
    Rgb& pixel(std::int64_t x, std::int64_t y) { return pixels_[to_size((y * page_.width) + x)]; }

    Rect page_;
    std::vector<Rgb> pixels_;
};

} // namespace

std::string as_png(const Figure& figure) {
    FigurePainter painter(figure);
    for (const auto& shape : figure.shapes) std::visit(painter, shape);

    png_image image{};
    image.version = PNG_IMAGE_VERSION;
    image.width = static_cast<png_uint_32>(figure.width);
    image.height = static_cast<png_uint_32>(figure.height);
    image.format = PNG_FORMAT_RGB;
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    std::string bytes(size, '\0');
    if (png_image_write_to_memory(&image, bytes.data(), &size, 0, painter.pixels().data(), 0,
                                  nullptr) == 0)
        throw Error(tr("cannot make the PNG: {}", std::string(image.message)));
    bytes.resize(size);
    return bytes;
}

} // namespace damier::figures
