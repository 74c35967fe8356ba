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
        if (colours.size() < 256) unchanged_ = static_cast<int>(colours.size());
        colours.resize(std::bit_ceil(std::min<std::size_t>(256, colours.size() + 1)));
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
        // Comparing frames takes two of them in memory.
        constexpr std::int64_t most_compared_pixels = 1 << 23;
        if (std::int64_t{frame.width} * frame.height <= most_compared_pixels)
            return add_changes(frame, hundredths);
        begin_frame({0, 0, frame.width, frame.height}, hundredths, NO_TRANSPARENT_COLOR);
        frame.for_each_band([&](const Raster& band) {
            Pixels pixels;
            append_pixels(band, pixels);
            for (int y = 0; y < band.height; ++y)
                put_line(&pixels[to_size(std::int64_t{y} * band.width)], band.width);
        });
    }

    void finish() {
        gif_.reset(); // Writes the last byte.
        out_(bytes_);
    }

private:
    using Pixels = std::vector<GifPixelType>;

    void append_pixels(const Raster& band, Pixels& pixels) const {
        std::ranges::transform(band.inks, std::back_inserter(pixels),
                               [&](Ink ink) { return palette_.index_of(ink); });
    }

    /// Writes only the box around what changed since the last frame, with unchanged pixels clear.
    void add_changes(const BandedPicture& frame, int hundredths) {
        Pixels pixels;
        frame.for_each_band([&](const Raster& band) { append_pixels(band, pixels); });
        const Pixels last = std::exchange(last_, pixels);
        Rect box = last.empty() ? Rect{0, 0, frame.width, frame.height} : Rect{};
        for (std::size_t at = 0; at < last.size(); ++at) {
            const auto [y, x] = std::div(static_cast<int>(at), frame.width);
            if (pixels[at] != last[at]) {
                box = enclosing(box, {x, y, 1, 1});
            } else if (unchanged_ != NO_TRANSPARENT_COLOR) {
                pixels[at] = static_cast<GifPixelType>(unchanged_);
            }
        }
        if (box.empty()) box = {0, 0, 1, 1};
        begin_frame(box, hundredths, last.empty() ? NO_TRANSPARENT_COLOR : unchanged_);
        for (std::int64_t y = box.y; y < box.bottom(); ++y)
            put_line(&pixels[to_size((y * frame.width) + box.x)], static_cast<int>(box.width));
    }

    void begin_frame(Rect box, int hundredths, int transparent) {
        const GraphicsControlBlock control{DISPOSE_DO_NOT, false, hundredths, transparent};
        std::array<GifByteType, 4> extension{};
        EGifGCBToExtension(&control, extension.data());
        check(EGifPutExtension(gif_.get(), GRAPHICS_EXT_FUNC_CODE, extension.size(),
                               extension.data()));
        check(EGifPutImageDesc(gif_.get(), static_cast<int>(box.x), static_cast<int>(box.y),
                               static_cast<int>(box.width), static_cast<int>(box.height), false,
                               nullptr));
    }

    void put_line(GifPixelType* pixels, int count) {
        check(EGifPutLine(gif_.get(), pixels, count));
        if (bytes_.size() < (1 << 16)) return;
        out_(bytes_);
        bytes_.clear();
    }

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
    int unchanged_ = NO_TRANSPARENT_COLOR; // A spare index, if the palette leaves one.
    Pixels last_;
    std::string bytes_; // A buffer, since `out_` may throw and giflib could not pass that on.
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
