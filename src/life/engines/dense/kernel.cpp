#include "life/engines/dense/kernel.hpp"

#include "core/geometry.hpp"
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

constexpr std::size_t lanes = hn::MaxLanes(d);
constexpr std::size_t vector_bytes = 8 * lanes;
constexpr std::size_t row_words = band_stride * lanes;
constexpr std::size_t band_words = band_rows * row_words;
constexpr std::size_t last_column = band_columns - 1;

static_assert(std::endian::native == std::endian::little, "bytes must run in the order of bits");

Vector load_bytes(const std::uint8_t* bytes) {
#if HWY_TARGET == HWY_SCALAR
    std::uint64_t word = 0;
    std::memcpy(&word, bytes, sizeof word);
    return hn::Set(d, word);
#else
    return hn::BitCast(d, hn::LoadU(hn::Repartition<std::uint8_t, Tag>(), bytes));
#endif
}

/// The last piece of a row overlaps the one before, so `bytes` must be at least `Piece`.
template <std::size_t Piece>
void copy_in_pieces(ByteRows<std::uint8_t> to, ByteRows<const std::uint8_t> from, std::size_t bytes,
                    std::size_t rows) {
    if constexpr (Piece > 1) {
        if (bytes < Piece) return copy_in_pieces<Piece / 2>(to, from, bytes, rows);
    }
    const auto copy_piece = [&](std::size_t at) {
        if constexpr (Piece > 16) {
            const hn::CappedTag<std::uint8_t, Piece> piece;
            hn::StoreU(hn::LoadU(piece, from.first + at), piece, to.first + at);
        } else {
            std::memcpy(to.first + at, from.first + at, Piece);
        }
    };
    for (; rows > 0; --rows, to.first += to.stride, from.first += from.stride) {
        for (std::size_t at = 0; at + Piece < bytes; at += Piece) copy_piece(at);
        copy_piece(bytes - Piece);
    }
}

/// Trades the high `Bits` of each group in `a` for the low ones in `b`.
template <int Bits> void trade(Vector& a, Vector& b, std::uint64_t low_mask) {
    const Vector low = hn::Set(d, low_mask);
    const Vector high_of_a = hn::ShiftRight<Bits>(a);
    a = (a & low) | hn::AndNot(low, hn::ShiftLeft<Bits>(b));
    b = (high_of_a & low) | hn::AndNot(low, b);
}

template <bool Folds> HWY_FLATTEN void transpose_band(std::uint64_t* band) {
    for (std::uint64_t* row = band; row != band + band_words; row += row_words) {
        std::array<Vector, band_columns> v;
        for (std::size_t j = 0; j < v.size(); ++j)
            v[j] = hn::Load(d, row + ((Folds ? j : last_column - j) * lanes));
        for (std::size_t j = 0; j < 4; ++j) trade<1>(v[2 * j], v[(2 * j) + 1], 0x5555555555555555);
        for (std::size_t j = 0; j < 4; ++j)
            trade<2>(v[j + (j & 2)], v[j + (j & 2) + 2], 0x3333333333333333);
        for (std::size_t j = 0; j < 4; ++j) trade<4>(v[j], v[j + 4], 0x0F0F0F0F0F0F0F0F);
        for (std::size_t j = 0; j < v.size(); ++j)
            hn::Store(v[j], d, row + ((Folds ? last_column - j : j) * lanes));
    }
}

template <bool Folds> void transpose_planes(const Wave& wave, std::size_t at, std::size_t side) {
    transpose_band<Folds>(wave.alive[side] + at);
    for (int plane = wave.laws->has_non_viable ? blocked_plane : counter_plane;
         plane < wave.laws->depth; ++plane)
        transpose_band<Folds>(wave.others + (to_size(plane - 1) * wave.plane_words) + at);
}

void join_rows(const Joints& joints, std::uint64_t* band) {
    auto* row = reinterpret_cast<std::uint8_t*>(band);
#pragma GCC unroll 16
    for (int i = 0; i < band_rows; ++i, row += 8 * row_words) {
        row[-1] = joints.west[row[vector_bytes - 1]];
        row[band_columns * vector_bytes] = joints.east[row[last_column * vector_bytes]];
    }
}

void kill_walls(const Wave& wave, std::int64_t y, std::uint64_t* band) {
    const auto kill = [](const Wall& wall, std::uint64_t* at, std::size_t step, int count) {
        const Vector mask = hn::LoadU(d, wall.mask.data());
        for (; count > 0; --count, at += step) hn::Store(hn::AndNot(mask, hn::Load(d, at)), d, at);
    };
    for (const Wall& wall : wave.walls_across) {
        if (wall.place >= y && wall.place < y + band_rows)
            kill(wall, band + (to_size(wall.place - y) * row_words), lanes, band_columns);
    }
    for (const Wall& wall : wave.walls_down)
        kill(wall, band + (to_size(wall.place) * lanes), row_words, band_rows);
}

template <class Circuit>
void sweep_column(const Circuit& circuit, std::size_t column, const std::uint64_t* from,
                  std::uint64_t* to) {
    const auto* above = reinterpret_cast<const std::uint8_t*>(from - row_words);
    const std::uint8_t* cells = above + (column * vector_bytes);
    const std::uint8_t* west = column == last_column ? above - 1 : cells + vector_bytes;
    const std::uint8_t* east =
        column == 0 ? above + (last_column * vector_bytes) + 1 : cells - vector_bytes;
    const auto digest = [&](std::size_t rows_down) {
        const std::size_t at = rows_down * 8 * row_words;
        return RowSignals<Vector>::of(load_bytes(west + at), load_bytes(cells + at),
                                      load_bytes(east + at));
    };
    sweep(
        circuit, band_rows, digest(0), digest(band_rows + 1),
        [&](std::size_t row) { return digest(row + 1); },
        [&](std::size_t row, Vector next) {
            hn::Store(next, d, to + (row * row_words) + (column * lanes));
        });
}

HWY_NOINLINE HWY_FLATTEN void propose_portably(const PortableRule& rule, const std::uint64_t* from,
                                               std::uint64_t* to) {
    with_circuit(rule, hn::Zero(d), hn::Not(hn::Zero(d)), [&](const auto& circuit) {
#pragma GCC unroll 1
        for (std::size_t column = 0; column < band_columns; ++column)
            sweep_column(circuit, column, from, to);
    });
}

/// `rule` is an index of Wave::routines.
void propose(const Wave& wave, std::size_t rule, const std::uint64_t* from, std::uint64_t* to) {
    if (wave.routines[rule] != nullptr) return wave.routines[rule](from, to);
    const std::span rules = wave.laws->rules;
    propose_portably((rule < rules.size() ? rules[rule] : CompiledLaws::any_neighbour()).portable(),
                     from, to);
}

void propose_blocks(const Wave& wave, const Band& band, const std::uint64_t* from,
                    std::uint64_t* to) {
    for (std::size_t corner = 0; corner < 4; ++corner) {
        const std::size_t x = corner % 2;
        const std::size_t y = corner / 2;
        const CompiledRule& rule =
            wave.laws->block_rule(band.parity, x ^ band.odd_x, y ^ band.odd_y);
        // The first rule's other cells are overwritten by the later rules.
        propose(wave, to_size(&rule - wave.laws->rules.data()), from,
                corner == 0 ? to : wave.spare);
        for (std::size_t row = y; corner > 0 && row < band_rows; row += 2) {
            for (std::size_t column = 1 - x; column < band_columns; column += 2) {
                const std::size_t at = (row * row_words) + (column * lanes);
                hn::Store(hn::Load(d, wave.spare + at), d, to + at);
            }
        }
    }
}

/// The run stops before the last padding, which also serves the row below the band.
PlaneRun<std::uint64_t> run_of(const Wave& wave, std::size_t at, std::size_t side) {
    return {wave.alive[side] + at, wave.alive[1 - side] + at, wave.others + at, wave.plane_words,
            band_words - lanes};
}

/// LifeHistory reads the counters of neighbours, which the band above may have changed already. So
/// what it reads is kept apart, in two planes for each side.
struct HistoryPlanes {
    HistoryPlanes(const Wave& wave, std::size_t at, std::size_t side)
        : live(wave.spare + ((1 + side) * wave.plane_words) + at),
          walls(live + (2 * wave.plane_words)) {}

    std::uint64_t* live;
    std::uint64_t* walls;
};

/// Prepares a band that has just been written to be read.
void publish(const Wave& wave, std::size_t at, std::size_t side) {
    if (wave.laws->counter != CompiledLaws::Counter::history)
        return join_rows(*wave.joints, wave.alive[side] + at);
    const HistoryPlanes planes(wave, at, side);
    find_live_cells_and_walls(d, run_of(wave, at, side), planes.live, planes.walls);
    join_rows(*wave.joints, planes.live);
    join_rows(*wave.joints, planes.walls);
}

void fold(const Wave& wave, std::size_t row) {
    transpose_planes<true>(wave, row * row_words, 0);
    publish(wave, row * row_words, 0);
}

void unfold(const Wave& wave, std::size_t row, std::size_t side) {
    transpose_planes<false>(wave, row * row_words, side);
}

void step(const Wave& wave, const Band& band) {
    const CompiledLaws& laws = *wave.laws;
    const std::size_t at = band.row * row_words;
    const PlaneRun<std::uint64_t> run = run_of(wave, at, band.side);
    if (laws.has_blocks) {
        propose_blocks(wave, band, run.alive, run.next);
    } else if (laws.counter == CompiledLaws::Counter::history) {
        const HistoryPlanes planes(wave, at, band.side);
        propose(wave, band.parity, planes.live, run.next);
        propose(wave, laws.rules.size(), planes.walls, wave.spare);
        keep_history(d, run, planes.live, wave.spare);
    } else {
        propose(wave, band.parity, run.alive, run.next);
        if (laws.depth > 1) apply_states(d, laws, run);
    }
    kill_walls(wave, band.y, run.next);
    publish(wave, at, 1 - band.side);
}

Kernel kernel() {
    return {lanes,
            machine_code<circuit::BandRoutine, circuit::Layout::band, Vector>,
            copy_in_pieces<vector_bytes>,
            fold,
            step,
            unfold};
}

} // namespace
} // namespace damier::life::dense::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace damier::life::dense {

Kernel best_kernel() { return DAMIER_FOR_CHOSEN_TARGET(kernel)(); }

} // namespace damier::life::dense
#endif
