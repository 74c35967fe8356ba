#include "web/bridge/boum_view.hpp"

#include "boum/notation.hpp"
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

} // namespace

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
                   {"banner", boum.banner()},
                   {"summary", boum.summary()},
                   {"isWon", game.status() == boum::Status::won},
                   {"isAutoplaying", boum.is_autoplaying()}});
}

} // namespace damier::web
