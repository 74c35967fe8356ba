#include "life/engines/bytes/blocks.hpp"

#include <cstring>

// Eight cells are handled at once, as the bytes of a word.

namespace damier::life::bytes {
namespace {

constexpr std::size_t block_side = CellTree::leaf_side;
constexpr std::uint64_t each_byte = 0x0101010101010101U;

/// 1 in each byte that is not 0.
constexpr std::uint64_t nonzero_bytes(std::uint64_t word) {
    constexpr std::uint64_t low = 0x7F * each_byte;
    return ((((word & low) + low) | word) >> 7) & each_byte;
}

/// Each of the eight lowest bits becomes a byte.
constexpr std::uint64_t spread(std::uint64_t bits) {
    return nonzero_bytes(((bits & 0xFF) * each_byte) & 0x8040201008040201U);
}

/// The lowest bit of each byte.
constexpr std::uint64_t gather(std::uint64_t word) {
    return ((word & each_byte) * 0x0102040810204080U) >> 56;
}

} // namespace

void unpack_block(PlanesView block, State* states, std::size_t stride) {
    for (std::size_t y = 0; y < block_side; ++y, states += stride) {
        const std::uint64_t populated = mask_at(block, y, Cells::populated);
        for (std::size_t x = 0; x < block_side; x += 8) {
            std::uint64_t word = spread(populated >> x);
            for (int plane = counter_plane; plane < block.depth && word != 0; ++plane)
                word += spread(block.words[(to_size(plane) * block_side) + y] >> x)
                        << (plane - counter_plane);
            std::memcpy(states + x, &word, sizeof word);
        }
    }
}

void pack_block(const State* states, std::size_t stride, PlanesSpan block) {
    std::fill_n(block.words, block.size(), 0);
    for (std::size_t y = 0; y < block_side; ++y, states += stride) {
        for (std::size_t x = 0; x < block_side; x += 8) {
            std::uint64_t word = 0;
            std::memcpy(&word, states + x, sizeof word);
            if (word == 0) continue;
            const std::uint64_t counters = word - nonzero_bytes(word);
            block.words[y] |= gather(nonzero_bytes(word) & ~nonzero_bytes(counters)) << x;
            for (int plane = counter_plane; plane < block.depth; ++plane)
                block.words[(to_size(plane) * block_side) + y] |=
                    gather(counters >> (plane - counter_plane)) << x;
        }
    }
}

std::uint64_t count_populated(const State* states, std::size_t count) {
    std::uint64_t total = 0;
    // A byte can count this many cells, and vectorises far better than a word.
    constexpr std::size_t run = 240;
    for (std::size_t first = 0; first < count; first += run) {
        std::uint8_t part = 0;
        for (std::size_t at = first; at < std::min(count, first + run); ++at)
            part = static_cast<std::uint8_t>(part + (states[at] != 0 ? 1 : 0));
        total += part;
    }
    return total;
}

} // namespace damier::life::bytes
