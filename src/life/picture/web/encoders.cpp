// Pictures, without libpng or giflib.

#include "life/picture/encoders.hpp"

#include "core/translate.hpp"

#include <damier/error.hpp>

#include <stb_image_write.h>

namespace damier::life {

void write_png(const BandedPicture& picture, const Palette& palette, const ByteSink& out) {
    std::vector<Rgb> pixels;
    picture.for_each_band([&](const Raster& band) {
        for (const Ink ink : band.inks) pixels.push_back(palette[ink]);
    });
    std::string file;
    const auto append = [](void* to, void* bytes, int count) {
        static_cast<std::string*>(to)->append(static_cast<char*>(bytes), to_size(count));
    };
    if (stbi_write_png_to_func(append, &file, picture.width, picture.height, sizeof(Rgb),
                               pixels.data(), 0) == 0)
        throw std::bad_alloc();
    out(file);
}

void write_gif(int, int, const Palette&, const std::function<BandedPicture()>&, const ByteSink&) {
    throw Error(Error::Kind::unsupported, tr("the page draws a PNG or an SVG, but not a GIF"));
}

} // namespace damier::life
