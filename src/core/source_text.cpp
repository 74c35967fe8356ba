#include "core/source_text.hpp"

#include "core/text.hpp"
#include "core/unicode.hpp"

#include <fmt/format.h>

namespace damier {

Error::Location in_file(std::string_view name) { return {printable(name)}; }

std::string located(const Error::Location& location, std::string_view message) {
    const auto& [file, line, column] = location;
    if (line == 0) return labelled(file, message);
    // Editors read this form, so it is the same in every language.
    return fmt::format("{}:{}:{}: {}", file, line, column, message);
}

SourceText::SourceText(std::string_view name, std::string_view text)
    : name_(printable(name)), text_(text) {}

Error::Location SourceText::location_of(std::string_view where) const {
    std::string_view before(text_.begin(), where.begin());
    std::int64_t line = 1;
    std::int64_t column = 1;
    while (!before.empty()) {
        const std::int64_t length = std::ssize(before);
        if (std::ssize(take_line(before)) == length) {
            column += length;
        } else {
            ++line;
        }
    }
    return {name_, line, column};
}

std::string SourceText::locate(std::string_view where, std::string_view message) const {
    return located(location_of(where), message);
}

void SourceText::fail(std::string_view where, std::string_view message, Error::Kind kind) const {
    throw Error(kind, location_of(where), std::string(message));
}

} // namespace damier
