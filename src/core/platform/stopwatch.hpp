#pragma once

#include <chrono>
#include <functional>

namespace damier {

class Stopwatch {
public:
    [[nodiscard]] double seconds() const {
        return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
    }

private:
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

/// A clock gives the seconds since some fixed moment. Tests pass their own, so that no result
/// depends on the machine's speed.
using Clock = std::function<double()>;

inline Clock real_clock() {
    return [stopwatch = Stopwatch()] { return stopwatch.seconds(); };
}

} // namespace damier
