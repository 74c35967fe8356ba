#pragma once

#include "terminal/events.hpp"

#include <optional>
#include <vector>

struct screen; // NOLINT(readability-identifier-naming): curses' name

namespace damier::terminal {

/// The terminal in full-screen mode, and its input. There is one at a time.
class Terminal {
public:
    Terminal();
    Terminal(const Terminal&) = delete;
    Terminal& operator=(const Terminal&) = delete;
    /// Restores the terminal.
    ~Terminal();

    /// From now on, pasted text arrives whole as one key, if the terminal can mark it.
    static void report_pastes();

    /// Sleeps until there is input, the size changes, wake() is called or the time is up, and
    /// returns all the input. It also sees to suspension, and throws Signalled.
    static std::vector<Event> wait(std::optional<int> milliseconds = {});
    /// Any thread may call this, to end a wait.
    static void wake();

private:
    ::screen* screen_;
};

} // namespace damier::terminal
