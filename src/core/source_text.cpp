#include "core/source_text.hpp"

#include "core/text.hpp"
#include "core/unicode.hpp"

#include <damier/error.hpp>

#include <fmt/format.h>

namespace damier {

SourceText::SourceText(std::string_view name, std::string_view text)
    : name_(printable(name)), text_(text) {}

std::string SourceText::locate(std::string_view where, std::string_view message) const {
    std::string_view before(text_.begin(), where.begin());
    std::size_t line = 1;
    std::size_t column = 1;
    while (!before.empty()) {
        const std::size_t length = before.size();
        if (take_line(before).size() == length) {
            column += length;
        } else {
            ++line;
        }
    }
    return fmt::format("{}:{}:{}: {}", name_, line, column, message);
}

void SourceText::fail(std::string_view where, std::string_view message) const {
    throw Error(locate(where, message));
}

} // namespace damier
