#include "play/life/fill.hpp"

#include "core/text.hpp"
#include "life/model/access.hpp"
#include "life/model/tree_builder.hpp"
#include "life/rules/symmetry.hpp"

#include <damier/error.hpp>

namespace damier::play {
namespace {

struct FillSymmetry {
    std::string_view name;
    life::Symmetries orientations;
};

constexpr auto fill_symmetries = std::to_array<FillSymmetry>({{"C1", 0b00000001},
                                                              {"C2", 0b00001001},
                                                              {"C4", 0b01101001},
                                                              {"D2_+", 0b00000101},
                                                              {"D2_x", 0b00010001},
                                                              {"D4_+", 0b00001111},
                                                              {"D4_x", 0b10011001},
                                                              {"D8", 0b11111111}});

life::Symmetries orientations_of(std::string_view name) {
    const auto found = std::ranges::find(fill_symmetries, name, &FillSymmetry::name);
    if (found == fill_symmetries.end())
        throw Error(tr("{} is not {}", quote(name), list_of_choices(Fill::symmetries())));
    return found->orientations;
}

} // namespace

std::vector<std::string> Fill::symmetries() {
    std::vector<std::string> names(fill_symmetries.size());
    std::ranges::transform(fill_symmetries, names.begin(), &FillSymmetry::name);
    return names;
}

void Fill::check(Rect area) const {
    if ((orientations_of(symmetry) >> life::transposes).any() && area.width != area.height)
        throw Error(tr("the symmetry {} needs a square selection", symmetry));
    if (BigInt(area.width) * area.height > std::int64_t{1} << 26)
        throw Error(tr("a random fill is at most 8192x8192 cells in area"));
}

life::CellTree Fill::cells(Rect area, std::uint64_t seed) const {
    check(area);
    const life::Symmetries orientations = orientations_of(symmetry);
    life::Planes planes(Rect::centred(area.width, area.height), 1);
    life::Access::paste_cells(planes.span(),
                              Pattern::random(area.width, area.height, percent / 100.0, seed));
    planes.move_to({});
    // Each cell copies the first of its images in reading order.
    const life::PlanesSpan rows = planes.span();
    for (std::int64_t y = 0; y < area.height && orientations.count() > 1; ++y) {
        for (std::int64_t x = 0; x < area.width; ++x) {
            for (unsigned orientation = 1; orientation < life::orientations; ++orientation) {
                if (!orientations[orientation]) continue;
                const Point image = life::oriented({x, y}, area.width, area.height, orientation);
                if (std::pair(image.y, image.x) >= std::pair(y, x)) continue;
                set_bit(rows.row(0, y), to_size(x),
                        get_bit(rows.row(0, image.y), to_size(image.x)));
                break;
            }
        }
    }
    planes.move_to({area.x, area.y});
    return life::to_tree(planes.view(), std::numeric_limits<std::uint64_t>::max());
}

} // namespace damier::play
