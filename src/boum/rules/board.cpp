#include "core/translate.hpp"

#include <damier/boum.hpp>
#include <damier/error.hpp>

namespace damier::boum {

Board::Board(int width, int height) : width_(width), height_(height) {
    if (width < 1 || width > max_side || height < 1 || height > max_side) {
        throw Error(tr("a board is from 1x1 to {0}x{0}, not {1}x{2}", max_side, width, height));
    }
    tiles_.resize(index({width - 1, height - 1}) + 1);
}

std::vector<Square> Board::squares() const {
    std::vector<Square> all;
    all.reserve(tiles_.size());
    for (int y = 0; y < height_; ++y) {
        for (int x = 0; x < width_; ++x) all.push_back({x, y});
    }
    return all;
}

std::size_t Board::index(Square square) const {
    if (!contains(square)) throw Error(tr("({}, {}) is off the board", square.x, square.y));
    const int place = (square.y * width_) + square.x;
    return static_cast<std::size_t>(place);
}

} // namespace damier::boum
