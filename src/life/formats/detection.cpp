#include "life/formats/detection.hpp"

#include "core/translate.hpp"
#include "core/zip.hpp"

namespace damier::life {
namespace {

using FormatTest = bool (*FileFormat::*)(std::string_view);

const FileFormat* first_format(FormatTest test, bool binary, std::string_view text) {
    const auto found = std::ranges::find_if(file_formats(), [&](const FileFormat* format) {
        return format->is_binary == binary && format->*test != nullptr && (format->*test)(text);
    });
    return found != file_formats().end() ? *found : nullptr;
}

} // namespace

const FileFormat* binary_format_of(std::string_view bytes) {
    return first_format(&FileFormat::has_signature, true, bytes);
}

const FileFormat* format_by_signature(std::string_view text) {
    return first_format(&FileFormat::has_signature, false, text);
}

const FileFormat* format_by_look(std::string_view text) {
    return first_format(&FileFormat::has_look, false, text);
}

const FileFormat& detect(const Reading& reading) {
    const std::string_view text = trim(reading.text());
    if (text.empty()) reading.fail(text, tr("the file is empty"));
    if (const FileFormat* format = format_by_signature(text)) return *format;
    if (const FileFormat* format = format_by_look(text)) return *format;
    if (is_zip(text))
        reading.fail(text, tr("this is a zip archive inside another; unpack it first"));
    reading.fail(text,
                 tr("this is not a pattern in any format that damier reads: it starts with {}",
                    quote(first_line(text))));
}

} // namespace damier::life
