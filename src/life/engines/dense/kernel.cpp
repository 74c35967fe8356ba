#include "life/engines/dense/kernel.hpp"

#include "life/compiler/simd.hpp"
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

#include "life/compiler/circuit-inl.hpp"
#include "life/compiler/machine_code-inl.hpp"
#include "life/compiler/states-inl.hpp"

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

/// Where a slice, or one column of its vectors, is read and written.
struct Operands {
    const std::uint8_t* west;
    const std::uint8_t* cells;
    const std::uint8_t* east;
    std::uint8_t* to;

    /// For slice `j` of a plane. `from` and `to` point to that slice.
    static Operands of(Shape shape, std::size_t j, const std::uint64_t* from, std::uint64_t* to) {
        static_assert(std::endian::native == std::endian::little,
                      "bytes must run in the order of bits");
        const auto slice = static_cast<std::ptrdiff_t>(8 * shape.slice_words());
        const std::ptrdiff_t round = (slice * std::ptrdiff_t{slices - 1}) - 1;
        const auto* cells = reinterpret_cast<const std::uint8_t*>(from);
        return {cells + (j == 0 ? round : -slice), cells,
                cells + (j == slices - 1 ? -round : slice), reinterpret_cast<std::uint8_t*>(to)};
    }

    template <class Use> void for_each_column(Shape shape, Use use) const {
        for (std::size_t at = 0; at < 8 * shape.row_words; at += 8 * hn::Lanes(d))
            use(Operands{west + at, cells + at, east + at, to + at});
    }
};

template <class Circuit> void sweep_column(const Circuit& circuit, Shape shape, Operands column) {
    const std::size_t stride = 8 * shape.row_words;
    const auto digest = [&](std::size_t row) {
        const std::size_t at = row * stride;
        return RowSignals<Vector>::of(load_unaligned(column.west + at),
                                      load_unaligned(column.cells + at),
                                      load_unaligned(column.east + at));
    };
    // What crosses into the next byte lands in the tile's outermost rows, which are spoiled anyway.
    const auto up = [](Vector cells) { return hn::Add(cells, cells); };
    const auto down = [](Vector cells) { return hn::ShiftRight<1>(cells); };
    sweep(circuit, shape.slice_rows, digest, up, down, [&](std::size_t row, Vector cells) {
        hn::Store(cells, d, reinterpret_cast<std::uint64_t*>(column.to + (row * stride)));
    });
}

HWY_NOINLINE HWY_FLATTEN void propose_portably(const PortableRule& rule, Shape shape,
                                               Operands slice) {
    with_circuit(rule, hn::Zero(d), hn::Not(hn::Zero(d)), [&](const auto& circuit) {
        slice.for_each_column(shape,
                              [&](Operands column) { sweep_column(circuit, shape, column); });
    });
}

/// Runs one rule on slices. It looks the code up once, which matters in a small world.
class Proposer {
public:
    Proposer(const CompiledRule& rule, Shape shape)
        : rule_(rule), shape_(shape),
          routine_(machine_code<circuit::ColumnRoutine, circuit::Layout::column, Vector>(rule)) {}

    void operator()(const Operands& slice) const {
        if (routine_ == nullptr) return propose_portably(rule_.portable(), shape_, slice);
        slice.for_each_column(shape_, [&](Operands column) {
            routine_(column.west, column.cells, column.east, column.to, 8 * shape_.row_words,
                     shape_.slice_rows);
        });
    }

private:
    const CompiledRule& rule_;
    Shape shape_;
    circuit::ColumnRoutine* routine_;
};

PlaneRun<std::uint64_t> run_of(const Scratch& scratch, std::size_t first, std::size_t count) {
    const std::size_t slice = scratch.shape.slice_words();
    const std::size_t at = first * slice;
    return {scratch.alive + at, scratch.next + at,           scratch.others + at,
            scratch.spare + at, scratch.shape.plane_words(), count * slice};
}

/// LifeHistory reads the counters of neighbours, so it takes a whole plane at a time. Its circuits
/// read only spare planes, which nothing overlaps.
void step_history(const CompiledLaws& laws, std::size_t parity, const Scratch& scratch) {
    const Shape shape = scratch.shape;
    keep_history(d, run_of(scratch, 0, slices), laws.rules[parity],
                 [&](const CompiledRule& rule, const std::uint64_t* from, std::uint64_t* to) {
                     const Proposer propose(rule, shape);
                     for (std::size_t j = 0; j < slices; ++j) {
                         const std::size_t at = j * shape.slice_words();
                         propose(Operands::of(shape, j, from + at, to + at));
                     }
                 });
}

void step(const CompiledLaws& laws, std::size_t parity, const Scratch& scratch) {
    if (laws.counter == CompiledLaws::Counter::history) return step_history(laws, parity, scratch);
    const Shape shape = scratch.shape;
    const std::size_t slice = shape.slice_words();
    const bool eastward = scratch.next < scratch.alive;

    // The slice that is stepped last needs the first, which by then is overwritten.
    const std::size_t last = eastward ? slices - 1 : 0;
    const Operands ends = Operands::of(shape, last, scratch.alive + (last * slice), nullptr);
    const std::uint8_t* first = eastward ? ends.east : ends.west;
    std::uint64_t* copy = eastward ? scratch.alive + shape.plane_words() : scratch.alive - slice;
    // On a Zen 3, memcpy crawls when the buffers are nearly a whole number of pages apart.
    for (std::size_t i = 0; i < slice; i += hn::Lanes(d))
        hn::Store(load_unaligned(first + (8 * i)), d, copy + i);

    const Proposer propose(laws.rules[parity], shape);
    for (std::size_t i = 0; i < slices; ++i) {
        const std::size_t j = eastward ? i : slices - 1 - i;
        const PlaneRun<std::uint64_t> run = run_of(scratch, j, 1);
        Operands operands = Operands::of(shape, j, run.alive, run.next);
        if (j == last)
            (eastward ? operands.east : operands.west) =
                reinterpret_cast<const std::uint8_t*>(copy);
        propose(operands);
        if (laws.depth > 1) apply_states(d, laws, run);
    }
}

Kernel kernel() { return {hn::Lanes(d), fold, step}; }

} // namespace
} // namespace damier::life::dense::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace damier::life::dense {

Kernel best_kernel() { return DAMIER_FOR_CHOSEN_TARGET(kernel)(); }

} // namespace damier::life::dense
#endif
