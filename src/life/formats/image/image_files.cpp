// How the formats of images are known, and BMP. PNG, GIF and TIFF each have a library and a file.

#include "life/formats/formats.hpp"
#include "life/formats/image/image.hpp"
#include "life/formats/image/picture_note.hpp"

#include <stb_image.h>

#include <cmath>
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

template <PictureFormat file, Pattern (*read_pixels)(Reading&)>
Pattern read_noted(Reading& reading) {
    auto noted = read_note(reading, file);
    return noted ? std::move(*noted) : read_pixels(reading);
}

/// The absolute value of the field at `offset`, or zero if the file ends before it.
template <class Field> double field_at(std::string_view bytes, std::size_t offset) {
    Field field = 0;
    if (offset + sizeof field <= bytes.size())
        std::memcpy(&field, bytes.data() + offset, sizeof field);
    return std::abs(static_cast<double>(field));
}

/// Where the last row of an uncompressed BMP ends, without its padding.
double end_of_pixels(std::string_view bytes) {
    const bool has_short_header = field_at<std::uint32_t>(bytes, 14) == 12;
    const auto side = has_short_header ? field_at<std::uint16_t> : field_at<std::int32_t>;
    const double row_bits =
        side(bytes, 18) * field_at<std::uint16_t>(bytes, has_short_header ? 24 : 28);
    const double height = side(bytes, has_short_header ? 20 : 22);
    return field_at<std::uint32_t>(bytes, 10) + ((height - 1) * 4 * std::ceil(row_bits / 32)) +
           std::ceil(row_bits / 8);
}

Pattern read_bmp(Reading& reading) {
    const std::string_view bytes = reading.text();
    const double compression = field_at<std::uint32_t>(bytes, 30);
    const bool is_compressed =
        field_at<std::uint32_t>(bytes, 14) > 12 && (compression == 1 || compression == 2);
    // stb would fill what is missing with black, which is alive.
    if ((!is_compressed && end_of_pixels(bytes) > static_cast<double>(bytes.size())) ||
        !std::in_range<int>(bytes.size()))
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
                                      .read = read_noted<PictureFormat::png, read_png>};
constinit const FileFormat gif_format{.key = "gif",
                                      .title = "GIF",
                                      .extensions = "gif",
                                      .is_binary = true,
                                      .has_signature = is_gif,
                                      .read = read_noted<PictureFormat::gif, read_gif>};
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
