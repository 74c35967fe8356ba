#include "life/formats/formats.hpp"

#include <array>

namespace damier::life {

std::span<const FileFormat* const> file_formats() {
    // Where two readers agree on the cells, or are equally close to a damaged text, the first
    // counts.
    static constexpr std::array table{
        &checkpoint_format, &png_format,         &gif_format,          &bmp_format,
        &tiff_format,       &raw_netpbm_format,  &plain_netpbm_format, &svg_format,
        &macrocell_format,  &rule_file_format,   &mcell_format,        &life106_format,
        &life105_format,    &apgcode_format,     &board_format,        &grid_format,
        &matrix_format,     &coordinates_format, &plaintext_format,    &text_picture_format,
        &rle_format,        &dblife_format};
    return table;
}

std::vector<const FileFormat*> writable_formats() {
    std::vector<const FileFormat*> writable;
    for (const FileFormat* format : file_formats()) {
        if (format->write != nullptr) writable.push_back(format);
    }
    std::ranges::sort(writable, {}, [](const FileFormat* format) {
        return std::pair(format != &rle_format, format->extension());
    });
    return writable;
}

std::vector<std::string> writable_extensions(std::string_view prefix) {
    std::vector<std::string> extensions;
    for (const FileFormat* format : writable_formats())
        extensions.push_back(std::string(prefix).append(format->extension()));
    return extensions;
}

} // namespace damier::life
