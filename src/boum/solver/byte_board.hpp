#pragma once

#include "boum/solver/tile_code.hpp"

namespace damier::boum {

/// A position of any size and either way of merging, a byte a tile.
class ByteBoard {
public:
    ByteBoard() = default;
    /// @requires Nothing.
    /// @assigns The new board.
    /// @ensures It has the position's tiles, with each number rounded down to a power of two.
    ByteBoard(const Position& position, Merge merge);

    /// @requires Nothing.
    /// @assigns Nothing.
    /// @ensures How many columns.
    [[nodiscard]] int width() const { return width_; }
    /// @requires Nothing.
    /// @assigns Nothing.
    /// @ensures How many rows; 0 for a board made without a position.
    [[nodiscard]] int height() const { return size() / width_; }
    /// @requires `square` is below width() times height().
    /// @assigns Nothing.
    /// @ensures The code of its tile.
    [[nodiscard]] Code at(int square) const { return cells_[static_cast<std::size_t>(square)]; }
    /// @requires Nothing.
    /// @assigns Nothing.
    /// @ensures The code of the largest number ever made, even if since destroyed.
    [[nodiscard]] Code largest() const { return largest_; }
    /// @requires Nothing.
    /// @assigns Nothing.
    /// @ensures Whether every square is empty, so that another spawn is due.
    [[nodiscard]] bool is_blank() const;
    /// @requires Nothing.
    /// @assigns Nothing.
    /// @ensures The same for boards with the same tiles and largest(), and seldom for others.
    [[nodiscard]] std::uint64_t hash() const;

    /// @requires `visit` takes a square.
    /// @assigns Whatever `visit` does.
    /// @ensures It has been given each empty square, in order.
    template <class Visit> void for_each_gap(Visit visit) const {
        for (int square = 0; square < size(); ++square) {
            if (at(square) == 0) visit(square);
        }
    }

    /// @requires There is an empty square.
    /// @assigns Nothing.
    /// @ensures The gap that `random`, a fraction of 2^32, falls on.
    [[nodiscard]] int pick_gap(std::uint32_t random) const;

    /// @requires `bomb` is a bomb's code or primed_code.
    /// @assigns Whatever `visit` does.
    /// @ensures It has been given each square that such a bomb on `square` would clear, that one
    /// included.
    template <class Visit> void for_each_in_blast(int square, Code bomb, Visit visit) const {
        const int x = square % width_;
        const int y = square / width_;
        for (int row = std::max(0, y - 1); row < std::min(height(), y + 2); ++row) {
            for (int column = std::max(0, x - 1); column < std::min(width_, x + 2); ++column) {
                if (blast_reaches(bomb, column - x, row - y)) visit((row * width_) + column);
            }
        }
    }

    /// @requires No fuse is 0.
    /// @assigns Whatever `visit` does.
    /// @ensures It has been given what boum::play() gives for each of legal_actions(), in that
    /// order.
    template <class Visit> void for_each_move(Visit visit) const {
        ByteBoard after;
        for (const Direction way :
             {Direction::left, Direction::right, Direction::up, Direction::down}) {
            after = *this;
            if (after.slide(way)) visit(after);
        }
        for (int square = 0; square < size(); ++square) {
            if (!is_bomb(at(square))) continue;
            after = *this;
            after.detonate(square);
            visit(after);
        }
    }

    /// @requires `square` is empty.
    /// @assigns Nothing.
    /// @ensures What boum::spawn() gives: the tile is placed, and burnt-out bombs have exploded.
    [[nodiscard]] ByteBoard spawned(int square, Code code) const;

private:
    /// @requires Nothing.
    /// @assigns Nothing.
    /// @ensures How many squares.
    [[nodiscard]] int size() const { return static_cast<int>(cells_.size()); }
    /// @requires `square` is below size().
    /// @assigns Nothing.
    /// @ensures The place of its code, to change.
    Code& cell(int square) { return cells_[static_cast<std::size_t>(square)]; }
    /// @requires No fuse is 0.
    /// @assigns The bombs.
    /// @ensures Every fuse is one shorter.
    void burn_fuses();
    /// @requires No fuse is 0.
    /// @assigns The tiles and largest().
    /// @ensures The slide is played, with its blasts. False if nothing moved; the board is then of
    /// no use, since its fuses have burnt.
    bool slide(Direction way);
    /// @requires The `length` squares from `first`, `step` apart, are a row or a column.
    /// @assigns Those squares and largest().
    /// @ensures One pass has slid and merged them toward `first`. False if nothing moved.
    bool slide_line(int first, int step, int length);
    /// @requires `square` holds a bomb, and no fuse is 0.
    /// @assigns The tiles.
    /// @ensures The fuses have burnt, and the bomb's blast is empty.
    void detonate(int square);
    /// @requires `chosen` accepts only the codes of bombs, or primed_code.
    /// @assigns The tiles.
    /// @ensures The union of the chosen ones' blasts is empty.
    template <class Chosen> void explode(Chosen chosen);

    std::vector<Code> cells_;
    int width_ = 1;
    Merge merge_ = Merge::once;
    Code largest_ = one_code;
};

} // namespace damier::boum
