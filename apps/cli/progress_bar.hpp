#pragma once

#include "core/stopwatch.hpp"

namespace damier::cli {

/// Shows on standard error, if that is a terminal, once the work has taken a second.
class ProgressBar {
public:
    ProgressBar();
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;
    /// Erases the bar.
    ~ProgressBar();

    void show(double done);

private:
    bool on_terminal_;
    bool shown_ = false;
    Stopwatch stopwatch_;
    double next_draw_ = 1;
};

} // namespace damier::cli
