#include "core/entries.hpp"

#include "core/text.hpp"

#include <damier/error.hpp>

namespace damier {

std::string_view take_entry(const SourceText& source, std::string_view& text) {
    while (!text.empty()) {
        const std::string_view line = trim(take_line(text));
        if (line.empty() || line.starts_with('#')) continue;
        if (line.size() > 8192) source.fail(line, tr("a line is at most 8,192 bytes long"));
        return line;
    }
    return text;
}

void take_heading(const SourceText& source, std::string_view& text, std::string_view name,
                  std::int64_t version) {
    const std::string_view line = take_entry(source, text);
    std::string_view rest = line;
    const auto found = take_word(rest) == name ? parse_integer(trim(rest)) : std::nullopt;
    if (!found || *found < 1)
        source.fail(line, tr("expected a first line of \"{} {}\"", name, version));
    if (*found > version) source.fail(trim(rest), tr("this file needs a later release of damier"));
}

std::string_view take_value(std::string_view& text, std::string_view key) {
    if (const std::string_view word = take_word(text); word != key) {
        throw Error(tr("expected {}, found {}", key, quote(word)));
    }
    return take_word(text);
}

} // namespace damier
