#include "life/objects/apgcode.hpp"

#include "core/geometry.hpp"
#include "life/model/apgcode_layers.hpp"

#include <fmt/format.h>

#include <numeric>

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

/// A cell of a layer, as a number that sorts by its strip, then its column and then its row. A
/// coded object is far narrower than 2^29 cells.
constexpr std::int64_t key_of(Point cell) {
    return ((cell.y / strip_height) << 32) | (cell.x << 3) | (cell.y % strip_height);
}

std::string encode_strips(std::vector<std::int64_t> keys) {
    std::ranges::sort(keys);
    std::string text;
    Point next;
    for (auto key = keys.begin(); key != keys.end();) {
        const std::int64_t place = *key >> 3;
        std::size_t column = 0;
        for (; key != keys.end() && *key >> 3 == place; ++key)
            column |= std::size_t{1} << (*key & 7);
        const std::int64_t x = place & ((1 << 29) - 1);
        for (; next.y < place >> 29; next = {0, next.y + 1}) text += 'z';
        if (x > next.x) text += blank_columns(x - next.x);
        text += digits[column];
        next.x = x + 1;
    }
    return text.empty() ? "0" : text;
}

/// A way to turn an object, and to move it in space and time.
struct Pose {
    unsigned orientation;
    Point offset{};
    std::int64_t lateness = 0;

    [[nodiscard]] Point applied_to(Point cell) const {
        const auto [x, y] = oriented(cell, 0, 0, orientation);
        return {x + offset.x, y + offset.y};
    }

    [[nodiscard]] CellList applied_to(CellList cells) const {
        for (Site& cell : cells) {
            const auto [x, y] = applied_to(cell.place());
            cell = {x, y, cell.code};
        }
        return listed(std::move(cells));
    }
};

std::string encode_layers(const CellList& cells, const Pose& pose, const LocalLaw& law) {
    const Rect box = box_of(cells);
    const Point one = pose.applied_to(Point{box.x, box.y});
    const Point other = pose.applied_to(Point{box.right() - 1, box.bottom() - 1});
    const Point corner = law.corner_of({std::min(one.x, other.x), std::min(one.y, other.y), 1, 1});
    std::vector<std::vector<std::int64_t>> layers(1);
    for (const Site& cell : cells) {
        const auto [x, y] = pose.applied_to(cell.place());
        unsigned bits =
            cell.code == alive_code ? 1 : layers_of_state(law.world().rule, state_of(cell.code));
        for (std::size_t layer = 0; bits != 0; bits >>= 1, ++layer) {
            if (layer == layers.size()) layers.emplace_back();
            if ((bits & 1) != 0) layers[layer].push_back(key_of({x - corner.x, y - corner.y}));
        }
    }
    std::string text;
    for (auto& layer : layers) text += encode_strips(std::move(layer)) + '_';
    text.pop_back();
    return text;
}

bool goes_through_its_phases(const Orbit& orbit, const Pose& pose, const LocalLaw& law) {
    const PlacedOrbit placed{&orbit, {}, orbit.start};
    CellList cells = pose.applied_to(orbit.phases.front());
    for (std::int64_t time = orbit.start; time < orbit.start + orbit.period(); ++time) {
        cells = law.next(cells, time + pose.lateness);
        if (cells != pose.applied_to(placed.cells_at(time + 1))) return false;
    }
    return true;
}

/// The poses in which the cells are still the same object. Where the rule's symmetries are not all
/// known, as under a rule file, each pose is tried on the object itself.
std::vector<Pose> poses_of(const Orbit& orbit, const LocalLaw& law) {
    const Rule& rule = law.world().rule;
    const RuleBody& body = RuleBody::of(rule);
    const std::int64_t placings = allows_shift(rule, {1, 0}) ? 1 : 8;
    const bool are_known =
        placings == 1 && (rule.states() == 2 || !std::holds_alternative<Transition>(body.law));
    std::vector<Pose> poses;
    for (unsigned orientation = 0; orientation < orientations; ++orientation) {
        for (std::int64_t placing = 0; placing < placings; ++placing) {
            const Pose pose{orientation, {placing & 1, (placing >> 1) & 1}, placing >> 2};
            if (are_known ? body.symmetries[orientation]
                          : goes_through_its_phases(orbit, pose, law))
                poses.push_back(pose);
        }
    }
    return poses;
}

bool can_be_coded(const Orbit& orbit, const LocalLaw& law) {
    const CellList& cells = orbit.phases.front();
    return !law.world().ageing && population_of(cells) == std::ssize(cells);
}

/// The shortest code of any phase that `fits`, and the first in ASCII among those.
template <class Fits> std::string best_code(const Orbit& orbit, const LocalLaw& law, Fits fits) {
    // The sparsest phases come first, since a short code rules out any phase with many cells.
    std::vector<std::int64_t> order(orbit.phases.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](std::int64_t i) { return orbit.phases[to_size(i)].size(); });
    const std::vector<Pose> poses = poses_of(orbit, law);
    std::string best;
    for (const std::int64_t index : order) {
        const CellList& phase = orbit.phases[to_size(index)];
        if (!best.empty() && phase.size() > strip_height * best.size()) break;
        if (!fits(phase)) continue;
        for (const Pose& pose : poses) {
            // An apgcode is read as generation 0.
            if (law.phase_at(orbit.start + pose.lateness + index) != 0) continue;
            std::string code = encode_layers(phase, pose, law);
            if (best.empty() || std::pair(code.size(), code) < std::pair(best.size(), best))
                best = std::move(code);
        }
    }
    return best;
}

/// The start of a code, such as `s4` or `q4`.
std::string kind_and_size(const Orbit& orbit) {
    if (orbit.period() == 1 && !orbit.moves()) return fmt::format("s{}", orbit.phases[0].size());
    return fmt::format("{}{}", orbit.moves() ? 'q' : 'p', orbit.period());
}

} // namespace

std::string apgcode_of(const Orbit& orbit, const LocalLaw& law) {
    if (!can_be_coded(orbit, law)) return {};
    return fmt::format("x{}_{}", kind_and_size(orbit),
                       best_code(orbit, law, [](const CellList&) { return true; }));
}

std::string census_code(const Orbit& orbit, const LocalLaw& law) {
    // These are apgsearch's limits.
    constexpr std::int64_t largest_area = 40'000;
    constexpr std::size_t longest_code = 1280;
    if (!can_be_coded(orbit, law)) return {};
    const std::string code = best_code(orbit, law, [](const CellList& phase) {
        const Rect box = inflated(box_of(phase), 1);
        // A character holds five cells at most.
        return box.width <= largest_area / box.height &&
               phase.size() <= strip_height * longest_code;
    });
    if (code.empty() || code.size() > longest_code) return "ov_" + kind_and_size(orbit);
    return fmt::format("x{}_{}", kind_and_size(orbit), code);
}

} // namespace damier::life
