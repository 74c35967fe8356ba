#include "life/formats/load.hpp"

#include "core/files.hpp"
#include "core/machine.hpp"
#include "life/formats/built_in.hpp"
#include "life/formats/formats.hpp"
#include "life/formats/picture_row.hpp"

#include <damier/error.hpp>

#include <fmt/core.h>

namespace damier {
namespace life {
namespace {

using Reader = Pattern (*)(Reading&);

/// The text is held whole, and a small limit meant for the cells should not refuse it.
std::uint64_t text_limit(const ReadOptions& options) {
    return std::max(options.memory, memory_limit(0) / 2);
}

bool holds_only(std::string_view text, std::string_view characters) {
    return std::ranges::all_of(
        text, [&](char c) { return is_space(c) || characters.find(c) != std::string_view::npos; });
}

bool is_grid_file(std::string_view text) {
    const bool two_integers = parse_integer(take_word(text)) && parse_integer(take_word(text));
    // A third integer settles it, whatever remarks follow the data.
    return two_integers &&
           (parse_integer(take_word(text)) || text.find_first_of("bo$!") == std::string_view::npos);
}

/// After `#` lines alone, `#P` blocks of rows are Life 1.05 and anything else is RLE.
Reader reader_after_comments(std::string_view text) {
    bool positioned = false;
    while (!text.empty()) {
        const std::string_view line = trim(take_line(text));
        if (starts_with_any_case(line, "#Life 1.06")) return read_life106;
        if (starts_with_any_case(line, "#Life 1.05")) return read_life105;
        positioned |= line.starts_with("#P ");
        if (!line.empty() && !line.starts_with('#'))
            return positioned && holds_only(line, ".*") ? read_life105 : read_rle;
    }
    return read_rle;
}

Reader detect(const Reading& reading) {
    const std::string_view text = trim(reading.text());
    std::string_view rest = text;
    const std::string_view line = take_line(rest);
    if (text.empty()) reading.fail(text, "the file is empty");
    if (is_grid_file(text)) return read_grid_file;
    if (starts_with_any_case(line, "[M2]")) return read_macrocell;
    if (starts_with_any_case(line, "#MCell")) return read_mcell;
    if (starts_with_any_case(line, "#Life ") && line.find("1.0") != std::string_view::npos) {
        return line.find("1.06") != std::string_view::npos ? read_life106 : read_life105;
    }
    if (line.starts_with('#')) return reader_after_comments(text);
    if (is_rle_header(line)) return read_rle;
    if (line.starts_with('!')) return read_plaintext;
    if (is_apgcode(line)) return read_apgcode;
    const std::string_view runs = text.substr(0, text.find('!'));
    if (holds_only(runs, "bo$0123456789") && runs.find_first_of("bo$") != std::string_view::npos &&
        (runs.size() < text.size() || !holds_only(runs, "bo$"))) {
        return read_rle;
    }
    if (holds_only(line, picture_characters)) return read_plaintext;
    if (text.starts_with("PK\x03\x04"))
        reading.fail(text, "this is a zip archive; unpack it and open a pattern inside");
    reading.fail(text, "this is not a pattern in any format that damier reads: it starts with " +
                           quote(line));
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
