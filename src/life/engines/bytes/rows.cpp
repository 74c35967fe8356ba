#include "life/engines/bytes/rows.hpp"

#include "core/bits.hpp"
#include "core/geometry.hpp"

#include <cstring>

namespace damier::life::bytes {
namespace {

/// The last piece of a row overlaps the one before it.
template <std::size_t Piece>
void copy_in_pieces(const State* from, std::size_t from_stride, State* to, std::size_t to_stride,
                    Rect area) {
    const std::size_t last = to_size(area.width) - Piece;
    for (std::int64_t y = 0; y < area.height; ++y, from += from_stride, to += to_stride) {
        // Unless its pieces are this large, a row has at most two.
        for (std::size_t x = 0; Piece == 32 && x + Piece < last; x += Piece)
            std::memcpy(to + x + Piece, from + x + Piece, Piece);
        std::memcpy(to, from, Piece);
        std::memcpy(to + last, from + last, Piece);
    }
}

} // namespace

void copy_rows(const State* from, std::size_t from_stride, State* to, std::size_t to_stride,
               Rect area) {
    constexpr std::array copiers{copy_in_pieces<1>, copy_in_pieces<2>,  copy_in_pieces<4>,
                                 copy_in_pieces<8>, copy_in_pieces<16>, copy_in_pieces<32>};
    const auto level = static_cast<std::size_t>(std::bit_width(to_size(area.width))) - 1;
    copiers[std::min(level, copiers.size() - 1)](from, from_stride, to, to_stride, area);
}

Rect difference(const State* before, const State* after, std::size_t stride, Rect area) {
    const std::size_t width = to_size(area.width);
    const auto differing = [&](std::size_t y, std::size_t x) {
        std::array<std::uint64_t, 2> words{};
        std::memcpy(words.data(), before + (y * stride) + x, 8);
        std::memcpy(words.data() + 1, after + (y * stride) + x, 8);
        return words[0] ^ words[1];
    };
    const auto within_row = [&](std::size_t x) { return low_bits(8 * (width - x)); };
    const auto is_same_row = [&](std::size_t y) {
        const std::size_t last = (width - 1) / 8 * 8;
        std::uint64_t any = differing(y, last) & within_row(last);
        for (std::size_t x = 0; x < last; x += 8) any |= differing(y, x);
        return any == 0;
    };
    std::size_t top = 0;
    std::size_t bottom = to_size(area.height);
    while (top < bottom && is_same_row(top)) ++top;
    if (top == bottom) return {};
    while (is_same_row(bottom - 1)) --bottom;

    const auto in_columns = [&](std::size_t x) {
        std::uint64_t any = 0;
        for (std::size_t y = top; y < bottom; ++y) any |= differing(y, x);
        return any & within_row(x);
    };
    std::size_t left = 0;
    std::uint64_t found = 0;
    while ((found = in_columns(left)) == 0) left += 8;
    left += to_size(std::countr_zero(found) / 8);
    std::size_t right = (width - 1) / 8 * 8;
    while ((found = in_columns(right)) == 0) right -= 8;
    right += to_size(8 - (std::countl_zero(found) / 8));
    return {area.x + static_cast<std::int64_t>(left), area.y + static_cast<std::int64_t>(top),
            static_cast<std::int64_t>(right - left), static_cast<std::int64_t>(bottom - top)};
}

} // namespace damier::life::bytes
