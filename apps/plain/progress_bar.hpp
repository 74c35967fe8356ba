#pragma once

#include "core/platform/stopwatch.hpp"

#include <damier/game_options.hpp>

namespace damier::plain {

/// The bar shows on standard error, if that is a terminal, once the work has taken a second.
class ProgressBar {
public:
    /// `since` has timed the work so far.
    explicit ProgressBar(Stopwatch since = {});
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;
    /// Erases the bar.
    ~ProgressBar();

    /// Moves the bar, and says to stop after a Ctrl-C.
    Monitor monitor();
    /// Writes a line to standard error, above the bar.
    void say(std::string_view line);

private:
    void show(double done);

    bool on_terminal_;
    bool shown_ = false;
    Stopwatch stopwatch_;
    double next_draw_ = 1;
};

} // namespace damier::plain
