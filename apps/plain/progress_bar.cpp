#include "plain/progress_bar.hpp"

#include "core/platform/interrupt.hpp"
#include "core/platform/process.hpp"
#include "core/translate.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iostream>
#include <utility>

namespace damier::plain {
namespace {

constexpr std::string_view erase_line = "\r\033[K";

} // namespace

ProgressBar::ProgressBar(Stopwatch since)
    : on_terminal_(is_terminal(StandardStream::error)), stopwatch_(since) {}

ProgressBar::~ProgressBar() {
    if (shown_) std::cerr << erase_line;
}

Monitor ProgressBar::monitor() {
    return [this](double done) {
        show(done);
        return !was_interrupted();
    };
}

void ProgressBar::say(std::string_view line) {
    std::cerr << fmt::format("{}{}\n", std::exchange(shown_, false) ? erase_line : "", line);
}

void ProgressBar::show(double done) {
    if (!on_terminal_) return;
    const double seconds = stopwatch_.seconds();
    if (seconds < next_draw_) return;
    next_draw_ = seconds + 0.1;
    shown_ = true;

    constexpr std::size_t width = 30;
    done = std::clamp(done, 0.0, 1.0);
    const std::string line = tr("[{:<{}}] {:3}%  {:.0f} s  Ctrl-C to stop",
                                std::string(static_cast<std::size_t>(done * width), '#'), width,
                                static_cast<int>(100 * done), seconds);
    // A line that wrapped could not be erased.
    std::cerr << fmt::format("{}{:.{}}", erase_line, line,
                             terminal_size(StandardStream::error).width - 1);
}

} // namespace damier::plain
