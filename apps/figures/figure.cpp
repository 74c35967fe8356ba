#include "figures/figure.hpp"

#include "core/translate.hpp"
#include "life/picture/render.hpp"

#include <damier/error.hpp>

namespace damier::figures {

Inscription fitted(Spot centre, double height, double room, Rgb colour, std::string text) {
    const double tallest = room / (character_pitch * static_cast<double>(text.size()));
    return {centre, std::min(height, tallest), colour, std::move(text)};
}

void save(const Figure& figure, life::PictureFormat format, Storage& storage,
          const std::string& path) {
    // A PNG is painted whole, at three bytes a pixel.
    constexpr std::int64_t most_pixels = 1 << 25;
    if (std::max(figure.width, figure.height) > life::longest_picture_side ||
        std::int64_t{figure.width} * figure.height > most_pixels)
        throw Error(tr("a figure of {}x{} pixels is too large; give a smaller --cell", figure.width,
                       figure.height));
    const std::string bytes = format == life::PictureFormat::svg ? as_svg(figure) : as_png(figure);
    storage.write(path, [&](const ByteSink& out) {
        life::NoteWriter noted(format, out);
        noted.write(bytes);
        noted.finish("");
    });
}

} // namespace damier::figures
