#include "life/formats/load.hpp"

#include "core/files.hpp"
#include "core/gzip.hpp"
#include "core/machine.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"
#include "life/formats/built_in.hpp"
#include "life/formats/checkpoint.hpp"
#include "life/formats/detection.hpp"
#include "life/formats/formats.hpp"

#include <damier/error.hpp>

#include <fmt/core.h>

namespace damier {
namespace life {
namespace {

/// The text is held whole, and a small limit meant for the cells should not refuse it.
std::uint64_t text_limit(const ReadOptions& options) {
    return std::max(options.memory, memory_limit(0) / 2);
}

Pattern parse_bytes(std::string_view bytes, std::string_view name, const ReadOptions& options,
                    const Share& share) {
    std::string unpacked;
    if (is_gzip(bytes)) bytes = unpacked = gunzip(bytes, name, text_limit(options));
    const bool binary = is_checkpoint(bytes);
    if (!binary && needs_decoding(bytes)) bytes = unpacked = decode_text(std::string(bytes));
    if (!binary && bytes.ends_with('\x1A'))
        bytes.remove_suffix(1); // How DOS marked the end of a file.
    Reading reading(SourceText(name, bytes), options, share);
    try {
        return (binary ? read_checkpoint : detect(reading))(reading);
    } catch (const MemoryError& error) {
        throw MemoryError(fmt::format("{}: {}", printable(name), error.what()));
    }
}

} // namespace

Pattern open_source(const std::string& source, const ReadOptions& options, const Share& share) {
    if (source == "-") {
        return parse_pattern(File::standard_input().read_all(text_limit(options)), options,
                             "standard input");
    }
    std::error_code error;
    const auto status = std::filesystem::status(source, error);
    if (!is_regular_file(status)) {
        for (const BuiltIn& built_in : built_in_patterns()) {
            if (built_in.name == to_lower(source))
                return parse_pattern(built_in.text, options, source);
        }
        if (is_apgcode(source) && source.find('.') == std::string::npos)
            return parse_pattern(source, options, source);
    }
    if (status.type() == std::filesystem::file_type::not_found &&
        source.find_first_of("./") == std::string::npos) {
        throw Error(fmt::format("{}: no such file or built-in pattern; see damier life patterns",
                                printable(source)));
    }
    if (share && is_regular_file(status))
        return parse_bytes(MappedFile(source).bytes(), source, options, share);
    return load_pattern(source, options);
}

} // namespace life

Pattern parse_pattern(std::string_view bytes, const ReadOptions& options, std::string_view name) {
    return life::parse_bytes(bytes, name, options, {});
}

Pattern load_pattern(const std::filesystem::path& path, const ReadOptions& options) {
    return parse_pattern(read_file(path, life::text_limit(options)), options, path.native());
}

} // namespace damier
