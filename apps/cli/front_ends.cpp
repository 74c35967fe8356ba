#include "cli/front_ends.hpp"

#include "cli/console.hpp"
#include "terminal/front_end.hpp"

namespace damier::cli {

FrontEnd choose_front_end(const FrontEndFlags& flags) {
    if (flags.plain && flags.window) throw UsageError("give --plain or --window, not both");
    if (!flags.window)
        return !flags.plain && terminal::is_available() ? FrontEnd::terminal : FrontEnd::plain;
    if (flags.program.sibling->life_in_window) return FrontEnd::window;
    flags.program.hand_over(
        "damier-window",
        "This damier was built without its window: install Qt 6 (qt6-base-dev) and build it "
        "with -DDAMIER_WINDOW=ON, or leave out --window to play in the terminal.");
}

} // namespace damier::cli
