#pragma once

#include <exception>

namespace damier {

/// While one exists, the first Ctrl-C only sets a flag. A second ends the program as usual.
class InterruptCatcher {
public:
    InterruptCatcher();
    InterruptCatcher(const InterruptCatcher&) = delete;
    InterruptCatcher& operator=(const InterruptCatcher&) = delete;
    ~InterruptCatcher();

private:
    void (*earlier_handler_)(int);
};

/// Unwinds a full-screen game when a signal says to end the program.
struct Signalled : std::exception {
    explicit Signalled(int number) : signal(number) {}
    int signal;
};

/// Since the latest InterruptCatcher was made.
bool was_interrupted();

} // namespace damier
