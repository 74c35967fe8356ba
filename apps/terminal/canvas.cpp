#include "terminal/canvas.hpp"

#include "core/unicode.hpp"

#include <curses.h>
#include <langinfo.h>

#include <algorithm>
#include <array>
#include <cwchar>

namespace damier::terminal {
namespace {

/// One of xterm's fixed colours, from 16 on: a cube of six levels, and then 24 greys.
Rgb fixed_colour(int index) {
    const auto level = [](int step) {
        return static_cast<std::uint8_t>(step == 0 ? 0 : 55 + (40 * step));
    };
    if (index < 232)
        return {level((index - 16) / 36), level((index - 16) / 6 % 6), level((index - 16) % 6)};
    const auto grey = static_cast<std::uint8_t>(8 + (10 * (index - 232)));
    return {grey, grey, grey};
}

int nearest(std::optional<Rgb> colour, int colours) {
    if (!colour) return -1;
    if (colours < 256) {
        const int half =
            std::max({160, int{colour->red}, int{colour->green}, int{colour->blue}}) * 3 / 5;
        return (colour->red > half ? COLOR_RED : 0) | (colour->green > half ? COLOR_GREEN : 0) |
               (colour->blue > half ? COLOR_BLUE : 0);
    }
    // Such a terminal takes the colour itself, except for the eight lowest numbers.
    if (colours >= 1 << 24) return std::max(8, static_cast<int>(colour->packed()));
    const auto distance = [&](int index) {
        const Rgb other = fixed_colour(index);
        return std::hypot(other.red - colour->red, other.green - colour->green,
                          other.blue - colour->blue);
    };
    int best = 16;
    for (int index = 17; index < 256; ++index)
        best = distance(index) < distance(best) ? index : best;
    return best;
}

} // namespace

Canvas::Canvas() : unicode_(std::string_view(nl_langinfo(CODESET)) == "UTF-8") {
    const char* refusal = std::getenv("NO_COLOR");
    if (!has_colors() || (refusal != nullptr && *refusal != '\0')) return;
    start_color();
    use_default_colors();
    colours_ = COLORS;
}

int Canvas::width() { return getmaxx(stdscr); }
int Canvas::height() { return getmaxy(stdscr); }
void Canvas::erase() { werase(stdscr); }

void Canvas::show() {
    // Between these, a terminal that knows them shows a frame all at once. Others ignore them.
    const auto send = [](const char* sequence) {
        std::fputs(sequence, stdout);
        std::fflush(stdout);
    };
    send("\033[?2026h");
    wrefresh(stdscr);
    send("\033[?2026l");
}

int Canvas::pair_for(Style style) {
    if (colours_ == 0 || (!style.ink && !style.paper)) return 0;
    const auto bits = [](std::optional<Rgb> colour) {
        return std::uint64_t{colour ? colour->packed() + 1 : 0};
    };
    const auto [entry, is_new] = pairs_.try_emplace((bits(style.ink) << 32) | bits(style.paper));
    if (is_new)
        entry->second =
            std::max(0, alloc_pair(nearest(style.ink, colours_), nearest(style.paper, colours_)));
    return entry->second;
}

void Canvas::put(int x, int y, wchar_t glyph, Style style) {
    if (x < 0 || y < 0 || x >= width() || y >= height()) return;
    const std::array text{glyph, L'\0'};
    int pair = pair_for(style);
    cchar_t cell{};
    setcchar(&cell, text.data(), (style.bold ? A_BOLD : 0) | (style.reverse ? A_REVERSE : 0), 0,
             &pair);
    mvwadd_wchnstr(stdscr, y, x, &cell, 1);
}

void Canvas::invert(int x, int y) {
    cchar_t cell{};
    if (mvwin_wch(stdscr, y, x, &cell) == ERR) return;
    cell.attr ^= A_REVERSE;
    mvwadd_wchnstr(stdscr, y, x, &cell, 1);
}

void Canvas::fill(int x, int y, int columns, int rows, Style style) {
    for (int row = y; row < y + rows; ++row) {
        for (int column = x; column < x + columns; ++column) put(column, row, L' ', style);
    }
}

std::wstring Canvas::to_wide(std::string_view text) const {
    const std::string safe = printable(text);
    std::wstring wide;
    for (std::string_view rest = safe; !rest.empty();) {
        const auto glyph = static_cast<wchar_t>(take_character(rest));
        const int columns = glyph < 0x80 || unicode_ ? ::wcwidth(glyph) : -1;
        if (columns != 0) wide += columns > 0 ? glyph : L'?';
    }
    return wide;
}

int Canvas::columns_of(std::string_view text) const {
    const std::wstring wide = to_wide(text);
    return ::wcswidth(wide.data(), wide.size());
}

int Canvas::write(int x, int y, std::string_view text, Style style) {
    for (const wchar_t glyph : to_wide(text)) {
        put(x, y, glyph, style);
        x += ::wcwidth(glyph);
    }
    return x;
}

} // namespace damier::terminal
