#include "core/translate.hpp"
#include "life/picture/encoders.hpp"

#include <damier/error.hpp>

#include <png.h>

namespace damier::life {

std::string encode_png(const Raster& raster, const Palette& palette) {
    std::vector<std::uint8_t> indices(raster.inks.size());
    std::ranges::transform(raster.inks, indices.begin(),
                           [&](Ink ink) { return palette.index_of(ink); });
    png_image image{};
    image.version = PNG_IMAGE_VERSION;
    image.width = static_cast<png_uint_32>(raster.width);
    image.height = static_cast<png_uint_32>(raster.height);
    image.format = PNG_FORMAT_RGB_COLORMAP;
    image.colormap_entries = static_cast<png_uint_32>(palette.colours().size());

    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    std::string bytes(size, '\0');
    static_assert(sizeof(Rgb) == 3, "the colours are libpng's colour map as they stand");
    if (png_image_write_to_memory(&image, bytes.data(), &size, 0, indices.data(), 0,
                                  palette.colours().data()) == 0)
        throw Error(tr("cannot make the PNG: {}", image.message));
    bytes.resize(size);
    return bytes;
}

} // namespace damier::life
