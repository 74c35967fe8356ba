// A grid as a byte for each cell, which is how arrays and images hold one.

#include <damier/grid.hpp>

#include "core/translate.hpp"
#include "life/model/planes.hpp"

#include <damier/error.hpp>

#include <cstring>

namespace damier {
namespace {

constexpr std::uint64_t low_bit_of_each_byte = 0x0101010101010101;

void check_length(Rect area, std::size_t length) {
    if (length != to_size(area.width) * to_size(area.height))
        throw Error(tr("a grid of {}x{} cells needs as many states", area.width, area.height));
}

/// Up to eight bytes of 0 and 1, as bits.
std::uint64_t packed(const std::uint8_t* bytes, std::size_t count, std::uint64_t& all_bytes) {
    std::uint64_t word = 0;
    count == 8 ? std::memcpy(&word, bytes, 8) : std::memcpy(&word, bytes, count);
    all_bytes |= word;
    return ((word & low_bit_of_each_byte) * 0x0102040810204080) >> 56;
}

/// For each value of a byte, its bits as eight bytes.
constexpr auto unpacked = [] {
    std::array<std::uint64_t, 256> table{};
    for (std::size_t bit = 0; bit < 8 * table.size(); ++bit)
        table[bit / 8] |= std::uint64_t{((bit / 8) >> (bit % 8)) & 1} << (8 * (bit % 8));
    return table;
}();

} // namespace

Grid Grid::from_states(Rect area, std::span<const std::uint8_t> states) {
    Grid grid(area);
    check_length(area, states.size());
    const std::size_t width = to_size(area.width);
    for (std::int64_t y = area.y; y < area.bottom() && width > 0;
         ++y, states = states.subspan(width)) {
        auto* row = reinterpret_cast<std::uint8_t*>(grid.planes_->span().row(life::alive_plane, y));
        std::uint64_t all_bytes = 0;
        for (std::size_t x = 0; x < width; x += 8)
            row[x / 8] = static_cast<std::uint8_t>(
                packed(&states[x], std::min<std::size_t>(8, width - x), all_bytes));
        if ((all_bytes & ~low_bit_of_each_byte) == 0) continue;
        for (std::size_t x = 0; x < width; ++x) {
            if (states[x] > 1)
                grid.planes_->set({area.x + static_cast<std::int64_t>(x), y},
                                  life::code_of_state(states[x]));
        }
    }
    return grid;
}

void Grid::copy_states(std::span<std::uint8_t> states) const {
    const life::PlanesView cells = planes_->view();
    check_length(cells.area, states.size());
    const std::size_t width = to_size(cells.area.width);
    for (std::int64_t y = cells.area.y; y < cells.area.bottom() && width > 0;
         ++y, states = states.subspan(width)) {
        const auto bytes_of = [&](int plane, std::size_t x) {
            return unpacked[reinterpret_cast<const std::uint8_t*>(cells.row(plane, y))[x / 8]];
        };
        for (std::size_t x = 0; x < width; x += 8) {
            const std::uint64_t alive = bytes_of(life::alive_plane, x);
            std::uint64_t counter = 0;
            std::uint64_t is_counting = 0;
            for (int plane = life::counter_plane; plane < cells.depth; ++plane) {
                counter |= bytes_of(plane, x) << (plane - life::counter_plane);
                is_counting |= bytes_of(plane, x);
            }
            // A live cell's counter is its age. Any other's is its state less one.
            const std::uint64_t word = alive | ((counter + is_counting) & ~(alive * 0xFF));
            x + 8 <= width ? std::memcpy(&states[x], &word, 8)
                           : std::memcpy(&states[x], &word, width - x);
        }
    }
}

} // namespace damier
