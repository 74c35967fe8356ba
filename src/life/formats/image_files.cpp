// GIF, BMP and TIFF, each through its library.

#include "core/byte_cursor.hpp"
#include "life/formats/formats.hpp"
#include "life/formats/image.hpp"

#include <gif_lib.h>
#include <stb_image.h>
#include <tiffio.h>

#include <cstring>
#include <memory>

namespace damier::life {
namespace {

using namespace std::string_view_literals;

bool is_gif(std::string_view bytes) {
    return bytes.starts_with("GIF87a") || bytes.starts_with("GIF89a");
}

/// Reads the first frame, where giflib's DGifSlurp() would hold every one.
class GifReader {
public:
    explicit GifReader(Reading& reading) : reading_(reading), cursor_{reading.text()} {
        gif_.reset(DGifOpen(
            &cursor_,
            [](GifFileType* gif, GifByteType* out, int count) {
                return static_cast<int>(
                    static_cast<ByteCursor*>(gif->UserData)->read(out, to_size(count)));
            },
            nullptr));
        check(gif_ ? GIF_OK : GIF_ERROR);
    }

    Pattern read() && {
        check(find_frame() ? DGifGetImageDesc(gif_.get()) : GIF_ERROR);
        const GifImageDesc& frame = gif_->Image;
        const ColorMapObject* map = frame.ColorMap != nullptr ? frame.ColorMap : gif_->SColorMap;
        check(map != nullptr && frame.Width > 0 ? GIF_OK : GIF_ERROR);
        const std::int64_t width = std::max(gif_->SWidth, frame.Left + frame.Width);
        Image image(reading_, {width, std::max(gif_->SHeight, frame.Top + frame.Height)});
        std::vector<GifPixelType> line(to_size(frame.Width));
        for (const int y : row_order(frame)) {
            check(DGifGetLine(gif_.get(), line.data(), frame.Width));
            auto pixel = image.pixels().begin() + ((frame.Top + y) * width) + frame.Left;
            for (const int index : line) {
                if (index != transparent_ && index < map->ColorCount) {
                    const GifColorType& colour = map->Colors[index];
                    *pixel = {colour.Red, colour.Green, colour.Blue};
                }
                ++pixel;
            }
        }
        if (find_frame()) reading_.warn(tr("read only the first frame of this animation"));
        return image.to_pattern(reading_);
    }

private:
    struct Closer {
        void operator()(GifFileType* gif) const { DGifCloseFile(gif, nullptr); }
    };

    void check(int status) const {
        if (status != GIF_OK) fail_to_decode(reading_, "");
    }

    bool find_frame() {
        GifRecordType record{};
        while (DGifGetRecordType(gif_.get(), &record) == GIF_OK &&
               record == EXTENSION_RECORD_TYPE) {
            int code = 0;
            GifByteType* block = nullptr;
            check(DGifGetExtension(gif_.get(), &code, &block));
            GraphicsControlBlock control{};
            if (code == GRAPHICS_EXT_FUNC_CODE && block != nullptr &&
                DGifExtensionToGCB(block[0], block + 1, &control) == GIF_OK)
                transparent_ = control.TransparentColor;
            while (block != nullptr) check(DGifGetExtensionNext(gif_.get(), &block));
        }
        return record == IMAGE_DESC_RECORD_TYPE;
    }

    static std::vector<int> row_order(const GifImageDesc& frame) {
        using Passes = std::vector<std::pair<int, int>>; // The first row, and the step.
        std::vector<int> rows;
        for (const auto& [first, step] :
             frame.Interlace ? Passes{{0, 8}, {4, 8}, {2, 4}, {1, 2}} : Passes{{0, 1}}) {
            for (int y = first; y < frame.Height; y += step) rows.push_back(y);
        }
        return rows;
    }

    Reading& reading_;
    ByteCursor cursor_;
    std::unique_ptr<GifFileType, Closer> gif_;
    int transparent_ = NO_TRANSPARENT_COLOR;
};

Pattern read_gif(Reading& reading) { return GifReader(reading).read(); }

/// Two letters could start a title, so its four reserved bytes count too.
bool is_bmp(std::string_view bytes) {
    return bytes.starts_with("BM") && bytes.size() > 10 && bytes.substr(6, 4) == "\0\0\0\0"sv;
}

Pattern read_bmp(Reading& reading) {
    const std::string_view bytes = reading.text();
    // stb would fill what is missing with black, which is alive.
    std::uint32_t declared_size = 0;
    std::memcpy(&declared_size, bytes.data() + 2, sizeof declared_size);
    if (declared_size > bytes.size() || !std::in_range<int>(bytes.size()))
        fail_to_decode(reading, "");

    const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
    const auto length = static_cast<int>(bytes.size());
    int width = 0;
    int height = 0;
    int channels = 0;
    if (stbi_info_from_memory(data, length, &width, &height, &channels) == 0)
        fail_to_decode(reading, tr("it is a compressed or damaged BMP"));
    // The height is negative if the rows run downward.
    Image image(reading, {width, std::abs(std::int64_t{height})}, 1);
    const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> pixels(
        stbi_load_from_memory(data, length, &width, &height, &channels, STBI_rgb_alpha),
        stbi_image_free);
    if (!pixels || std::int64_t{width} * height != std::ssize(image.pixels()))
        fail_to_decode(reading, "");
    std::memcpy(std::as_writable_bytes(image.pixels()).data(), pixels.get(),
                image.pixels().size_bytes());
    return image.to_pattern(reading);
}

bool is_tiff(std::string_view bytes) {
    return bytes.starts_with("II*\0"sv) || bytes.starts_with("MM\0*"sv);
}

TIFF* open_tiff(ByteCursor& cursor, std::uint64_t memory) {
    const std::unique_ptr<TIFFOpenOptions, decltype(&TIFFOpenOptionsFree)> options(
        TIFFOpenOptionsAlloc(), TIFFOpenOptionsFree);
    // Otherwise libtiff prints its messages.
    const auto ignore = [](TIFF*, void*, const char*, const char*, va_list) { return 1; };
    TIFFOpenOptionsSetErrorHandlerExtR(options.get(), ignore, nullptr);
    TIFFOpenOptionsSetWarningHandlerExtR(options.get(), ignore, nullptr);
    TIFFOpenOptionsSetMaxSingleMemAlloc(options.get(), static_cast<tmsize_t>(memory));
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
    return TIFFClientOpenExt(
        "", "rm", &cursor, read, write, seek, [](thandle_t) { return 0; }, size, nullptr, nullptr,
        options.get());
}

Pattern read_tiff(Reading& reading) {
    ByteCursor cursor{reading.text()};
    const std::unique_ptr<TIFF, decltype(&TIFFClose)> tiff(open_tiff(cursor, reading.memory()),
                                                           TIFFClose);
    if (!tiff) fail_to_decode(reading, "");
    std::uint32_t width = 0;
    std::uint32_t height = 0;
    TIFFGetField(tiff.get(), TIFFTAG_IMAGEWIDTH, &width);
    TIFFGetField(tiff.get(), TIFFTAG_IMAGELENGTH, &height);
    Image image(reading, {width, height}, 2);
    // Each has red in its lowest byte, as a pixel has on a little-endian processor.
    std::vector<std::uint32_t> words(image.pixels().size());
    if (TIFFReadRGBAImageOriented(tiff.get(), width, height, words.data(), ORIENTATION_TOPLEFT,
                                  1) == 0)
        fail_to_decode(reading, "");
    std::ranges::transform(words, image.pixels().begin(),
                           std::bit_cast<Image::Pixel, std::uint32_t>);
    return image.to_pattern(reading);
}

} // namespace

constinit const FileFormat gif_format{.key = "gif",
                                      .title = "GIF",
                                      .extensions = "gif",
                                      .is_binary = true,
                                      .has_signature = is_gif,
                                      .read = read_gif};
constinit const FileFormat bmp_format{.key = "bmp",
                                      .title = "BMP",
                                      .extensions = "bmp",
                                      .is_binary = true,
                                      .has_signature = is_bmp,
                                      .read = read_bmp};
constinit const FileFormat tiff_format{.key = "tiff",
                                       .title = "TIFF",
                                       .extensions = "tif tiff",
                                       .is_binary = true,
                                       .has_signature = is_tiff,
                                       .read = read_tiff};

} // namespace damier::life
