#pragma once

#include "core/platform/stopwatch.hpp"

#include <thread>

namespace damier::life::hash {

/// Passes the time between two looks at something that another thread will change. Most waits
/// last microseconds, so it spins at first. Then it yields, since that thread may be waiting for
/// this core, and at last it sleeps.
class Backoff {
public:
    void wait() {
        // A yield costs about spin_seconds, and ThreadPool also sleeps after yield_seconds.
        constexpr double spin_seconds = 2e-6;
        constexpr double yield_seconds = 500e-6;
        const double seconds = waited_.seconds();
        if (seconds > yield_seconds) {
            std::this_thread::sleep_for(std::chrono::microseconds(100));
        } else if (seconds > spin_seconds) {
            std::this_thread::yield();
        }
    }

private:
    Stopwatch waited_;
};

} // namespace damier::life::hash
