#pragma once

#include "support/system.hpp"

namespace damier::test {

/// A shell in a terminal of its own, as `shell()` would run it.
class Tmux {
public:
    explicit Tmux(int columns = 80, int rows = 24);
    Tmux(const Tmux&) = delete;
    Tmux& operator=(const Tmux&) = delete;
    ~Tmux();

    /// Key names as tmux spells them, between spaces.
    void press(const std::string& keys) const;
    /// Types it, and presses Enter.
    void enter(const std::string& line) const;
    /// `button` is xterm's code, and the place counts from 0.
    void mouse(int button, int x, int y, bool down) const;
    void click(int button, int x, int y) const;

    [[nodiscard]] std::string screen() const;
    /// Waits for `text` to be shown, or to be gone.
    [[nodiscard]] testing::AssertionResult shows(std::string_view text, bool present = true) const;
    /// Runs a tmux command, and returns what it prints.
    std::string command(const std::string& arguments) const;

    TempDir folder;
};

} // namespace damier::test
