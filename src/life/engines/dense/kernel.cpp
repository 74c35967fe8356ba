#include "life/engines/dense/kernel.hpp"

#include "life/model/cell_code.hpp"

#include <cstring>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "life/engines/dense/kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace damier::life::dense::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

#include "life/engines/circuit/circuit-inl.hpp"
#include "life/engines/circuit/states-inl.hpp"

using Tag = hn::ScalableTag<std::uint64_t>;
using Vector = hn::Vec<Tag>;
constexpr Tag d;

/// Trades the high `Bits` of each group in `a` for the low ones in `b`.
template <int Bits> void trade(Vector& a, Vector& b, std::uint64_t low_mask) {
    const Vector difference = (hn::ShiftRight<Bits>(a) ^ b) & hn::Set(d, low_mask);
    a = a ^ hn::ShiftLeft<Bits>(difference);
    b = b ^ difference;
}

HWY_FLATTEN void fold(Shape shape, std::uint64_t* plane) {
    const std::size_t slice = shape.slice_words();
    for (std::uint64_t* at = plane; at != plane + slice; at += hn::Lanes(d)) {
        std::array<Vector, slices> v;
        for (std::size_t j = 0; j < slices; ++j) v[j] = hn::Load(d, at + (j * slice));
        for (std::size_t j = 0; j < 4; ++j) trade<1>(v[2 * j], v[(2 * j) + 1], 0x5555555555555555);
        for (std::size_t j = 0; j < 4; ++j)
            trade<2>(v[j + (j & 2)], v[j + (j & 2) + 2], 0x3333333333333333);
        for (std::size_t j = 0; j < 4; ++j) trade<4>(v[j], v[j + 4], 0x0F0F0F0F0F0F0F0F);
        for (std::size_t j = 0; j < slices; ++j) hn::Store(v[j], d, at + (j * slice));
    }
}

Vector load_unaligned(const std::uint8_t* bytes) {
#if HWY_TARGET == HWY_SCALAR
    std::uint64_t word = 0;
    std::memcpy(&word, bytes, sizeof word);
    return hn::Set(d, word);
#else
    const hn::Repartition<std::uint8_t, Tag> by_byte;
    return hn::BitCast(d, hn::LoadU(by_byte, bytes));
#endif
}

/// One column of vectors in slice `j`. `from` and `to` point to its top.
template <class Circuit>
void propose_column(const Circuit& circuit, Shape shape, std::size_t j, const std::uint64_t* from,
                    std::uint64_t* to) {
    static_assert(std::endian::native == std::endian::little,
                  "bytes must run in the order of bits");
    const auto slice = static_cast<std::ptrdiff_t>(8 * shape.slice_words());
    const std::ptrdiff_t round = (slice * std::ptrdiff_t{slices - 1}) - 1;
    const std::ptrdiff_t west = j == 0 ? round : -slice;
    const std::ptrdiff_t east = j == slices - 1 ? -round : slice;
    const auto digest = [&](std::size_t row) {
        const auto* at = reinterpret_cast<const std::uint8_t*>(from + (row * shape.row_words));
        return Circuit::Row::of(load_unaligned(at + west), load_unaligned(at),
                                load_unaligned(at + east));
    };
    // What crosses into the next byte lands in the tile's outermost rows, which are spoiled anyway.
    const auto up = [](Vector cells) { return hn::Add(cells, cells); };
    const auto down = [](Vector cells) { return hn::ShiftRight<1>(cells); };
    sweep(circuit, shape.slice_rows, digest, up, down, [&](std::size_t row, Vector cells) {
        hn::Store(cells, d, to + (row * shape.row_words));
    });
}

/// Slices [first, end). `from` and `to` point to the first.
HWY_NOINLINE HWY_FLATTEN void propose(const CompiledRule& rule, Shape shape, std::size_t first,
                                      std::size_t end, const std::uint64_t* from,
                                      std::uint64_t* to) {
    // Narrow enough that a slice is still in the first-level cache when its neighbours read it.
    constexpr std::size_t strip_words = 16;
    with_circuit(rule.portable(), hn::Zero(d), hn::Not(hn::Zero(d)), [&](const auto& circuit) {
        for (std::size_t strip = 0; strip < shape.row_words; strip += strip_words) {
            for (std::size_t j = first; j < end; ++j) {
                for (std::size_t column = strip;
                     column < std::min(strip + strip_words, shape.row_words);
                     column += hn::Lanes(d)) {
                    const std::size_t at = ((j - first) * shape.slice_words()) + column;
                    propose_column(circuit, shape, j, from + at, to + at);
                }
            }
        }
    });
}

void step(const CompiledLaws& laws, std::size_t parity, const Scratch& scratch) {
    const Shape shape = scratch.shape;
    // Counters are best updated while a slice is hot, but LifeHistory reads those of neighbours.
    const bool by_slice = laws.depth > 1 && laws.counter != CompiledLaws::Counter::history;
    const std::size_t count = by_slice ? 1 : slices;
    for (std::size_t j = 0; j < slices; j += count) {
        const std::size_t at = j * shape.slice_words();
        const PlaneRun<std::uint64_t> run{scratch.alive + at,  scratch.next + at,
                                          scratch.others + at, scratch.spare + at,
                                          shape.plane_words(), count * shape.slice_words()};
        advance_planes(d, laws, parity, run,
                       [&](const CompiledRule& rule, const std::uint64_t* from, std::uint64_t* to) {
                           propose(rule, shape, j, j + count, from, to);
                       });
    }
}

Kernel kernel() { return {hn::Lanes(d), fold, step}; }

} // namespace
} // namespace damier::life::dense::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace damier::life::dense {

HWY_EXPORT(kernel);

Kernel best_kernel() { return HWY_DYNAMIC_DISPATCH(kernel)(); }

} // namespace damier::life::dense
#endif
