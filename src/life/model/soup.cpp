#include "life/model/soup.hpp"

#include "core/translate.hpp"

#include <damier/error.hpp>

#include <cmath>

namespace damier::life {
namespace {

std::uint64_t to_odds(double density) {
    if (std::isnan(density) || density < 0 || density > 1) {
        throw Error(tr("the density is from 0 to 1, not {}", density));
    }
    return static_cast<std::uint64_t>(std::llround(density * (1U << Soup::precision)));
}

} // namespace

Soup::Soup(std::int64_t width, std::int64_t height, double density, std::uint64_t seed)
    : area_(Rect::centred(width, height)), odds_(to_odds(density)),
      first_digit_(static_cast<unsigned>(std::countr_zero(odds_))), random_(seed) {
    if (area_.empty()) throw Error(tr("a random start is at least 1x1"));
    check_area(area_);
}

void Soup::fill(PlanesSpan to) const {
    const Rect common = intersection(to.area, area_);
    if (common.empty()) return;
    const std::int64_t first_word = (common.x - area_.x) / 64;
    const std::size_t offset = to_size((common.x - area_.x) % 64);
    std::vector<std::uint64_t> row(words_for(offset + to_size(common.width)));
    for (std::int64_t y = common.y; y < common.bottom(); ++y) {
        for (std::int64_t index = first_word; std::uint64_t& cells : row)
            cells = word(y - area_.y, index++);
        copy_bits(to.row(alive_plane, y), to_size(common.x - to.area.x), row.data(), offset,
                  to_size(common.width));
    }
}

} // namespace damier::life
