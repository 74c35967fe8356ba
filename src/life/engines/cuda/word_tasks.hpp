#pragma once

#include "life/engines/cuda/layout.hpp"
#include "life/engines/cuda/summary.hpp"
#include "life/model/soup.hpp"

// What one GPU thread does to one word of the world, between passes. It is constexpr C++, which
// nvcc may call from a kernel, so the tests can run the same code on the processor.

namespace damier::life::cuda {

/// The words of a plane's margin: three whole columns, and the top and the bottom of every other.
constexpr std::int64_t margin_words(const Layout& layout) {
    return (3 * (layout.height + (2 * margin))) + ((layout.world_words() - 1) * 2 * margin);
}

/// Fills word `index` of a torus's margins. It leaves the bits within the world as they are, and
/// uses no others, so threads need not wait for each other.
constexpr void wrap_margin(const Layout& layout, Word* words, std::int64_t index) {
    const auto plane = static_cast<int>(index / margin_words(layout));
    index %= margin_words(layout);
    const std::int64_t tall = layout.height + (2 * margin);
    std::int64_t column = index < tall ? -1 : layout.world_words() - 2 + (index / tall);
    std::int64_t y = (index % tall) - margin;
    if (const std::int64_t rest = index - (3 * tall); rest >= 0) {
        column = rest / (2 * margin);
        y = (rest % (2 * margin)) - margin;
        if (y >= 0) y += layout.height;
    }
    Word cells = 0;
    for (std::int64_t filled = 0; filled < 32;) {
        const std::int64_t x = floor_mod((32 * column) + filled, layout.width);
        const Word source = words[layout.index(plane, x / 32, floor_mod(y, layout.height))] &
                            within(x - (x % 32), layout.width);
        cells |= source >> (x % 32) << filled;
        filled += 32 - (x % 32) < layout.width - x ? 32 - (x % 32) : layout.width - x;
    }
    words[layout.index(plane, column, y)] = cells;
}

/// How many words of a plane have cells of the world. A task's `index` counts them by column.
constexpr std::int64_t world_words(const Layout& layout) {
    return layout.world_words() * layout.height;
}

constexpr void fill_word(const Layout& layout, const Soup& soup, Word* words, std::int64_t index) {
    const std::int64_t column = index / layout.height;
    const std::int64_t y = index % layout.height;
    words[layout.index(alive_plane, column, y)] =
        static_cast<Word>(soup.word(y, column / 2) >> (32 * (column % 2)));
}

// Cells cross to and from the device in the order of Planes, as one block. `area` lies within the
// world, and is counted from its corner.

/// The 64-bit words of such a block.
constexpr std::int64_t block_words(const Layout& layout, Rect area) {
    return layout.depth * ceil_div(area.width, 64) * area.height;
}

/// Fills one word of `block`. Consecutive indices go down a column, as the device's words do.
constexpr void export_word(const Layout& layout, const Word* words, Rect area, std::uint64_t* block,
                           std::int64_t index) {
    const std::int64_t stride = ceil_div(area.width, 64);
    const std::int64_t y = index % area.height;
    const std::int64_t place = index / area.height % stride;
    const auto plane = static_cast<int>(index / area.height / stride);
    const std::int64_t x = area.x + (64 * place);
    const std::int64_t count = std::min<std::int64_t>(64, area.right() - x);
    std::uint64_t cells = words[layout.index(plane, x / 32, area.y + y)] >> (x % 32);
    for (std::int64_t filled = 32 - (x % 32); filled < count; filled += 32)
        cells |= std::uint64_t{words[layout.index(plane, (x + filled) / 32, area.y + y)]} << filled;
    block[(((plane * area.height) + y) * stride) + place] = cells & low_bits(to_size(count));
}

constexpr std::int64_t columns_over(Rect area) {
    return ceil_div(area.right(), 32) - (area.x / 32);
}

/// How many of the device's words have cells of `area`.
constexpr std::int64_t words_over(const Layout& layout, Rect area) {
    return layout.depth * columns_over(area) * area.height;
}

/// Overwrites the cells of `area` in one of those words.
constexpr void import_word(const Layout& layout, Word* words, Rect area, const std::uint64_t* block,
                           std::int64_t index) {
    const std::int64_t y = index % area.height;
    const std::int64_t column = (area.x / 32) + (index / area.height % columns_over(area));
    const auto plane = static_cast<int>(index / area.height / columns_over(area));
    const std::int64_t x = std::max(32 * column, area.x);
    const std::size_t count = to_size(std::min(32 * (column + 1), area.right()) - x);
    const std::uint64_t* row = block + (((plane * area.height) + y) * ceil_div(area.width, 64));
    Word& word = words[layout.index(plane, column, area.y + y)];
    word = static_cast<Word>((word & ~(low_bits(count) << (x % 32))) |
                             (get_bits(row, to_size(x - area.x), count) << (x % 32)));
}

constexpr std::int64_t count_bits(Word word) {
#ifdef __CUDA_ARCH__
    Word count = 0;
    asm("popc.b32 %0, %1;" : "=r"(count) : "r"(word));
    return count;
#else
    return std::popcount(word);
#endif
}

/// The live cells of word `index`.
constexpr Summary summarise_word(const Layout& layout, const Word* words, std::int64_t index) {
    const std::int64_t column = index / layout.height;
    const std::int64_t y = index % layout.height;
    const std::int64_t x = 32 * column;
    const Word cells = words[layout.index(alive_plane, column, y)] & within(x, layout.width);
    if (cells == 0) return {};
    // The bits below the first cell, and those up to the last. A kernel cannot call <bit>.
    const Word before_first = ~cells & (cells - 1);
    Word up_to_last = cells;
    for (unsigned shift = 1; shift < 32; shift *= 2) up_to_last |= up_to_last >> shift;
    return {count_bits(cells), x + count_bits(before_first), y, x + count_bits(up_to_last), y + 1};
}

} // namespace damier::life::cuda
