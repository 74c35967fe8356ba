// PNG, through libpng's full interface. Its simplified one garbles interlaced images of 16 bits.

#include "life/formats/image/image.hpp"

#include <png.h>

namespace damier::life {
namespace {

class PngReader {
public:
    explicit PngReader(Reading& reading)
        : reading_(reading), unread_(reading.text()),
          png_(png_create_read_struct(PNG_LIBPNG_VER_STRING, &cause_, fail,
                                      [](png_structp, png_const_charp) {})),
          info_(png_create_info_struct(png_)) {
        png_set_read_fn(png_, &unread_, take);
    }
    PngReader(const PngReader&) = delete;
    PngReader& operator=(const PngReader&) = delete;
    ~PngReader() { png_destroy_read_struct(&png_, &info_, nullptr); }

    Pattern read() && {
        if (info_ == nullptr) throw std::bad_alloc();
        guarded([&] {
            png_read_info(png_, info_);
            png_set_expand(png_);
            png_set_scale_16(png_);
            png_set_gray_to_rgb(png_);
            png_set_add_alpha(png_, 0xFF, PNG_FILLER_AFTER);
        });
        const std::size_t width = png_get_image_width(png_, info_);
        const std::size_t height = png_get_image_height(png_, info_);
        Image image(reading_,
                    {static_cast<std::int64_t>(width), static_cast<std::int64_t>(height)});
        std::vector<png_bytep> rows(height);
        for (std::size_t y = 0; y < height; ++y)
            rows[y] = reinterpret_cast<png_bytep>(&image.pixels()[y * width]);
        guarded([&] { png_read_image(png_, rows.data()); });
        return image.to_pattern(reading_);
    }

private:
    /// `calls` must own nothing with a destructor, since libpng leaves it by longjmp on a failure.
    template <class Calls> void guarded(Calls calls) {
        if (setjmp(png_jmpbuf(png_)) != 0) fail_to_decode(reading_, cause_);
        calls();
    }

    static void fail(png_structp png, png_const_charp cause) {
        *static_cast<std::string*>(png_get_error_ptr(png)) = cause;
        png_longjmp(png, 1);
    }

    static void take(png_structp png, png_bytep out, std::size_t count) {
        auto& unread = *static_cast<std::string_view*>(png_get_io_ptr(png));
        if (count > unread.size()) png_error(png, "");
        unread.remove_prefix(unread.copy(reinterpret_cast<char*>(out), count));
    }

    Reading& reading_;
    std::string_view unread_;
    std::string cause_;
    png_structp png_;
    png_infop info_;
};

} // namespace

Pattern read_png(Reading& reading) { return PngReader(reading).read(); }

} // namespace damier::life
