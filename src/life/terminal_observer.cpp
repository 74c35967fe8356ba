#include <damier/game.hpp>

#include "core/geometry.hpp"
#include "core/platform/process.hpp"
#include "core/translate.hpp"

#include <iostream>
#include <sstream>
#include <thread>

namespace damier {
namespace {

std::string heading_of(const Game& game) {
    return tr("Generation {}", with_commas(game.generation())) + "   " +
           tr("Population {}", with_commas(game.population()));
}

/// As much of the world as fits under the heading and above the prompt, at two columns a cell.
Rect area_in_view(const Game& game) {
    const Size screen = terminal_size(StandardStream::output);
    const Rect room = Rect::centred(std::max<std::int64_t>(1, screen.width / 2),
                                    std::max<std::int64_t>(1, screen.height - 2));
    return intersection(room, game.world().topology.area());
}

void print_frame(const Game& game) {
    const bool whole = game.world().topology.is_finite();
    std::cout << heading_of(game) << '\n' << (whole ? game.grid() : game.grid(area_in_view(game)));
}

/// Writes over the last picture, since clearing the screen first would flicker.
void redraw_screen(const Game& game) {
    constexpr std::string_view to_top_left = "\033[H";
    constexpr std::string_view end_line = "\033[K\n";
    constexpr std::string_view erase_below = "\033[J";
    std::ostringstream cells;
    cells << game.grid(area_in_view(game));
    std::string text = heading_of(game).append(end_line);
    // Spaces between the cells make them about square.
    for (bool starts_line = true; const char symbol : cells.str()) {
        if (symbol == '\n') {
            text += end_line;
        } else {
            text.append(starts_line ? "" : " ") += symbol;
        }
        starts_line = symbol == '\n';
    }
    std::cout << to_top_left << text << erase_below << std::flush;
}

} // namespace

Game::Observer draw_in_terminal(std::chrono::milliseconds pause) {
    if (!is_terminal(StandardStream::output)) return print_frame;
    return [pause](const Game& game) {
        redraw_screen(game);
        std::this_thread::sleep_for(pause);
    };
}

} // namespace damier
