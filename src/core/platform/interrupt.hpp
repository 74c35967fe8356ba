#pragma once

#include <array>
#include <exception>

namespace damier {

/// While one exists, Ctrl-C, SIGTERM and SIGHUP only set a flag, so that the work can be saved. A
/// second Ctrl-C ends the program as usual.
class InterruptCatcher {
public:
    InterruptCatcher();
    InterruptCatcher(const InterruptCatcher&) = delete;
    InterruptCatcher& operator=(const InterruptCatcher&) = delete;
    ~InterruptCatcher();

private:
    std::array<void (*)(int), 3> earlier_handlers_{};
};

/// Unwinds a game when a signal says to end the program.
struct Signalled : std::exception {
    explicit Signalled(int number) : signal(number) {}
    int signal;
};

/// The last signal caught since the latest InterruptCatcher was made, or 0.
int caught_signal();
inline bool was_interrupted() { return caught_signal() != 0; }

/// For a dialogue, where Ctrl-C stops only the work in hand. Throws Signalled after any other
/// signal.
void end_if_terminated();

} // namespace damier
