#pragma once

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
        throw UsageError(std::string(flag) + ": " + error.what());
    }
}

void warn(const std::string& message);

} // namespace damier::cli
