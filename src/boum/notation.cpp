#include "boum/notation.hpp"

#include "core/text.hpp"

#include <damier/error.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace damier::boum {
namespace {

// These names are in the order of their enumerations.
constexpr std::string_view signs = ". +X*";
constexpr std::array<std::string_view, 4> directions{"left", "right", "up", "down"};
constexpr std::array<std::string_view, 4> statuses{"playing", "spawn", "won", "lost"};

/// @requires `word` is not empty.
/// @assigns Nothing.
/// @ensures Nothing on the square, a number up to max_target, or a bomb with a fuse from 0 to 7; or
/// it throws.
Tile parse_tile(std::string_view word) {
    if (word == ".") return {};
    if (is_digit(word.front())) {
        const auto value = static_cast<std::uint64_t>(parse_integer(word).value_or(0));
        if (value >= 1 && value <= max_target) return Tile::number(value);
    } else if (const std::size_t sign = signs.find(word.front(), 2);
               sign < signs.size() && word.size() == 2) {
        const int fuse = word[1] - '0';
        if (fuse >= 0 && fuse <= fresh_fuse) return Tile::bomb(static_cast<Tile::Kind>(sign), fuse);
    }
    throw Error(tr(
        "{} is not a cell: write ., a number from 1 to 2^62, or +, X or * with a fuse from 0 to 7",
        quote(word)));
}

/// @requires Nothing.
/// @assigns `text`, which loses two words.
/// @ensures Their square, with each coordinate from -1 to max_side. Throws unless both are
/// integers.
Square take_square(std::string_view& text) {
    const auto take_coordinate = [&] {
        const auto value = BigInt::parse(take_word(text));
        if (!value) throw Error(tr("expected two integers, x and y"));
        // Everything off the largest board is equally far off.
        return static_cast<int>(std::clamp<BigInt>(*value, -1, max_side).to_int64().value_or(-1));
    };
    const int x = take_coordinate();
    return {x, take_coordinate()};
}

} // namespace

std::string symbol(const Tile& tile) {
    if (tile.kind == Tile::Kind::number) return std::to_string(tile.value);
    return {signs[static_cast<std::size_t>(tile.kind)]};
}

std::string to_text(const Board& board) {
    std::string text;
    for (int y = board.height() - 1; y >= 0; --y) {
        for (int x = 0; x < board.width(); ++x) {
            const Tile& tile = board[{x, y}];
            text += symbol(tile);
            if (tile.is_bomb()) text += std::to_string(tile.fuse);
            text += x + 1 < board.width() ? ' ' : '/';
        }
    }
    text.pop_back();
    return text;
}

Board parse_board(std::string_view text) {
    const auto rows = split(text, '/');
    const auto side = [](std::size_t count) {
        return static_cast<int>(std::min<std::size_t>(count, 1 << 30));
    };
    Board board(side(split_words(rows.front()).size()), side(rows.size()));
    for (int y = board.height() - 1; const std::string_view row : rows) {
        const auto words = split_words(row);
        if (std::ssize(words) != board.width())
            throw Error(tr("the board's rows differ in length"));
        for (int x = 0; const std::string_view word : words) board[{x++, y}] = parse_tile(word);
        --y;
    }
    return board;
}

std::string to_text(Action action) {
    if (const Square* bomb = std::get_if<Square>(&action))
        return fmt::format("bomb {} {}", bomb->x, bomb->y);
    return std::string(directions.at(static_cast<std::size_t>(std::get<Direction>(action))));
}

Action take_action(std::string_view& text) {
    const std::string_view word = take_word(text);
    if (word == "bomb") return take_square(text);
    const auto direction = std::ranges::find(directions, word);
    if (direction == directions.end()) throw Error(tr("{} is not an action", quote(word)));
    return static_cast<Direction>(direction - directions.begin());
}

std::string to_text(const Spawn& spawn) {
    return fmt::format("spawn {} {} {}", spawn.square.x, spawn.square.y, symbol(spawn.tile));
}

Spawn parse_spawn(std::string_view text) {
    if (take_word(text) != "spawn") throw Error(tr("expected spawn X Y OBJECT"));
    const Square square = take_square(text);
    for (const Odds& possible : odds(Rules(), max_target)) {
        if (symbol(possible.tile) == trim(text)) return {square, possible.tile};
    }
    throw Error(tr("what spawns is 1, 2, + or X, not {}", quote(trim(text))));
}

std::string_view to_text(Status status) { return statuses.at(static_cast<std::size_t>(status)); }

std::string_view to_text(Merge merge) { return merge == Merge::once ? "once" : "cascade"; }

Merge parse_merge(std::string_view text) {
    for (const Merge merge : {Merge::once, Merge::cascade}) {
        if (to_text(merge) == text) return merge;
    }
    throw Error(tr("{} is not once or cascade", quote(text)));
}

std::uint64_t parse_target(std::string_view text) {
    return static_cast<std::uint64_t>(parse_between(text, 1, max_target));
}

Action parse_action(std::string_view text) {
    const Action action = take_action(text);
    if (!trim(text).empty()) throw Error(tr("unexpected {} after the action", quote(trim(text))));
    return action;
}

} // namespace damier::boum
