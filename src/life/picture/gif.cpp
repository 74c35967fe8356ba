#include "core/translate.hpp"
#include "life/picture/encoders.hpp"

#include <damier/error.hpp>

#include <gif_lib.h>

#include <memory>

namespace damier::life {
namespace {

class GifEncoder {
public:
    explicit GifEncoder(const Palette& palette)
        : palette_(palette), gif_(EGifOpen(&bytes_, append, nullptr)) {
        if (!gif_) throw std::bad_alloc();
        EGifSetGifVersion(gif_.get(), true);
    }

    void begin(int width, int height) {
        std::vector<GifColorType> colours;
        for (const auto [red, green, blue] : palette_.colours())
            colours.push_back({red, green, blue});
        colours.resize(std::bit_ceil(colours.size()));
        const ColorMapObject map{static_cast<int>(colours.size()), std::countr_zero(colours.size()),
                                 false, colours.data()};
        check(EGifPutScreenDesc(gif_.get(), width, height, 8, dead_ink, &map));

        constexpr std::string_view loop_extension = "NETSCAPE2.0";
        constexpr std::array<GifByteType, 3> for_ever{1, 0, 0};
        check(EGifPutExtensionLeader(gif_.get(), APPLICATION_EXT_FUNC_CODE));
        check(EGifPutExtensionBlock(gif_.get(), loop_extension.size(), loop_extension.data()));
        check(EGifPutExtensionBlock(gif_.get(), for_ever.size(), for_ever.data()));
        check(EGifPutExtensionTrailer(gif_.get()));
    }

    void add(const Raster& frame, int hundredths) {
        const GraphicsControlBlock control{DISPOSE_DO_NOT, false, hundredths, NO_TRANSPARENT_COLOR};
        std::array<GifByteType, 4> extension{};
        EGifGCBToExtension(&control, extension.data());
        check(EGifPutExtension(gif_.get(), GRAPHICS_EXT_FUNC_CODE, extension.size(),
                               extension.data()));
        check(EGifPutImageDesc(gif_.get(), 0, 0, frame.width, frame.height, false, nullptr));
        std::vector<GifPixelType> line(to_size(frame.width));
        for (int y = 0; y < frame.height; ++y) {
            for (int x = 0; x < frame.width; ++x)
                line[to_size(x)] = palette_.index_of(frame.at(x, y));
            check(EGifPutLine(gif_.get(), line.data(), frame.width));
        }
    }

    std::string finish() && {
        gif_.reset(); // Writes the last byte.
        return std::move(bytes_);
    }

private:
    struct Close {
        void operator()(GifFileType* gif) const { EGifCloseFile(gif, nullptr); }
    };

    static int append(GifFileType* gif, const GifByteType* data, int size) {
        static_cast<std::string*>(gif->UserData)->append(data, data + size);
        return size;
    }

    void check(int result) const {
        if (result == GIF_OK) return;
        const char* cause = GifErrorString(gif_->Error);
        throw Error(tr("cannot make the GIF: {}", cause != nullptr ? cause : tr("no cause given")));
    }

    const Palette& palette_;
    std::string bytes_;
    std::unique_ptr<GifFileType, Close> gif_;
};

} // namespace

std::string encode_gif(int frames, int frames_a_second, const Palette& palette,
                       const std::function<Raster()>& next_frame) {
    GifEncoder encoder(palette);
    for (int index = 0; index < frames; ++index) {
        const Raster frame = next_frame();
        if (index == 0) encoder.begin(frame.width, frame.height);
        encoder.add(frame, (100 + (frames_a_second / 2)) / frames_a_second);
    }
    return std::move(encoder).finish();
}

} // namespace damier::life
