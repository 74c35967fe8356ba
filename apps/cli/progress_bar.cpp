#include "cli/progress_bar.hpp"

#include "cli/interrupt.hpp"

#include <fmt/format.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <iostream>

namespace damier::cli {
namespace {

constexpr std::string_view erase_line = "\r\033[K";

std::size_t terminal_columns() {
    winsize size{};
    return ::ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 80;
}

} // namespace

ProgressBar::ProgressBar(Stopwatch since)
    : on_terminal_(::isatty(STDERR_FILENO) != 0), stopwatch_(since) {}

ProgressBar::~ProgressBar() {
    if (shown_) std::cerr << erase_line;
}

Monitor ProgressBar::monitor() {
    return [this](double done) {
        show(done);
        return !was_interrupted();
    };
}

void ProgressBar::show(double done) {
    if (!on_terminal_) return;
    const double seconds = stopwatch_.seconds();
    if (seconds < next_draw_) return;
    next_draw_ = seconds + 0.1;
    shown_ = true;

    constexpr std::size_t width = 30;
    done = std::clamp(done, 0.0, 1.0);
    const std::string line = fmt::format("[{:<{}}] {:3}%  {:.0f} s  Ctrl-C to stop",
                                         std::string(static_cast<std::size_t>(done * width), '#'),
                                         width, static_cast<int>(100 * done), seconds);
    // A line that wrapped could not be erased.
    std::cerr << fmt::format("{}{}", erase_line, line.substr(0, terminal_columns() - 1));
}

} // namespace damier::cli
