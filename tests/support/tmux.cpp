#include "support/tmux.hpp"

#include "core/platform/stopwatch.hpp"

#include <fmt/format.h>

#include <thread>

namespace damier::test {

Tmux::Tmux(int columns, int rows) {
    command(fmt::format("-u -f /dev/null new-session -d -x {} -y {} "
                        "\"LC_ALL=C.UTF-8 PS1='ready> ' HISTFILE= PATH='$PATH' bash --norc\"",
                        columns, rows));
    if (!shows("ready>")) throw Error("tmux did not start");
}

Tmux::~Tmux() { command("kill-server"); }

std::string Tmux::command(const std::string& arguments) const {
    return shell(folder, "tmux -S socket " + arguments).out;
}

void Tmux::press(const std::string& keys) const { command("send-keys " + keys); }

void Tmux::enter(const std::string& line) const {
    folder.write("typed", line);
    press("-l -- \"$(cat typed)\" \\; send-keys Enter");
}

void Tmux::mouse(int button, int x, int y, bool down) const {
    press(fmt::format("-l $'\\e[<{};{};{}{}'", button, x + 1, y + 1, down ? 'M' : 'm'));
}

void Tmux::click(int button, int x, int y) const {
    mouse(button, x, y, true);
    mouse(button, x, y, false);
}

std::string Tmux::screen() const { return command("-u capture-pane -p"); }

testing::AssertionResult Tmux::shows(std::string_view text, bool present) const {
    for (const Stopwatch waited; waited.seconds() < 30;
         std::this_thread::sleep_for(std::chrono::milliseconds(10))) {
        if ((screen().find(text) != std::string::npos) == present)
            return testing::AssertionSuccess();
    }
    return testing::AssertionFailure() << "the screen is:\n" << screen();
}

} // namespace damier::test
