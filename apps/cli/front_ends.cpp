#include "cli/front_ends.hpp"

#include "cli/console.hpp"
#include "core/unicode.hpp"
#include "terminal/front_end.hpp"

#include <unistd.h>

namespace damier::cli {
namespace {

[[noreturn]] void hand_over(const char* program, char** arguments, std::string_view remedy) {
    std::error_code error;
    const std::filesystem::path path =
        std::filesystem::read_symlink("/proc/self/exe", error).replace_filename(program);
    ::execv(path.c_str(), arguments);
    throw Error(printable(path.native()) + ": cannot run: " +
                std::generic_category().message(errno) + ". " + std::string(remedy));
}

} // namespace

FrontEnd choose_front_end(const FrontEndFlags& flags) {
    if (flags.plain && flags.window) throw UsageError("give --plain or --window, not both");
    if (!flags.window)
        return !flags.plain && terminal::is_available() ? FrontEnd::terminal : FrontEnd::plain;
    if (flags.sibling->life_in_window) return FrontEnd::window;
    hand_over("damier-window", flags.arguments,
              "This damier was built without its window: install Qt 6 (qt6-base-dev) and build it "
              "with -DDAMIER_WINDOW=ON, or leave out --window to play in the terminal.");
}

} // namespace damier::cli
