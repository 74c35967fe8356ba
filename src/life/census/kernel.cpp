#include "life/census/kernel.hpp"

#include "life/compiler/simd.hpp"
#include "life/model/cell_code.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "life/census/kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace damier::life::census::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

#include "life/compiler/circuit-inl.hpp"
#include "life/compiler/machine_code-inl.hpp"
#include "life/compiler/states-inl.hpp"

#include "life/compiler/window-inl.hpp"

using Square = Window<std::uint64_t>;
using Vector = Square::Vector;
constexpr Square::Tag d;
constexpr std::size_t lanes = Square::lanes;
constexpr std::size_t vectors = Square::vectors;
/// Each lane of this many consecutive vectors is one row of blocks.
constexpr std::size_t bands = vectors / block_side;

constexpr std::size_t inner_blocks = 6;
constexpr std::size_t last_corner = field_blocks - inner_blocks - 2;
constexpr std::uint64_t inner_columns = 0x7E;
constexpr std::uint64_t inner_blocks_of_window = 0x007E7E7E7E7E7E00;

/// Covers the awake blocks from the top left, and leaves none awake.
void place_windows(Field& field, std::uint64_t rows) {
    field.visits.clear();
    for (; rows != 0; rows &= rows - 1) {
        const auto row = static_cast<std::size_t>(std::countr_zero(rows));
        const std::size_t y = std::min(row - 1, last_corner);
        std::uint64_t* band = &field.awake[y + 1];
        while (field.awake[row] != 0) {
            std::uint64_t columns = 0;
            for (std::size_t i = 0; i < inner_blocks; ++i) columns |= band[i];
            // The window goes as far left as it can and still hold the top row's first block.
            const std::uint64_t first = field.awake[row] & -field.awake[row];
            columns &= -std::max<std::uint64_t>(1, first >> (inner_blocks - 1));
            const std::size_t x =
                std::min(static_cast<std::size_t>(std::countr_zero(columns)) - 1, last_corner);
            for (std::size_t i = 0; i < inner_blocks; ++i) band[i] &= ~(inner_columns << x);
            field.visits.push_back({x, y});
        }
    }
    if (field.windows.size() < 2 * field.visits.size())
        field.windows.resize(4 * field.visits.size());
}

/// Where vector `i` of a window starts, in the strip that holds its left edge.
std::size_t offset_of(const Visit& visit, std::size_t i) {
    const std::size_t row = (visit.y * block_side) + i;
    return (visit.x / 8 * Strips::stride) + (row % vectors * (field_side / vectors)) +
           (row / vectors);
}

/// A window that lies within one strip has nothing in the next, and a shift by 64 is undefined.
struct Straddle {
    explicit Straddle(const Visit& visit)
        : skipped(static_cast<int>(visit.x % 8 * block_side)), rest((64 - skipped) % 64),
          in_next(skipped == 0 ? 0 : ~std::uint64_t{0}) {}

    int skipped; // Columns of the first strip before the window.
    int rest;
    std::uint64_t in_next;
};

void gather(const Strips& from, const Visit& visit, WindowCells& window) {
    const Straddle straddle(visit);
    const Vector in_next = hn::Set(d, straddle.in_next);
    const Vector skipped = hn::Set(d, static_cast<std::uint64_t>(straddle.skipped));
    const Vector rest = hn::Set(d, static_cast<std::uint64_t>(straddle.rest));
    for (std::size_t i = 0; i < vectors; ++i) {
        const std::uint64_t* words = &from.words[offset_of(visit, i)];
        hn::Store(hn::OrAnd(hn::LoadU(d, words) >> skipped,
                            hn::LoadU(d, words + Strips::stride) << rest, in_next),
                  d, &window.rows[i * lanes]);
    }
}

Vector inner_cells(std::size_t band) {
    HWY_ALIGN static constexpr auto masks = [] {
        std::array<std::uint64_t, bands * lanes> words{};
        for (std::size_t row = 1; row <= inner_blocks; ++row)
            words[(row % bands * lanes) + (row / bands)] = 0x00FFFFFFFFFFFF00;
        return words;
    }();
    return hn::Load(d, &masks[band * lanes]);
}

/// Writes the middle of a window, whose vectors `rows` gives.
template <class Rows> void scatter(Strips& to, const Visit& visit, Rows rows) {
    const Straddle straddle(visit);
    const Vector skipped = hn::Set(d, static_cast<std::uint64_t>(straddle.skipped));
    const Vector rest = hn::Set(d, static_cast<std::uint64_t>(straddle.rest));
    const auto blend = [](Vector mask, Vector cells, std::uint64_t* words) {
        const Vector old = hn::LoadU(d, words);
        hn::StoreU(old ^ (mask & (old ^ cells)), d, words);
    };
    for (std::size_t band = 0; band < bands; ++band) {
        const Vector in_first = inner_cells(band) << skipped;
        const Vector in_next = (inner_cells(band) >> rest) & hn::Set(d, straddle.in_next);
        for (std::size_t i = band * block_side; i < (band + 1) * block_side; ++i) {
            std::uint64_t* words = &to.words[offset_of(visit, i)];
            const Vector cells = rows(i);
            blend(in_first, cells << skipped, words);
            blend(in_next, cells >> rest, words + Strips::stride);
        }
    }
}

/// The blocks of a band that have any of those cells, as in Visit.
std::uint64_t blocks_with(Vector cells, std::size_t band) {
    std::uint64_t blank = 0;
#if HWY_TARGET == HWY_SCALAR
    for (std::size_t i = 0; i < 8; ++i)
        blank |= std::uint64_t{((hn::GetLane(cells) >> (8 * i)) & 0xFF) == 0} << i;
#else
    const hn::Repartition<std::uint8_t, Square::Tag> bytes;
    hn::StoreMaskBits(bytes, hn::Eq(hn::BitCast(bytes, cells), hn::Zero(bytes)),
                      reinterpret_cast<std::uint8_t*>(&blank));
#endif
    if constexpr (bands == 1) return ~blank;
    std::uint64_t blocks = 0;
    for (std::size_t lane = 0; lane < lanes; ++lane)
        blocks |= ((~blank >> (8 * lane)) & 0xFF) << (8 * ((lane * bands) + band));
    return blocks;
}

/// Steps the field's windows by `earlier` generations, and then copies of them by `later` more. The
/// copies follow the originals.
void step_windows(const Laws& laws, Field& field, int earlier, int later) {
    const std::size_t count = field.visits.size();
    for (std::size_t i = 0; i < count; ++i) gather(field.cells, field.visits[i], field.windows[i]);
    WindowCells* originals = field.windows.data();
    WindowCells* copies = originals + count;
    if (auto* routine = machine_code<circuit::WindowRoutine, circuit::Layout::window_64, Vector>(
            laws.compiled.rules[0])) {
        for (int i = 0; i < earlier; ++i) routine(originals, originals, count);
        for (int i = 0; i < later; ++i) routine(i == 0 ? originals : copies, copies, count);
        return;
    }
    laws.step_portably(laws.compiled, 0, earlier, originals->rows.data(), count);
    std::copy_n(originals, count, copies);
    laws.step_portably(laws.compiled, 0, later, copies->rows.data(), count);
}

HWY_FLATTEN std::uint64_t step(const Laws& laws, Field& field, std::uint64_t rows) {
    place_windows(field, rows);
    for (; field.changed_rows != 0; field.changed_rows &= field.changed_rows - 1)
        field.changed[static_cast<std::size_t>(std::countr_zero(field.changed_rows))] = 0;
    if (field.visits.empty()) return 0;
    step_windows(laws, field, step_generations - 2, 2);

    Vector digest = hn::Zero(d);
    const WindowCells* earlier = field.windows.data();
    for (Visit& visit : field.visits) {
        const WindowCells* later = earlier + field.visits.size();
        const auto now = [later](std::size_t i) { return hn::Load(d, &later->rows[i * lanes]); };
        scatter(field.cells, visit, now);
        for (std::size_t band = 0; band < bands; ++band) {
            Vector changed = hn::Zero(d);
            Vector occupied = hn::Zero(d);
            for (std::size_t i = band * block_side; i < (band + 1) * block_side; ++i) {
                changed = changed | (now(i) ^ hn::Load(d, &earlier->rows[i * lanes]));
                occupied = occupied | now(i);
            }
            digest = hn::Add(digest, changed & inner_cells(band));
            digest = hn::Add(digest, hn::Set(d, (visit.y * field_blocks) + visit.x));
            visit.changed |= blocks_with(changed, band) & inner_blocks_of_window;
            visit.occupied |= blocks_with(occupied, band) & inner_blocks_of_window;
        }
        for (std::size_t row = 1; row <= inner_blocks; ++row) {
            const std::uint64_t changed = ((visit.changed >> (8 * row)) & 0xFF) << visit.x;
            field.changed[visit.y + row] |= changed;
            field.changed_rows |= std::uint64_t{changed != 0} << (visit.y + row);
            std::uint64_t& occupied = field.occupied[visit.y + row];
            occupied = (occupied & ~(inner_columns << visit.x)) |
                       (((visit.occupied >> (8 * row)) & 0xFF) << visit.x);
        }
        ++earlier;
    }
    return hn::GetLane(hn::SumOfLanes(d, digest));
}

HWY_FLATTEN void mark(const Laws& laws, Field& field, std::uint64_t rows) {
    place_windows(field, rows);
    if (field.visits.empty()) return;
    step_windows(laws, field, 0, 1);
    for (const WindowCells* even = field.windows.data(); const Visit& visit : field.visits) {
        const WindowCells* odd = even + field.visits.size();
        scatter(field.marks, visit, [&](std::size_t i) {
            return hn::Load(d, &even->rows[i * lanes]) | hn::Load(d, &odd->rows[i * lanes]);
        });
        ++even;
    }
}

Kernel kernel() { return {vectors, step, mark}; }

} // namespace
} // namespace damier::life::census::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace damier::life::census {

Kernel best_kernel() { return DAMIER_FOR_CHOSEN_TARGET(kernel)(); }

} // namespace damier::life::census
#endif
