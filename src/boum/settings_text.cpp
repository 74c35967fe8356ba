#include "boum/settings_text.hpp"

#include "boum/notation.hpp"
#include "core/text.hpp"

#include <damier/error.hpp>

#include <fmt/core.h>

namespace damier::boum {

std::string to_text(const Settings& settings) {
    const auto& [rules, width, height] = settings;
    return fmt::format("target {} size {}x{} bombs {} merge {}", rules.target, width, height,
                       rules.bombs ? "on" : "off", to_text(rules.merge));
}

std::string_view take_value(std::string_view& text, std::string_view key) {
    if (const std::string_view word = take_word(text); word != key) {
        throw Error(fmt::format("expected {}, found {}", key, quote(word)));
    }
    return take_word(text);
}

Settings take_settings(std::string_view& text) {
    const std::uint64_t target = parse_target(take_value(text, "target"));
    const auto [width, height] = parse_size(take_value(text, "size"), max_side);
    const std::string_view bombs = take_value(text, "bombs");
    if (bombs != "on" && bombs != "off") throw Error("bombs are on or off, not " + quote(bombs));
    return {{target, bombs == "on", parse_merge(take_value(text, "merge"))},
            static_cast<int>(width),
            static_cast<int>(height)};
}

std::string_view take_entry(std::string_view& text) {
    while (!text.empty()) {
        const std::string_view line = trim(take_line(text));
        if (!line.empty() && !line.starts_with('#')) return line;
    }
    return text;
}

void take_heading(const SourceText& source, std::string_view& text, std::string_view name,
                  std::int64_t version) {
    const std::string_view line = take_entry(text);
    std::string_view rest = line;
    const auto found = take_word(rest) == name ? parse_integer(trim(rest)) : std::nullopt;
    if (!found || *found < 1)
        source.fail(line, fmt::format("expected a first line of \"{} {}\"", name, version));
    if (*found > version) source.fail(trim(rest), "this file needs a later release of damier");
}

} // namespace damier::boum
