#include "life/engines/sparse/kernel.hpp"

#include "life/compiler/simd.hpp"
#include "life/model/cell_code.hpp"

#include <cstring>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "life/engines/sparse/kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace damier::life::sparse::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

#include "life/compiler/circuit-inl.hpp"
#include "life/compiler/machine_code-inl.hpp"
#include "life/compiler/states-inl.hpp"

#include "life/compiler/window-inl.hpp"

using Square = Window<std::uint32_t>;
using Vector = Square::Vector;
using Plane = Square::Plane;
constexpr Square::Tag d;
constexpr std::size_t lanes = Square::lanes;
constexpr std::size_t vectors = Square::vectors;

/// Four rows and columns at one corner of a window: the bottom right, or else the top left.
template <bool Last> struct Rim {
    static constexpr std::size_t first_vector = Last ? vectors - overlap : 0;
    static constexpr std::uint32_t lane = Last ? lanes - 1 : 0;
    static constexpr std::uint32_t columns = Last ? 0xF0000000 : 0xF;

    static constexpr bool has(std::size_t vector) { return vector - first_vector < overlap; }
    static auto rows() { return hn::Eq(hn::Iota(d, 0), hn::Set(d, lane)); }
};

/// The steps of a visit in phase 0, which goes forward, or phase 1.
template <bool Forward> struct Visitor {
    /// Where a window's borrowed cells go, and where the cells that will be lent end up.
    using Near = Rim<Forward>;
    /// Where neighbours keep the cells that they lend.
    using Far = Rim<!Forward>;

    static Plane gather(const std::uint32_t* plane, std::size_t stride, TileId tile,
                        Neighbours around) {
        Plane window;
        for (std::size_t i = 0; i < vectors; ++i) {
            Vector own = hn::Load(d, plane + (tile * stride) + (i * lanes));
            Vector beside = hn::Load(d, plane + (around.beside * stride) + (i * lanes));
            if (Near::has(i)) {
                const std::uint32_t* lent =
                    plane + ((i - Near::first_vector + Far::first_vector) * lanes) + Far::lane;
                own = hn::IfThenElse(Near::rows(), hn::Set(d, lent[around.across * stride]), own);
                beside = hn::IfThenElse(Near::rows(), hn::Set(d, lent[around.diagonal * stride]),
                                        beside);
            }
            window[i] = own | (Forward ? hn::ShiftLeft<tile_side>(beside)
                                       : hn::ShiftRight<tile_side>(beside));
        }
        return window;
    }

    /// Vector `i` of the window with its middle moved to the near corner.
    static Vector kept(const Plane& window, std::size_t i) {
        constexpr int half = overlap / 2;
        Vector mask = hn::Set(d, ~Far::columns);
        if (Far::has(i)) mask = hn::IfThenZeroElse(Far::rows(), mask);
        if constexpr (Forward) {
            return mask &
                   hn::ShiftLeft<half>(i < half ? Square::rotate<-1>(window[i + vectors - half])
                                                : window[i - half]);
        } else {
            return mask & hn::ShiftRight<half>(i + half < vectors
                                                   ? window[i + half]
                                                   : Square::rotate<1>(window[i + half - vectors]));
        }
    }

    static unsigned lanes_with_bits(Vector rows) {
        std::array<std::uint8_t, 8> empty{};
        hn::StoreMaskBits(d, hn::Eq(rows, hn::Zero(d)), empty.data());
        return empty[0] ^ ((1U << lanes) - 1);
    }

    static unsigned scatter(const Plane& window, std::uint32_t* buffer) {
        Vector changed = hn::Zero(d);
        Vector changed_near = changed;
        for (std::size_t i = 0; i < vectors; ++i) {
            const Vector rows = kept(window, i);
            const Vector difference = rows ^ hn::Load(d, buffer + (i * lanes));
            hn::Store(rows, d, buffer + (i * lanes));
            changed = changed | difference;
            if (Near::has(i)) changed_near = changed_near | difference;
        }
        const Vector rim = hn::Set(d, Near::columns);
        const auto in_near_rows = [](Vector rows) {
            return (lanes_with_bits(rows) >> Near::lane) & 1;
        };
        return (lanes_with_bits(changed) != 0 ? seen_by_self : 0U) |
               (lanes_with_bits(changed & rim) != 0 ? seen_beside : 0U) |
               (in_near_rows(changed_near) * seen_across) |
               (in_near_rows(changed_near & rim) * seen_diagonally);
    }

    /// Each stage runs over a batch of tiles. One tile's work is a long chain of dependent
    /// instructions, and only short loops let the processor overlap one tile with the next.
    static HWY_FLATTEN void visit(const Visit visit, std::span<const TileId> tiles,
                                  std::uint8_t* changes) {
        const auto depth = static_cast<std::size_t>(visit.laws.depth);
        const std::size_t stride = window_side * depth;
        const std::size_t batch_size = 32 / depth;
        HWY_ALIGN std::array<std::uint32_t, 32 * window_side> words;
        while (!tiles.empty()) {
            const std::span batch = tiles.first(std::min(batch_size, tiles.size()));
            for (std::size_t at = 0; at < stride; at += window_side) {
                for (std::uint32_t* window = &words[at]; const TileId tile : batch) {
                    Square::store(gather(visit.from + at, stride, tile, visit.neighbours[tile]),
                                  window);
                    window += stride;
                    __builtin_prefetch(visit.to + (tile * stride) + at);
                    __builtin_prefetch(visit.to + (tile * stride) + at + (window_side / 2));
                }
            }
            Square::advance(visit.laws, visit.parity, visit.generations, words.data(),
                            batch.size());
            for (std::size_t at = 0; at < stride; at += window_side) {
                for (std::size_t i = 0; i < batch.size(); ++i) {
                    const unsigned change = scatter(Square::load(&words[(i * stride) + at]),
                                                    visit.to + (batch[i] * stride) + at);
                    changes[i] = static_cast<std::uint8_t>(at == 0 ? change : change | changes[i]);
                }
            }
            tiles = tiles.subspan(batch.size());
            changes += batch.size();
        }
    }
};

void visit_tiles(const Visit& visit, std::span<const TileId> tiles, std::uint8_t* changes) {
    (visit.phase == 0 ? Visitor<true>::visit : Visitor<false>::visit)(visit, tiles, changes);
}

// It is compiled here because the baseline processor has no instruction that counts bits.
unsigned count_population(const std::uint32_t* buffer, int depth) {
    // A buffer is blank around its cells and their order is no matter, so two rows make a word.
    const auto two_rows = [&](int plane, std::size_t row) {
        std::uint64_t word = 0;
        std::memcpy(&word, buffer + (static_cast<std::size_t>(plane) * window_side) + row,
                    sizeof word);
        return word;
    };
    int count = 0;
    for (std::size_t row = 0; row < window_side; row += 2) {
        std::uint64_t cells = two_rows(alive_plane, row);
        for (int plane = counter_plane; plane < depth; ++plane) cells |= two_rows(plane, row);
        count += __builtin_popcountll(cells);
    }
    return static_cast<unsigned>(count);
}

Kernel kernel() { return {lanes, visit_tiles, Square::advance, count_population}; }

} // namespace
} // namespace damier::life::sparse::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace damier::life::sparse {

Kernel best_kernel() { return DAMIER_FOR_CHOSEN_TARGET(kernel)(); }

} // namespace damier::life::sparse
#endif
