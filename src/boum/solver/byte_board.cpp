#include "boum/solver/byte_board.hpp"

#include "core/random.hpp"

#include <string_view>
#include <utility>

namespace damier::boum {
namespace {

bool are_alike(Code a, Code b) {
    return is_number(a) ? a == b : is_bomb(a) && (a | fuse_bits) == (b | fuse_bits);
}

/// Past `*`, the kinds wrap round to primed_code.
Code promoted(Code code) {
    return static_cast<Code>(is_number(code) ? code + 1
                                             : ((code | fuse_bits) + plus_code) % one_code);
}

} // namespace

ByteBoard::ByteBoard(const Position& position, Merge merge)
    : width_(position.board.width()), merge_(merge), largest_(code_of_number(position.max)) {
    for (const Square square : position.board.squares())
        cells_.push_back(code_of(position.board[square]));
}

bool ByteBoard::is_blank() const {
    return std::ranges::all_of(cells_, [](Code code) { return code == 0; });
}

std::uint64_t ByteBoard::hash() const {
    const std::string_view bytes(reinterpret_cast<const char*>(cells_.data()), cells_.size());
    return scramble(std::hash<std::string_view>()(bytes) + largest_);
}

int ByteBoard::pick_gap(std::uint32_t random) const {
    auto skipped = std::int64_t{std::ranges::count(cells_, 0)} * random >> 32;
    int square = 0;
    // Ends within the board, which has more gaps than are skipped.
    while (at(square) != 0 || skipped-- > 0) ++square;
    return square;
}

template <class Chosen> void ByteBoard::explode(Chosen chosen) {
    std::vector<std::pair<int, Code>> bombs;
    for (int square = 0; square < size(); ++square) {
        if (chosen(at(square))) bombs.emplace_back(square, at(square));
    }
    for (const auto& [square, bomb] : bombs)
        for_each_in_blast(square, bomb, [&](int victim) { cell(victim) = 0; });
}

void ByteBoard::burn_fuses() {
    for (Code& code : cells_) code = static_cast<Code>(code - (is_bomb(code) ? 1 : 0));
}

bool ByteBoard::slide_line(int first, int step, int length) {
    bool moved = false;
    int free = first;
    Code open = 0; // The tile before `free`, if it may still be promoted.
    for (int square = first; square != first + (step * length); square += step) {
        const Code code = std::exchange(cell(square), 0);
        if (code == 0) continue;
        if (are_alike(open, code)) {
            const Code merged = cell(free - step) = promoted(code);
            largest_ = std::max(largest_, merged);
            open = merge_ == Merge::cascade ? merged : 0;
            moved = true;
        } else {
            open = cell(free) = code;
            moved |= free != square;
            free += step;
        }
    }
    return moved;
}

bool ByteBoard::slide(Direction way) {
    burn_fuses();
    const bool sideways = way == Direction::left || way == Direction::right;
    const bool backward = way == Direction::right || way == Direction::up;
    const int length = sideways ? width_ : height();
    const int along = sideways ? 1 : width_;
    bool moved = false;
    for (int line = 0; line < size() / length; ++line) {
        const int first = (line * (sideways ? width_ : 1)) + (backward ? (length - 1) * along : 0);
        // Ends because a pass that moves anything merges two tiles, or else closes every gap.
        while (slide_line(first, backward ? -along : along, length)) {
            moved = true;
            if (merge_ == Merge::once) break;
        }
    }
    if (moved) explode([](Code code) { return code == primed_code; });
    return moved;
}

void ByteBoard::detonate(int square) {
    burn_fuses();
    for_each_in_blast(square, at(square), [&](int victim) { cell(victim) = 0; });
}

ByteBoard ByteBoard::spawned(int square, Code code) const {
    ByteBoard after = *this;
    after.cell(square) = code;
    after.largest_ = std::max(largest_, code);
    after.explode([](Code tile) { return is_bomb(tile) && (tile & fuse_bits) == 0; });
    return after;
}

} // namespace damier::boum
