#include "boum/rules/slide.hpp"

#include <algorithm>

namespace damier::boum {
namespace {

struct Piece {
    Tile tile;
    bool promoted = false;
    bool primed = false;
    int origins = 1; ///< How many of the objects before the slide it is made of.
};

/// The objects of one row or column, from the edge that they move toward.
using Line = std::vector<Piece>;

/// @requires `arriving` is just behind `ahead`.
/// @assigns Nothing.
/// @ensures Whether `arriving` disappears into `ahead`.
bool can_merge(const Piece& ahead, const Piece& arriving, Merge merge) {
    // Past the largest target the game is over, and another doubling would overflow.
    if (ahead.primed || arriving.primed || ahead.tile.value > max_target) return false;
    if (merge == Merge::once && ahead.promoted) return false;
    return ahead.tile.kind == arriving.tile.kind && ahead.tile.value == arriving.tile.value;
}

/// @requires `piece` is neither empty nor primed.
/// @assigns `piece`.
/// @ensures A number is doubled, `+` and `X` move up with a fresh fuse, and `*` is primed.
void promote(Piece& piece) {
    using enum Tile::Kind;
    Tile& tile = piece.tile;
    piece.promoted = true;
    piece.primed = tile.kind == star;
    tile = tile.kind == number ? Tile::number(2 * tile.value)
                               : Tile::bomb(tile.kind == plus ? cross : star);
}

/// @requires `line` has no empty piece.
/// @assigns `line`.
/// @ensures Each piece in turn has merged into the one ahead if it could. True if any did.
bool merge_pass(Line& line, Merge merge) {
    Line settled;
    for (const Piece& piece : line) {
        if (!settled.empty() && can_merge(settled.back(), piece, merge)) {
            promote(settled.back());
            settled.back().origins += piece.origins;
        } else {
            settled.push_back(piece);
        }
    }
    line.swap(settled);
    return line.size() < settled.size();
}

/// @requires `line` and `distance` are within the board.
/// @assigns Nothing.
/// @ensures The square of that row or column which is `distance` from the edge moved toward.
Square square_at(const Board& board, Direction direction, int line, int distance) {
    if (direction == Direction::left) return {distance, line};
    if (direction == Direction::right) return {board.width() - 1 - distance, line};
    return {line, direction == Direction::down ? distance : board.height() - 1 - distance};
}

} // namespace

Slid slide(const Board& board, Direction direction, Merge merge) {
    const bool sideways = direction == Direction::left || direction == Direction::right;
    const int lines = sideways ? board.height() : board.width();
    const int length = sideways ? board.width() : board.height();

    Slid slid{Board(board.width(), board.height()), 0, {}, {}, {}};
    for (int index = 0; index < lines; ++index) {
        Line line;
        std::size_t journey = slid.journeys.size();
        for (int distance = 0; distance < length; ++distance) {
            const Square square = square_at(board, direction, index, distance);
            if (board[square].is_empty()) continue;
            line.push_back({board[square]});
            slid.journeys.emplace_back(square, square);
        }
        bool merged = merge_pass(line, merge);
        // Ends because each pass that merges shortens the line.
        while (merged && merge == Merge::cascade) merged = merge_pass(line, merge);

        for (int distance = 0; const auto& [tile, promoted, primed, origins] : line) {
            const Square square = square_at(board, direction, index, distance++);
            slid.board[square] = tile;
            for (int origin = 0; origin < origins; ++origin)
                slid.journeys[journey++].second = square;
            if (promoted) slid.largest_made = std::max(slid.largest_made, tile.value);
            if (promoted) slid.promoted.push_back(square);
            if (primed) slid.primed.push_back(square);
        }
    }
    return slid;
}

} // namespace damier::boum
