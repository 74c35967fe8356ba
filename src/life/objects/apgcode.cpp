#include "life/objects/apgcode.hpp"

#include "core/geometry.hpp"

#include <fmt/format.h>

#include <map>

namespace damier::life {
namespace {

constexpr std::string_view digits = "0123456789abcdefghijklmnopqrstuvwxyz";
constexpr std::int64_t strip_height = 5;

std::string blank_columns(std::int64_t count) {
    constexpr std::int64_t longest_run = 39;
    std::string text;
    for (; count > longest_run; count -= longest_run) text += "yz";
    if (count >= 4) return text + 'y' + digits[to_size(count - 4)];
    return text + std::array{"", "0", "w", "x"}[to_size(count)];
}

/// Of cells whose leftmost column and top row are 0.
std::string encode_strips(const std::vector<Point>& cells) {
    std::map<std::pair<std::int64_t, std::int64_t>, std::size_t> columns;
    for (const auto [x, y] : cells)
        columns[{y / strip_height, x}] |= std::size_t{1} << (y % strip_height);
    std::string text;
    for (Point next; const auto& [place, column] : columns) {
        const auto [strip, x] = place;
        for (; next.y < strip; next = {0, next.y + 1}) text += 'z';
        text += blank_columns(x - next.x) + digits[column];
        next.x = x + 1;
    }
    return text;
}

} // namespace

void ApgcodeFinder::add_phase(const CellList& cells) {
    population_ = cells.size();
    const Rect box = box_of(cells);
    for (unsigned orientation = 0; orientation < orientations; ++orientation) {
        if (!symmetries_[orientation]) continue;
        std::vector<Point> turned = shifted(cells, {-box.x, -box.y});
        for (Point& cell : turned) cell = oriented(cell, box.width, box.height, orientation);
        std::string code = encode_strips(turned);
        if (best_.empty() || std::pair(code.size(), code) < std::pair(best_.size(), best_))
            best_ = std::move(code);
    }
}

std::string ApgcodeFinder::apgcode(std::int64_t period, bool moves) const {
    if (period == 1 && !moves) return fmt::format("xs{}_{}", population_, best_);
    return fmt::format("x{}{}_{}", moves ? 'q' : 'p', period, best_);
}

std::string census_code(const Orbit& orbit, Symmetries symmetries) {
    // apgsearch's limits.
    constexpr std::int64_t largest_area = 40'000;
    constexpr std::size_t longest_code = 1280;
    ApgcodeFinder finder(symmetries);
    for (const CellList& phase : orbit.phases) {
        const Rect box = inflated(box_of(phase), 1);
        // A character holds five cells at most.
        if (box.width <= largest_area / box.height && phase.size() <= strip_height * longest_code)
            finder.add_phase(phase);
    }
    std::string code = finder.apgcode(orbit.period(), orbit.moves());
    const std::size_t length = code.size() - code.find('_') - 1;
    if (length > 0 && length <= longest_code) return code;
    if (code[1] == 's') return fmt::format("ov_s{}", orbit.phases.front().size());
    return fmt::format("ov_{}{}", code[1], orbit.period());
}

} // namespace damier::life
