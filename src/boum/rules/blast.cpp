#include "boum/rules/blast.hpp"

namespace damier::boum {
namespace {

/// @requires `bomb` is a kind of bomb, and both offsets are from -1 to 1.
/// @assigns Nothing.
/// @ensures Whether its blast clears the square at that offset.
bool reaches(Tile::Kind bomb, int dx, int dy) {
    if (bomb == Tile::Kind::plus) return dx == 0 || dy == 0;
    return bomb == Tile::Kind::star || (dx == 0) == (dy == 0);
}

} // namespace

std::vector<Square> burnt_out(const Board& board) {
    std::vector<Square> squares = board.squares();
    std::erase_if(
        squares, [&](Square square) { return !board[square].is_bomb() || board[square].fuse > 0; });
    return squares;
}

std::vector<Square> blast_area(const Board& board, const std::vector<Square>& bombs) {
    std::vector<Square> area;
    for (const Square bomb : bombs) {
        for (const int dy : {-1, 0, 1}) {
            for (const int dx : {-1, 0, 1}) {
                const Square square{bomb.x + dx, bomb.y + dy};
                if (board.contains(square) && reaches(board[bomb].kind, dx, dy))
                    area.push_back(square);
            }
        }
    }
    return area;
}

} // namespace damier::boum
