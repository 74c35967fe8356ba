#pragma once

#include "core/text.hpp"
#include "plain/console.hpp"

#include <damier/error.hpp>

#include <string>
#include <string_view>

namespace damier::cli {

enum ExitStatus : int { done = 0, failed = 1, bad_usage = 2, interrupted = 130 };

/// For commands that only list something.
struct ListFlags {
    bool json = false;
};

/// The command line is at fault, rather than a file or the machine.
class UsageError : public Error {
public:
    using Error::Error;
};

/// Calls `parse` on a flag's value, and makes any Error a UsageError that names the flag.
template <class Parse>
auto parse_flag(std::string_view flag, const std::string& value, Parse parse) {
    try {
        return parse(value);
    } catch (const Error& error) {
        throw UsageError(labelled(flag, error.what()));
    }
}

/// A count from `least` to `most`, if the flag was given.
template <class Integer>
std::optional<Integer> parse_optional(std::string_view flag,
                                      const std::optional<std::string>& value, std::int64_t least,
                                      std::int64_t most) {
    if (!value) return std::nullopt;
    return static_cast<Integer>(parse_flag(
        flag, *value, [&](const auto& text) { return parse_between(text, least, most); }));
}

/// 0 if the flag was not given.
inline int parse_threads(const std::optional<std::string>& value) {
    return parse_optional<int>("--threads", value, 1, 4096).value_or(0);
}

inline double parse_duration(std::string_view text) { return parse_amount(text, 1'000'000'000); }

/// The message, with the command or the flag that would help, which the library cannot know.
std::string explain(const std::exception& failure);

using plain::warn;

} // namespace damier::cli
