#include "web/bridge/boum_view.hpp"

#include "boum/notation.hpp"
#include "boum/rules/blast.hpp"
#include "core/geometry.hpp"
#include "core/translate.hpp"
#include "play/boum/move_wording.hpp"

namespace damier::web {
namespace {

val to_square(boum::Square square) { return object({{"x", square.x}, {"y", square.y}}); }

val to_sprite(const play::Sprite& sprite) {
    const auto [fill, ink] = play::colours_of(sprite.tile);
    return object({{"x", sprite.x},
                   {"y", sprite.y},
                   {"size", sprite.size},
                   {"symbol", boum::symbol(sprite.tile)},
                   {"fuse", sprite.tile.fuse},
                   {"isBomb", sprite.tile.is_bomb()},
                   {"fill", to_css(fill)},
                   {"ink", to_css(ink)}});
}

/// Describes the rows from the top, for a screen reader.
val spoken_rows(const boum::Board& board) {
    std::vector<std::vector<std::string>> rows(to_size(board.height()));
    for (const boum::Square square : board.squares())
        rows[to_size(board.height() - 1 - square.y)].push_back(play::describe(board[square]));
    return array_of(rows, [](const auto& row) { return array_of(row); });
}

val example(std::string_view squares, bool shows_blast = false) {
    const boum::Board board = boum::parse_board(squares);
    const auto blast =
        shows_blast ? boum::blast_area(board, {{1, 1}}) : std::vector<boum::Square>();
    return object({{"width", board.width()},
                   {"height", board.height()},
                   {"sprites", array_of(play::still_scene(board).sprites, to_sprite)},
                   {"freshFuse", boum::fresh_fuse},
                   {"threatened", array_of(blast, to_square)}});
}

/// The controller's banner can be dismissed, but the page's covers nothing and so stays.
std::string verdict_on(const play::BoumController& boum) {
    const boum::Status status = boum.session()->game().status();
    if (boum.is_moving() || status == boum::Status::playing) return {};
    return status == boum::Status::won ? tr("You win!") : tr("Game over");
}

} // namespace

val illustrated_rules() {
    const auto rule = [](const std::string& text, const std::vector<val>& boards, bool is_change) {
        return object({{"text", text}, {"boards", array_of(boards)}, {"isChange", is_change}});
    };
    return array_of(std::array{
        rule(tr("A slide moves everything, and equal numbers merge. Make the target to win."),
             {example(". 2 2 8"), example("4 8 . .")}, true),
        rule(tr("Bombs merge too: two + make X, two X make *, and two * explode."),
             {example("+3 +5 X2 X6"), example("X7 *7 . .")}, true),
        rule(tr("A bomb clears the squares that its arms point to. Setting it off is a move."),
             {example(". . ./. +7 ./. . .", true), example(". . ./. X7 ./. . .", true),
              example(". . ./. *7 ./. . .", true)},
             false),
        rule(tr("Each move burns the fuses, and a bomb explodes by itself at 0."),
             {example("4 +1 16"), example(". . .")}, true)});
}

val view_of(const play::BoumController& boum) {
    const boum::Game& game = boum.session()->game();
    const auto& selection = boum.session()->selection();
    const play::BoumScene scene = boum.scene();
    const auto* bomb = selection ? std::get_if<boum::Square>(&*selection) : nullptr;
    return object({{"width", game.settings().width},
                   {"height", game.settings().height},
                   {"sprites", array_of(scene.sprites, to_sprite)},
                   {"freshFuse", boum::fresh_fuse},
                   {"blast", array_of(scene.blast, to_square)},
                   {"heat", scene.heat},
                   {"threatened", array_of(boum.threatened(), to_square)},
                   {"selection", selection ? to_text(*selection) : std::string()},
                   {"selectedBomb", bomb != nullptr ? to_square(*bomb) : val()},
                   {"rows", spoken_rows(game.position().board)},
                   {"score", with_commas(game.points())},
                   {"round", with_commas(game.rounds())},
                   {"target", std::to_string(game.settings().rules.target)},
                   {"best", boum.best()},
                   {"bestScore", with_commas(boum.best_points())},
                   {"banner", verdict_on(boum)},
                   {"summary", boum.summary()},
                   {"isWon", game.status() == boum::Status::won},
                   {"isAutoplaying", boum.is_autoplaying()}});
}

} // namespace damier::web
