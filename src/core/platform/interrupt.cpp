#include "core/platform/interrupt.hpp"

#include "core/platform/process.hpp"

#include <atomic>
#include <chrono>
#include <csignal>

namespace damier {
namespace {

using Clock = std::chrono::steady_clock;

std::atomic<Clock::rep> first_interrupt = 0;

void on_interrupt(int signal) {
    // Wrappers such as timeout(1) deliver one Ctrl-C twice in quick succession.
    constexpr auto echo = std::chrono::milliseconds(200);
    const Clock::rep now = Clock::now().time_since_epoch().count();
    Clock::rep first = 0;
    if (first_interrupt.compare_exchange_strong(first, now) || Clock::duration(now - first) < echo)
        return;
    end_by_signal(signal);
}

} // namespace

InterruptCatcher::InterruptCatcher() {
    first_interrupt = 0;
    earlier_handler_ = std::signal(SIGINT, on_interrupt);
}

InterruptCatcher::~InterruptCatcher() { std::signal(SIGINT, earlier_handler_); }

bool was_interrupted() { return first_interrupt != 0; }

} // namespace damier
