#include "boum/rules/blast.hpp"
#include "boum/rules/slide.hpp"
#include "core/translate.hpp"

#include <damier/error.hpp>

#include <algorithm>
#include <functional>

namespace damier::boum {
namespace {

/// @requires `wanted` takes a Tile.
/// @assigns Nothing.
/// @ensures The squares whose tile it accepts.
template <class Predicate> std::vector<Square> squares_where(const Board& board, Predicate wanted) {
    std::vector<Square> squares = board.squares();
    std::erase_if(squares, [&](Square square) { return !wanted(board[square]); });
    return squares;
}

/// @requires Each of `bombs` holds a bomb.
/// @assigns `outcome`'s board and phases.
/// @ensures The union of their blasts is empty. Bombs caught in it did not explode.
void explode(Outcome& outcome, const std::vector<Square>& bombs) {
    if (bombs.empty()) return;
    Board& board = outcome.position.board;
    for (const Square square : blast_area(board, bombs)) board[square] = {};
    outcome.phases.push_back({Phase::Kind::blast, board});
}

/// @requires No fuse is 0.
/// @assigns `board`.
/// @ensures Every fuse is one shorter, but for those of `promoted`.
void burn_fuses(Board& board, const std::vector<Square>& promoted) {
    for (const Square square : squares_where(board, std::mem_fn(&Tile::is_bomb))) {
        if (std::ranges::find(promoted, square) == promoted.end()) --board[square].fuse;
    }
}

} // namespace

std::optional<Outcome> play(const Rules& rules, const Position& position, Action action) {
    if (!burnt_out(position.board).empty()) {
        throw Error(tr("a bomb's fuse is 0, so a spawn comes next, and then its explosion"));
    }
    // Burning fuses before the blasts gives the same board, and phases that show the new fuses.
    Outcome outcome{position, Status::spawn, {}};
    auto& [board, max] = outcome.position;
    if (const Square* bomb = std::get_if<Square>(&action)) {
        if (!board.contains(*bomb) || !board[*bomb].is_bomb()) return std::nullopt;
        burn_fuses(board, {});
        explode(outcome, {*bomb});
    } else {
        const Slid slid = slide(board, std::get<Direction>(action), rules.merge);
        if (slid.board == board) return std::nullopt;
        board = slid.board;
        max = std::max(max, slid.largest_made);
        burn_fuses(board, slid.promoted);
        outcome.phases.push_back({Phase::Kind::slide, board});
        explode(outcome, slid.primed);
    }
    if (max >= rules.target) outcome.status = Status::won;
    return outcome;
}

std::optional<Outcome> spawn(const Position& position, Spawn arrival) {
    if (!position.board.contains(arrival.square) || !position.board[arrival.square].is_empty())
        return std::nullopt;
    Outcome outcome{position, Status::playing, {}};
    auto& [board, max] = outcome.position;
    board[arrival.square] = arrival.tile;
    max = std::max(max, arrival.tile.value);
    outcome.phases.push_back({Phase::Kind::spawn, board});
    explode(outcome, burnt_out(board));

    const auto occupied = squares_where(board, std::not_fn(std::mem_fn(&Tile::is_empty)));
    if (occupied.empty()) {
        outcome.status = Status::spawn;
    } else if (std::ssize(occupied) == board.width() * board.height() &&
               legal_actions(board).empty()) {
        // With a gap anywhere, some tile can slide toward it.
        outcome.status = Status::lost;
    }
    return outcome;
}

std::vector<Odds> odds(const Rules& rules, std::uint64_t max) {
    if (max < 64) return {{Tile::number(1), 100}};
    const bool late = max > 256;
    const int twos = late ? 25 : 20;
    if (!rules.bombs) return {{Tile::number(1), 100 - twos}, {Tile::number(2), twos}};
    std::vector<Odds> all{{Tile::number(1), late ? 60 : 70},
                          {Tile::number(2), twos},
                          {Tile::bomb(Tile::Kind::plus), 10}};
    if (late) all.push_back({Tile::bomb(Tile::Kind::cross), 5});
    return all;
}

std::vector<Action> legal_actions(const Board& board) {
    std::vector<Action> actions;
    // A cascade only continues a slide that merged, so both modes allow the same slides.
    for (const Direction direction :
         {Direction::left, Direction::right, Direction::up, Direction::down}) {
        if (slide(board, direction, Merge::once).board != board) actions.emplace_back(direction);
    }
    for (const Square bomb : squares_where(board, std::mem_fn(&Tile::is_bomb)))
        actions.emplace_back(bomb);
    return actions;
}

} // namespace damier::boum
