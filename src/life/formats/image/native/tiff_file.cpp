#include "core/byte_cursor.hpp"
#include "core/platform/shared_library.hpp"
#include "life/formats/image/image.hpp"

#include <tiffio.h>

#include <memory>

namespace damier::life {
namespace {

/// libtiff brings seven more libraries, one of them under the GPL. So it is no part of the wheel,
/// and is loaded only to read a TIFF.
const SharedLibrary& libtiff() {
    try {
        static const SharedLibrary library("libtiff.so.6");
        return library;
    } catch (const Error& cause) {
        throw Error(Error::Kind::unsupported,
                    tr("reading a TIFF needs libtiff (Debian's libtiff6): {}", cause.what()));
    }
}

#define LIBTIFF(name) libtiff().function<decltype(name)>(#name)

TIFF* open_tiff(ByteCursor& cursor, std::uint64_t memory) {
    const std::unique_ptr<TIFFOpenOptions, decltype(&TIFFOpenOptionsFree)> options(
        LIBTIFF(TIFFOpenOptionsAlloc)(), LIBTIFF(TIFFOpenOptionsFree));
    // Otherwise libtiff prints its messages.
    const auto ignore = [](TIFF*, void*, const char*, const char*, va_list) { return 1; };
    LIBTIFF(TIFFOpenOptionsSetErrorHandlerExtR)(options.get(), ignore, nullptr);
    LIBTIFF(TIFFOpenOptionsSetWarningHandlerExtR)(options.get(), ignore, nullptr);
    LIBTIFF(TIFFOpenOptionsSetMaxSingleMemAlloc)(options.get(), static_cast<tmsize_t>(memory));
    const auto read = [](thandle_t file, void* out, tmsize_t count) {
        return static_cast<tmsize_t>(static_cast<ByteCursor*>(file)->read(out, to_size(count)));
    };
    const auto seek = [](thandle_t file, toff_t offset, int whence) -> toff_t {
        auto& [bytes, position] = *static_cast<ByteCursor*>(file);
        return position = offset + (whence == SEEK_SET   ? 0
                                    : whence == SEEK_CUR ? position
                                                         : bytes.size());
    };
    const auto size = [](thandle_t file) -> toff_t {
        return static_cast<ByteCursor*>(file)->bytes.size();
    };
    const auto write = [](thandle_t, void*, tmsize_t) -> tmsize_t { return -1; };
    return LIBTIFF(TIFFClientOpenExt)(
        "", "rm", &cursor, read, write, seek, [](thandle_t) { return 0; }, size, nullptr, nullptr,
        options.get());
}

} // namespace

Pattern read_tiff(Reading& reading) {
    ByteCursor cursor{reading.text()};
    const std::unique_ptr<TIFF, decltype(&TIFFClose)> tiff(open_tiff(cursor, reading.memory()),
                                                           LIBTIFF(TIFFClose));
    if (!tiff) fail_to_decode(reading, "");
    std::uint32_t width = 0;
    std::uint32_t height = 0;
    LIBTIFF(TIFFGetField)(tiff.get(), TIFFTAG_IMAGEWIDTH, &width);
    LIBTIFF(TIFFGetField)(tiff.get(), TIFFTAG_IMAGELENGTH, &height);
    Image image(reading, {width, height}, 2);
    // Each word has red in its lowest byte, as a Pixel has on a little-endian processor.
    std::vector<std::uint32_t> words(image.pixels().size());
    if (LIBTIFF(TIFFReadRGBAImageOriented)(tiff.get(), width, height, words.data(),
                                           ORIENTATION_TOPLEFT, 1) == 0)
        fail_to_decode(reading, "");
    std::ranges::transform(words, image.pixels().begin(),
                           std::bit_cast<Image::Pixel, std::uint32_t>);
    return image.to_pattern(reading);
}

} // namespace damier::life
