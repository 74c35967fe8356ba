#include "life/formats/load.hpp"

#include "core/files.hpp"
#include "core/gzip.hpp"
#include "core/machine.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"
#include "life/formats/built_in.hpp"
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

} // namespace

Pattern open_source(const std::string& source, const ReadOptions& options) {
    if (source == "-") {
        return parse_pattern(File::standard_input().read_all(text_limit(options)), options,
                             "standard input");
    }
    std::error_code error;
    const auto status = std::filesystem::status(source, error);
    if (!is_regular_file(status)) {
        for (const BuiltIn& built_in : built_in_patterns()) {
            if (built_in.name == to_lower(source))
                return parse_pattern(std::string(built_in.text), options, source);
        }
        if (is_apgcode(source) && source.find('.') == std::string::npos)
            return parse_pattern(source, options, source);
    }
    if (status.type() == std::filesystem::file_type::not_found &&
        source.find_first_of("./") == std::string::npos) {
        throw Error(fmt::format("{}: no such file or built-in pattern; see damier life patterns",
                                printable(source)));
    }
    return load_pattern(source, options);
}

} // namespace life

Pattern parse_pattern(std::string bytes, const ReadOptions& options, std::string_view name) {
    if (is_gzip(bytes)) bytes = gunzip(bytes, name, life::text_limit(options));
    std::string text = decode_text(std::move(bytes));
    if (text.ends_with('\x1A')) text.pop_back(); // How DOS marked the end of a file.
    life::Reading reading(SourceText(name, text), options);
    try {
        return life::detect(reading)(reading);
    } catch (const MemoryError& error) {
        throw MemoryError(fmt::format("{}: {}", printable(name), error.what()));
    }
}

Pattern load_pattern(const std::filesystem::path& path, const ReadOptions& options) {
    return parse_pattern(read_file(path, life::text_limit(options)), options, path.native());
}

} // namespace damier
