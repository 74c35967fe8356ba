#include "life/model/soup.hpp"

#include "core/random.hpp"

#include <damier/error.hpp>

#include <fmt/core.h>

#include <cmath>

namespace damier::life {
namespace {

constexpr unsigned precision = 24;

std::uint64_t to_odds(double density) {
    if (std::isnan(density) || density < 0 || density > 1) {
        throw Error(fmt::format("the density is from 0 to 1, not {}", density));
    }
    return static_cast<std::uint64_t>(std::llround(density * (1U << precision)));
}

} // namespace

Soup::Soup(std::int64_t width, std::int64_t height, double density, std::uint64_t seed)
    : area_(Rect::centred(width, height)), odds_(to_odds(density)), seed_(seed) {
    if (area_.empty()) throw Error("a random start is at least 1x1");
    check_area(area_);
}

// Each binary digit of the density, lowest first, halves the odds so far and adds itself: an AND
// or an OR with fair bits. One half takes a single draw for 64 cells.
std::uint64_t Soup::word(std::uint64_t index) const {
    if (odds_ >> precision != 0) return ~std::uint64_t{0};
    const RandomSequence random(seed_);
    std::uint64_t cells = 0;
    for (auto digit = static_cast<unsigned>(std::countr_zero(odds_)); digit < precision; ++digit) {
        const std::uint64_t fair = random.word((index * precision) + digit);
        cells = ((odds_ >> digit) & 1) != 0 ? cells | fair : cells & fair;
    }
    return cells;
}

void Soup::fill(PlanesSpan to) const {
    const Rect common = intersection(to.area, area_);
    if (common.empty()) return;
    const std::size_t stride = words_for(to_size(area_.width));
    const std::size_t first_word = to_size(common.x - area_.x) / 64;
    const std::size_t offset = to_size(common.x - area_.x) % 64;
    std::vector<std::uint64_t> row(words_for(offset + to_size(common.width)));
    for (std::int64_t y = common.y; y < common.bottom(); ++y) {
        std::uint64_t index = (to_size(y - area_.y) * stride) + first_word;
        for (std::uint64_t& cells : row) cells = word(index++);
        copy_bits(to.row(alive_plane, y), to_size(common.x - to.area.x), row.data(), offset,
                  to_size(common.width));
    }
}

} // namespace damier::life
