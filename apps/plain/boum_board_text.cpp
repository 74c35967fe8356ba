#include "plain/boum_board_text.hpp"

#include "boum/notation.hpp"
#include "core/translate.hpp"
#include "play/boum/results.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace damier::plain {
namespace {

using boum::Direction;

constexpr std::size_t axis_width = 3;

/// @requires Nothing.
/// @assigns Nothing.
/// @ensures At least 7, with a space on each side of the longest number. It is odd, so that a
/// single character is truly centred.
std::size_t cell_width(const boum::Board& board) {
    std::size_t widest = 5;
    for (const boum::Square square : board.squares())
        widest = std::max(widest, symbol(board[square]).size());
    return (widest + 2) | 1;
}

/// @requires `line` is 0, 1 or 2.
/// @assigns Nothing.
/// @ensures That line of a cell: nothing, then its symbol, in braces if selected, then a bomb's
/// fuse.
std::string cell_line(const boum::Tile& tile, int line, bool selected) {
    if (line == 2 && tile.is_bomb()) return std::to_string(tile.fuse);
    if (line != 1 || tile.is_empty()) return {};
    return selected ? fmt::format("{{{}}}", symbol(tile)) : symbol(tile);
}

} // namespace

std::size_t drawn_width(const boum::Board& board) {
    return axis_width + 1 + (static_cast<std::size_t>(board.width()) * (cell_width(board) + 1));
}

std::string draw_board(const boum::Board& board, const std::optional<boum::Action>& selection) {
    const std::size_t cell = cell_width(board);
    const std::size_t width = drawn_width(board);
    const auto marked = [&](boum::Action action, char mark, char plain) {
        return selection == action ? mark : plain;
    };
    const auto rule = [&](char c) {
        return std::string(axis_width, ' ') + std::string(width - axis_width, c) + '\n';
    };

    std::string text = rule(marked(Direction::up, '^', '-'));
    for (int y = board.height() - 1; y >= 0; --y) {
        for (int line = 0; line < 3; ++line) {
            text += fmt::format("{:>{}} ", line == 1 ? std::to_string(y) : "", axis_width - 1);
            for (int x = 0; x < board.width(); ++x) {
                const boum::Square square{x, y};
                text += x == 0 ? marked(Direction::left, '<', '|') : '|';
                text += fmt::format(
                    "{:^{}}", cell_line(board[square], line, selection == boum::Action(square)),
                    cell);
            }
            text += {marked(Direction::right, '>', '|'), '\n'};
        }
        text += rule(y == 0 ? marked(Direction::down, 'v', '-') : '-');
    }
    text += std::string(axis_width, ' ');
    for (int x = 0; x < board.width(); ++x) text += fmt::format(" {:^{}}", x, cell);
    text.erase(text.find_last_not_of(' ') + 1);
    return text + '\n' + rule('-');
}

std::string status_line(const boum::Game& game, bool with_score) {
    if (with_score) return play::status_of(game) + '\n';
    return tr("Round {}   Largest {}   Target {}\n", game.rounds(), game.position().max,
              game.settings().rules.target);
}

} // namespace damier::plain
