#include "core/platform/input.hpp"

#include "core/platform/interrupt.hpp"

#include <poll.h>
#include <unistd.h>

#include <cerrno>

namespace damier {

bool wait_for_input() {
    // A signal ends poll() at once, unless it came just before the call or went to another thread.
    constexpr int milliseconds = 200;
    while (!was_interrupted()) {
        pollfd input{STDIN_FILENO, POLLIN, 0};
        const int ready = ::poll(&input, 1, milliseconds);
        if (ready > 0 || (ready < 0 && errno != EINTR)) break;
    }
    return !was_interrupted();
}

} // namespace damier
