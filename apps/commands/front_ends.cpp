#include "commands/front_ends.hpp"

#include "commands/usage.hpp"
#include "core/platform/process.hpp"
#include "core/translate.hpp"

namespace damier::cli {

bool has_full_screen() {
    const char* name = std::getenv("TERM");
    return is_terminal(StandardStream::input) && is_terminal(StandardStream::output) &&
           name != nullptr && *name != '\0' && std::string_view(name) != "dumb";
}

const Screens* choose_screens(const FrontEndFlags& flags) {
    if (flags.plain && flags.window) throw UsageError(tr("give --plain or --window, not both"));
    const Process& process = flags.process;
    if (flags.window) {
        if (process.window.life) return &process.window;
        process.hand_over(
            "damier-window",
            tr("This damier was built without its window: install Qt 6 (qt6-base-dev) and build it "
               "with -DDAMIER_WINDOW=ON, or leave out --window to play in the terminal."));
    }
    if (flags.plain || !has_full_screen()) return nullptr;
    if (process.terminal.life) return &process.terminal;
    process.hand_over("damier", tr("Give --plain to play without the full screen."));
}

} // namespace damier::cli
