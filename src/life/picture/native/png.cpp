#include "core/translate.hpp"
#include "life/picture/encoders.hpp"

#include <damier/error.hpp>

#include <png.h>

#include <utility>

namespace damier::life {
namespace {

class PngEncoder {
public:
    PngEncoder()
        : png_(png_create_write_struct(PNG_LIBPNG_VER_STRING, &cause_, fail, nullptr)),
          info_(png_create_info_struct(png_)) {
        png_set_write_fn(png_, &bytes_, append, [](png_structp) {});
    }
    PngEncoder(const PngEncoder&) = delete;
    PngEncoder& operator=(const PngEncoder&) = delete;
    ~PngEncoder() { png_destroy_write_struct(&png_, &info_); }

    /// Returns the bytes that libpng wrote during `calls`. Those must own nothing that needs a
    /// destructor, since a failure leaves them by longjmp.
    template <class Calls> std::string run(Calls calls) {
        if (info_ == nullptr) throw std::bad_alloc();
        if (setjmp(png_jmpbuf(png_)) != 0) throw Error(tr("cannot make the PNG: {}", cause_));
        calls(png_, info_);
        return std::exchange(bytes_, {});
    }

private:
    static void fail(png_structp png, png_const_charp cause) {
        *static_cast<std::string*>(png_get_error_ptr(png)) = cause;
        png_longjmp(png, 1);
    }

    static void append(png_structp png, png_bytep data, std::size_t size) {
        static_cast<std::string*>(png_get_io_ptr(png))->append(data, data + size);
    }

    std::string cause_;
    std::string bytes_;
    png_structp png_;
    png_infop info_;
};

} // namespace

void write_png(const BandedPicture& picture, const Palette& palette, const ByteSink& out) {
    std::vector<png_color> colours;
    for (const auto [red, green, blue] : palette.colours()) colours.push_back({red, green, blue});
    const int bits = colours.size() <= 4 ? 2 : colours.size() <= 16 ? 4 : 8;

    PngEncoder encoder;
    out(encoder.run([&](png_structp png, png_infop info) {
        png_set_IHDR(png, info, static_cast<png_uint_32>(picture.width),
                     static_cast<png_uint_32>(picture.height), bits, PNG_COLOR_TYPE_PALETTE,
                     PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
        png_set_PLTE(png, info, colours.data(), static_cast<int>(colours.size()));
        png_set_sRGB(png, info, PNG_sRGB_INTENT_PERCEPTUAL);
        png_write_info(png, info);
        png_set_packing(png);
    }));
    std::vector<png_byte> line(to_size(picture.width));
    picture.for_each_band([&](const Raster& band) {
        out(encoder.run([&](png_structp png, png_infop) {
            for (int y = 0; y < band.height; ++y) {
                for (int x = 0; x < band.width; ++x)
                    line[to_size(x)] = palette.index_of(band.at(x, y));
                png_write_row(png, line.data());
            }
        }));
    });
    out(encoder.run(png_write_end));
}

} // namespace damier::life
