#include "terminal/terminal.hpp"

#include "core/platform/interrupt.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"

#include <damier/error.hpp>

#include <curses.h>
#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <array>
#include <clocale>
#include <csignal>
#include <map>

namespace damier::terminal {
namespace {

constexpr std::array caught_signals{SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP, SIGWINCH};
constexpr int mouse_report_key = KEY_MAX + 1000;
constexpr int paste_start_key = KEY_MAX + 1001;
constexpr int paste_end_key = KEY_MAX + 1002;

bool wants_pastes = false;

/// Carries signal numbers, and 0 for a wake-up, to the thread that waits.
std::array<int, 2> wake_pipe{-1, -1};

void post(int signal) {
    const int error = errno;
    const auto byte = static_cast<char>(signal);
    // If the pipe is full, the reader is about to wake anyway.
    [[maybe_unused]] const ssize_t written = ::write(wake_pipe[1], &byte, 1);
    errno = error;
}

bool has_capability(const char* name) {
    return reinterpret_cast<std::intptr_t>(tigetstr(name)) > 0;
}

// Curses reports drags only with some terminal descriptions, so the reports are read here.
void report_mouse(bool on) {
    if (!has_capability("kmous")) return;
    std::fputs(on ? "\033[?1002h\033[?1006h" : "\033[?1006l\033[?1002l", stdout);
    if (wants_pastes) std::fputs(on ? "\033[?2004h" : "\033[?2004l", stdout);
    std::fflush(stdout);
}

Key read_paste() {
    Key key{"Paste"};
    wtimeout(stdscr, 500);
    for (int byte = 0; (byte = wgetch(stdscr)) != ERR && byte != paste_end_key;) {
        if (byte <= 0xFF) key.pasted += static_cast<char>(byte);
    }
    wtimeout(stdscr, 0);
    return key;
}

/// The rest of `ESC [ < code ; x ; y M`, which ends in `m` for a release.
std::optional<Event> read_mouse() {
    std::string text;
    wtimeout(stdscr, 50);
    int last = wgetch(stdscr);
    for (; last > 0 && last != 'M' && last != 'm' && text.size() < 32; last = wgetch(stdscr))
        text += static_cast<char>(last);
    wtimeout(stdscr, 0);
    const auto fields = split(text, ';');
    if (fields.size() != 3) return std::nullopt;
    const auto number = [&](std::size_t i) {
        return static_cast<int>(parse_integer(fields[i]).value_or(0) & 0xFFFF);
    };
    const int code = number(0);
    using Kind = Mouse::Kind;
    const bool wheel = (code & 64) != 0;
    if (code % 4 > (wheel ? 1 : 2)) return std::nullopt;
    const Kind kind = wheel              ? (code % 2 == 0 ? Kind::wheel_up : Kind::wheel_down)
                      : last == 'm'      ? Kind::release
                      : (code & 32) != 0 ? Kind::drag
                                         : Kind::press;
    return Mouse{kind, static_cast<Mouse::Button>(code % 4), number(1) - 1, number(2) - 1,
                 (code & 28) != 0};
}

std::optional<Event> to_event(bool is_function_key, wint_t code) {
    static const std::map<wint_t, const char*> function_keys{
        {KEY_LEFT, "Left"},   {KEY_RIGHT, "Right"},      {KEY_UP, "Up"},
        {KEY_DOWN, "Down"},   {KEY_ENTER, "Return"},     {KEY_BACKSPACE, "Backspace"},
        {KEY_F(1), "F1"},     {KEY_DC, "Del"},           {KEY_NPAGE, "PgDown"},
        {KEY_PPAGE, "PgUp"},  {KEY_SLEFT, "Shift+Left"}, {KEY_SRIGHT, "Shift+Right"},
        {KEY_SR, "Shift+Up"}, {KEY_SF, "Shift+Down"}};
    static const std::map<wint_t, const char*> controls{{'\r', "Return"},    {'\n', "Return"},
                                                        {'\t', "Tab"},       {'\033', "Esc"},
                                                        {'\b', "Backspace"}, {0x7F, "Backspace"}};
    if (is_function_key && code == mouse_report_key) return read_mouse();
    if (is_function_key && code == paste_start_key) return read_paste();
    const auto& names = is_function_key ? function_keys : controls;
    if (const auto found = names.find(code); found != names.end()) return Key{found->second};
    if (is_function_key) return std::nullopt;
    if (code < ' ') return Key{std::string("Ctrl+") + static_cast<char>('@' + code)};
    Key key{"", true};
    append_utf8(key.name, code);
    return key;
}

void handle_signals() {
    for (char signal = 0; ::read(wake_pipe[0], &signal, 1) == 1;) {
        if (signal == 0) continue;
        if (signal != SIGTSTP && signal != SIGWINCH) throw Signalled(signal);
        if (signal == SIGTSTP) {
            report_mouse(false);
            endwin();
            std::signal(SIGTSTP, SIG_DFL);
            std::raise(SIGTSTP);
            std::signal(SIGTSTP, post);
            report_mouse(true);
        }
        if (winsize size{};
            ::ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_row > 0 && size.ws_col > 0)
            resize_term(size.ws_row, size.ws_col);
        clearok(curscr, true);
    }
}

} // namespace

Terminal::Terminal() {
    if (wake_pipe[0] < 0 && ::pipe2(wake_pipe.data(), O_NONBLOCK | O_CLOEXEC) != 0)
        throw Error(tr("cannot open a pipe"));
    std::setlocale(LC_CTYPE, "");
    // The signals are caught before curses starts, which then leaves them alone.
    for (const int signal : caught_signals) std::signal(signal, post);
    screen_ = newterm(nullptr, stdout, stdin);
    if (screen_ == nullptr) {
        for (const int signal : caught_signals) std::signal(signal, SIG_DFL);
        throw Error(tr("the terminal {} is not known here; set TERM, or use --plain",
                       quote(std::getenv("TERM"))));
    }
    cbreak();
    noecho();
    nonl();
    curs_set(0);
    keypad(stdscr, true);
    wtimeout(stdscr, 0);
    set_escdelay(25);
    typeahead(-1);
    define_key("\033[<", 0);
    define_key("\033[<", mouse_report_key);
    report_mouse(true);
}

Terminal::~Terminal() {
    report_mouse(false);
    wants_pastes = false;
    endwin();
    delscreen(screen_);
    for (const int signal : caught_signals) std::signal(signal, SIG_DFL);
}

void Terminal::report_pastes() {
    define_key("\033[200~", paste_start_key);
    define_key("\033[201~", paste_end_key);
    wants_pastes = true;
    report_mouse(true);
}

void Terminal::wake() { post(0); }

std::vector<Event> Terminal::wait(std::optional<int> milliseconds) {
    std::array sources{pollfd{STDIN_FILENO, POLLIN, 0}, pollfd{wake_pipe[0], POLLIN, 0}};
    ::poll(sources.data(), sources.size(), milliseconds.value_or(-1));
    handle_signals();
    if ((sources[0].revents & (POLLHUP | POLLERR | POLLNVAL)) != 0) throw Signalled(SIGHUP);
    std::vector<Event> events;
    wint_t code = 0;
    for (int kind = wget_wch(stdscr, &code); kind != ERR; kind = wget_wch(stdscr, &code)) {
        if (auto event = to_event(kind == KEY_CODE_YES, code)) events.push_back(std::move(*event));
    }
    return events;
}

} // namespace damier::terminal
