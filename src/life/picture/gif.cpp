#include "core/translate.hpp"
#include "life/picture/encoders.hpp"

#include <damier/error.hpp>

#include <gif_lib.h>

#include <memory>
#include <utility>

namespace damier::life {
namespace {

class GifEncoder {
public:
    GifEncoder(const Palette& palette, const ByteSink& out)
        : palette_(palette), out_(out), gif_(EGifOpen(&bytes_, append, nullptr)) {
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

    void add(const BandedPicture& frame, int hundredths) {
        const GraphicsControlBlock control{DISPOSE_DO_NOT, false, hundredths, NO_TRANSPARENT_COLOR};
        std::array<GifByteType, 4> extension{};
        EGifGCBToExtension(&control, extension.data());
        check(EGifPutExtension(gif_.get(), GRAPHICS_EXT_FUNC_CODE, extension.size(),
                               extension.data()));
        check(EGifPutImageDesc(gif_.get(), 0, 0, frame.width, frame.height, false, nullptr));
        std::vector<GifPixelType> line(to_size(frame.width));
        frame.for_each_band([&](const Raster& band) {
            for (int y = 0; y < band.height; ++y) {
                for (int x = 0; x < band.width; ++x)
                    line[to_size(x)] = palette_.index_of(band.at(x, y));
                check(EGifPutLine(gif_.get(), line.data(), band.width));
            }
            out_(std::exchange(bytes_, {}));
        });
    }

    void finish() {
        gif_.reset(); // Writes the last byte.
        out_(bytes_);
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
    const ByteSink& out_;
    std::string bytes_; // Held here since `out_` may throw, which giflib could not pass on.
    std::unique_ptr<GifFileType, Close> gif_;
};

} // namespace

void write_gif(int frames, int frames_a_second, const Palette& palette,
               const std::function<BandedPicture()>& next_frame, const ByteSink& out) {
    GifEncoder encoder(palette, out);
    for (int index = 0; index < frames; ++index) {
        const BandedPicture frame = next_frame();
        if (index == 0) encoder.begin(frame.width, frame.height);
        encoder.add(frame, (100 + (frames_a_second / 2)) / frames_a_second);
    }
    encoder.finish();
}

} // namespace damier::life
