#include "life/search/box_symmetry.hpp"

#include "core/text.hpp"
#include "life/objects/cell_list.hpp"
#include "life/rules/body.hpp"

#include <damier/error.hpp>

namespace damier::life::searching {
namespace {

struct NamedSymmetry {
    std::string name;
    std::vector<unsigned> images;
    int width_parity;
    int height_parity;
};

constexpr unsigned half_turn = flips_columns | flips_rows;
constexpr unsigned other_diagonal = transposes | half_turn;

/// After the first four, the names are those of a census.
std::vector<NamedSymmetry> named_symmetries() {
    const std::vector mirror{flips_columns};
    const std::vector two_turns{half_turn};
    const std::vector four_turns{half_turn, quarter_turn_left, quarter_turn_right};
    const std::vector cross{flips_columns, flips_rows, half_turn};
    const std::vector saltire{transposes, other_diagonal, half_turn};
    const std::vector every{1U, 2U, 3U, 4U, 5U, 6U, 7U};
    return {{"none", {}, -1, -1},           {"odd", mirror, 1, -1},    {"even", mirror, 0, -1},
            {"gutter", mirror, 1, -1},      {"C1", {}, -1, -1},        {"C2_1", two_turns, 1, 1},
            {"C2_2", two_turns, 0, 1},      {"C2_4", two_turns, 0, 0}, {"C4_1", four_turns, 1, 1},
            {"C4_4", four_turns, 0, 0},     {"D2_+1", mirror, 1, -1},  {"D2_+2", mirror, 0, -1},
            {"D2_x", {transposes}, -1, -1}, {"D4_+1", cross, 1, 1},    {"D4_+2", cross, 0, 1},
            {"D4_+4", cross, 0, 0},         {"D4_x1", saltire, 1, 1},  {"D4_x4", saltire, 0, 0},
            {"D8_1", every, 1, 1},          {"D8_4", every, 0, 0}};
}

Point image_in(Rect box, Point cell, unsigned orientation) {
    const Point image =
        oriented({cell.x - box.x, cell.y - box.y}, box.width, box.height, orientation);
    return {image.x + box.x, image.y + box.y};
}

} // namespace

BoxSymmetry::BoxSymmetry(std::string_view name, Point shift, const Rule& rule) {
    std::vector known = named_symmetries();
    if (shift != Point{}) known.resize(4);
    std::vector<std::string> names;
    for (const NamedSymmetry& symmetry : known) {
        names.push_back(symmetry.name);
        if (to_lower(symmetry.name) != to_lower(name)) continue;
        name_ = symmetry.name;
        images_ = symmetry.images;
        width_parity_ = symmetry.width_parity;
        height_parity_ = symmetry.height_parity;
    }
    if (name_.empty())
        throw Error(tr("the symmetry {} is not {}", quote(name), list_of_choices(names)));
    if (shift.x != 0 && !images_.empty()) {
        if (shift.y == 0) {
            images_ = {flips_rows};
            std::swap(width_parity_, height_parity_);
        } else if (name_ != "even") {
            images_ = {shift.x == shift.y ? transposes : other_diagonal};
            width_parity_ = -1;
        }
    }
    for (const unsigned image : images_) {
        if (oriented(shift, 1, 1, image) != shift)
            throw Error(tr("no ship with that heading can have the symmetry {}", name_));
        if (!RuleBody::of(rule).symmetries[image])
            throw Error(tr("the rule {} lacks the symmetry {}", rule.to_string(), name_));
    }
}

Rect BoxSymmetry::fitted(Rect box) const {
    if (std::ranges::any_of(images_, [](unsigned image) { return (image & transposes) != 0; }))
        box.width = box.height = std::min(box.width, box.height);
    if (box.width % 2 == 1 - width_parity_) --box.width;
    if (box.height % 2 == 1 - height_parity_) --box.height;
    return box;
}

Point BoxSymmetry::original_of(Point cell, Rect box) const {
    Point first = cell;
    for (const unsigned image : images_)
        first = std::min(first, image_in(box, cell, image), ReadingOrder());
    return first;
}

bool BoxSymmetry::is_on_gutter(Point cell, Rect box) const {
    return name_ == "gutter" && image_in(box, cell, images_.front()) == cell;
}

bool BoxSymmetry::survives(unsigned orientation) const {
    // This point has eight distinct images, so it tells the orientations apart.
    constexpr Point probe{1, 2};
    const auto turn = [](Point point, unsigned way) { return oriented(point, 1, 1, way); };
    return std::ranges::all_of(images_, [&](unsigned image) {
        return std::ranges::any_of(images_, [&](unsigned other) {
            return turn(turn(probe, image), orientation) == turn(turn(probe, orientation), other);
        });
    });
}

} // namespace damier::life::searching
