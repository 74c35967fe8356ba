#pragma once

#include "boum/solver/tile_code.hpp"

namespace damier::boum {

/// A position of any size and either way of merging, a byte a tile.
class ByteBoard {
public:
    ByteBoard() = default;
    ByteBoard(const Position& position, Merge merge);

    [[nodiscard]] int width() const { return width_; }
    [[nodiscard]] int height() const { return size() / width_; }
    [[nodiscard]] Code at(int square) const { return cells_[static_cast<std::size_t>(square)]; }
    /// The code of the largest number ever made.
    [[nodiscard]] Code largest() const { return largest_; }
    [[nodiscard]] bool is_blank() const;
    [[nodiscard]] std::uint64_t hash() const;

    template <class Visit> void for_each_gap(Visit visit) const {
        for (int square = 0; square < size(); ++square) {
            if (at(square) == 0) visit(square);
        }
    }

    /// The gap that `random`, a fraction of 2^32, falls on.
    [[nodiscard]] int pick_gap(std::uint32_t random) const;

    /// Visits the squares that the bomb on `square` would clear.
    template <class Visit> void for_each_in_blast(int square, Code bomb, Visit visit) const {
        const int x = square % width_;
        const int y = square / width_;
        for (int row = std::max(0, y - 1); row < std::min(height(), y + 2); ++row) {
            for (int column = std::max(0, x - 1); column < std::min(width_, x + 2); ++column) {
                if (blast_reaches(bomb, column - x, row - y)) visit((row * width_) + column);
            }
        }
    }

    /// Visits what boum::play() gives for each of legal_actions(), in that order.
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

    /// What boum::spawn() gives.
    [[nodiscard]] ByteBoard spawned(int square, Code code) const;

private:
    [[nodiscard]] int size() const { return static_cast<int>(cells_.size()); }
    Code& cell(int square) { return cells_[static_cast<std::size_t>(square)]; }
    void burn_fuses();
    /// False if nothing moved.
    bool slide(Direction way);
    bool slide_line(int first, int step, int length);
    void detonate(int square);
    template <class Chosen> void explode(Chosen chosen);

    std::vector<Code> cells_;
    int width_ = 1;
    Merge merge_ = Merge::once;
    Code largest_ = one_code;
};

} // namespace damier::boum
