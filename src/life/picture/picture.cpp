#include <damier/picture.hpp>

#include "core/geometry.hpp"
#include "core/platform/disk.hpp"
#include "core/translate.hpp"
#include "life/picture/render.hpp"

#include <damier/error.hpp>

namespace damier {
namespace {

life::RenderOptions checked(life::PictureFormat format, const PictureOptions& options) {
    const auto check = [](std::string_view name, std::optional<int> value, int least, int most) {
        if (value && (*value < least || *value > most))
            throw Error(tr("{} is from {} to {}", name, with_commas(least), with_commas(most)));
    };
    check("cell", options.cell, 1, 1024);
    check("pixels", options.pixels, 2, life::longest_picture_side);
    check("frames", options.frames, 1, 100'000);
    check("frames_a_second", options.frames_a_second, 1, 50);
    if (options.step < 1) throw Error(tr("{} is at least 1", "step"));
    if (options.region) check_area(*options.region);
    if (options.region && options.region->empty()) throw Error(tr("a region is at least 1x1"));
    return {.format = format,
            .theme = theme_named(options.theme),
            .cell = options.cell,
            .pixels = options.pixels,
            .region = options.region,
            .frames = options.frames,
            .step = options.step,
            .frames_a_second = options.frames_a_second,
            .monitor = options.monitor};
}

} // namespace

std::string picture_of(const Pattern& pattern, std::string_view format,
                       const PictureOptions& options) {
    std::string bytes;
    const auto chosen = life::picture_format_for("picture." + std::string(format));
    const bool is_whole = life::render(pattern, checked(chosen, options),
                                       [&](std::string_view more) { bytes += more; });
    return is_whole ? bytes : "";
}

bool save_picture(const Pattern& pattern, const std::filesystem::path& path,
                  const PictureOptions& options) {
    return life::render(pattern, checked(life::picture_format_for(path), options), disk(), path);
}

} // namespace damier
