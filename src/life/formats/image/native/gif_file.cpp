#include "core/byte_cursor.hpp"
#include "life/formats/image/image.hpp"

#include <gif_lib.h>

#include <memory>

namespace damier::life {
namespace {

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

} // namespace

Pattern read_gif(Reading& reading) { return GifReader(reading).read(); }

} // namespace damier::life
