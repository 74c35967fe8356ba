// Images, without libpng, giflib or libtiff.

#include "core/platform/web/browser.hpp"
#include "life/formats/image/image.hpp"

namespace damier::life {

Pattern read_png(Reading& reading) { return read_with_stb(reading, ""); }
Pattern read_gif(Reading& reading) { return read_with_stb(reading, ""); }

Pattern read_tiff(Reading& reading) {
    const auto tiff = web::ask<web::val>("openTiff", web::lent(reading.text()));
    if (tiff.isUndefined()) fail_to_decode(reading, "");
    Image image(reading, {tiff["width"].as<unsigned>(), tiff["height"].as<unsigned>()}, 2);
    const std::span pixels = image.pixels();
    if (!tiff.call<bool>("decodeInto",
                         web::lent({reinterpret_cast<char*>(pixels.data()), pixels.size_bytes()})))
        fail_to_decode(reading, "");
    return image.to_pattern(reading);
}

} // namespace damier::life
