#include "core/platform/interrupt.hpp"

#include "core/platform/process.hpp"

#include <atomic>
#include <chrono>
#include <csignal>

namespace damier {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::array stopping_signals{SIGINT, SIGTERM, SIGHUP};

std::atomic<int> latest_signal = 0;
std::atomic<Clock::rep> first_interrupt = 0;

void on_interrupt(int signal) {
    latest_signal = signal;
    // Schedulers and shells repeat the other signals, and follow them with SIGKILL if they must.
    if (signal != SIGINT) return;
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
    latest_signal = 0;
    first_interrupt = 0;
    for (std::size_t i = 0; i < stopping_signals.size(); ++i) {
        const int signal = stopping_signals[i];
        earlier_handlers_[i] = std::signal(signal, on_interrupt);
        // Under nohup(1), the work is meant to outlive its terminal.
        if (signal == SIGHUP && earlier_handlers_[i] == SIG_IGN) std::signal(signal, SIG_IGN);
    }
}

InterruptCatcher::~InterruptCatcher() {
    for (std::size_t i = 0; i < stopping_signals.size(); ++i)
        std::signal(stopping_signals[i], earlier_handlers_[i]);
}

int caught_signal() { return latest_signal; }

void end_if_terminated() {
    if (const int signal = caught_signal(); signal != 0 && signal != SIGINT)
        throw Signalled(signal);
}

} // namespace damier
