#include "cli/program.hpp"

#include "core/unicode.hpp"

#include <unistd.h>

#include <cerrno>

namespace damier::cli {

void Program::hand_over(const char* name, std::string_view remedy) const {
    std::error_code error;
    const auto path = std::filesystem::read_symlink("/proc/self/exe", error).replace_filename(name);
    ::execv(path.c_str(), arguments);
    throw Error(printable(path.native()) + ": cannot run: " +
                std::generic_category().message(errno) + ". " + std::string(remedy));
}

} // namespace damier::cli
