#pragma once

#include <damier/error.hpp>

#include <string>
#include <string_view>

namespace damier {

/// A location that stands for the whole file, with no line.
Error::Location in_file(std::string_view name);

/// `FILE:LINE:COLUMN: message`, or `FILE: message`.
std::string located(const Error::Location& location, std::string_view message);

/// The text of a file being parsed. Parsers work on views into it, and a view is all it takes to
/// locate a fault, so no parser counts lines.
class SourceText {
public:
    SourceText(std::string_view name, std::string_view text);

    [[nodiscard]] const std::string& name() const { return name_; }
    [[nodiscard]] std::string_view text() const { return text_; }

    /// `FILE:LINE:COLUMN: message`, for a view `where` into the text.
    [[nodiscard]] std::string locate(std::string_view where, std::string_view message) const;
    [[noreturn]] void fail(std::string_view where, std::string_view message,
                           Error::Kind kind = Error::Kind::content) const;

private:
    [[nodiscard]] Error::Location location_of(std::string_view where) const;

    std::string name_;
    std::string_view text_;
};

} // namespace damier
