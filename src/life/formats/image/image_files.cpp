// How the formats of images are known, and BMP. PNG, GIF and TIFF each have a library and a file.

#include "life/formats/formats.hpp"
#include "life/formats/image/image.hpp"

#include <stb_image.h>

#include <cstring>
#include <memory>

namespace damier::life {
namespace {

using namespace std::string_view_literals;

bool is_png(std::string_view bytes) { return bytes.starts_with("\x89PNG"); }

bool is_gif(std::string_view bytes) {
    return bytes.starts_with("GIF87a") || bytes.starts_with("GIF89a");
}

bool is_tiff(std::string_view bytes) {
    return bytes.starts_with("II*\0"sv) || bytes.starts_with("MM\0*"sv);
}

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
    return read_with_stb(reading, tr("it is a compressed or damaged BMP"));
}

} // namespace

Pattern read_with_stb(Reading& reading, std::string_view why_not) {
    const std::string_view bytes = reading.text();
    const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
    const auto length = static_cast<int>(bytes.size());
    int width = 0;
    int height = 0;
    int channels = 0;
    if (stbi_info_from_memory(data, length, &width, &height, &channels) == 0)
        fail_to_decode(reading, why_not);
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

constinit const FileFormat png_format{.key = "png",
                                      .title = "PNG",
                                      .extensions = "png",
                                      .is_binary = true,
                                      .has_signature = is_png,
                                      .read = read_png};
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
