#include "life/analysis/statistics.hpp"

#include "life/analysis/rule_range.hpp"
#include "life/model/access.hpp"
#include "life/model/tree_queries.hpp"

#include <map>
#include <numeric>

namespace damier::life {
namespace {

/// The cells in a non-zero state, in reading order.
struct Phase {
    CellList places;
    std::vector<Code> codes;
    friend bool operator==(const Phase&, const Phase&) = default;
};

Phase phase_now(const Game& game) {
    Phase phase;
    for_each_leaf_row(*Access::tree(game.pattern()), [&](PlanesView leaf, std::int64_t y) {
        for (std::uint64_t row = mask_at(leaf, to_size(y - leaf.area.y), Cells::populated);
             row != 0; row &= row - 1) {
            phase.places.push_back({leaf.area.x + std::countr_zero(row), y});
            phase.codes.push_back(leaf.depth == 1 ? alive_code
                                                  : code_at(leaf, phase.places.back()));
        }
    });
    return phase;
}

/// With its box at the origin.
Phase turned(const Phase& phase, unsigned orientation) {
    const Rect box = box_of(phase.places);
    std::map<Point, Code, ReadingOrder> cells;
    for (std::size_t i = 0; const auto [x, y] : phase.places)
        cells[oriented({x - box.x, y - box.y}, box.width, box.height, orientation)] =
            phase.codes[i++];
    Phase result;
    for (const auto& [place, code] : cells) {
        result.places.push_back(place);
        result.codes.push_back(code);
    }
    return result;
}

bool is_image_of(const Phase& phase, const Phase& first, Symmetries symmetries) {
    if (phase.places.size() != first.places.size()) return false;
    const Phase upright = turned(first, 0);
    for (unsigned orientation = 0; orientation < orientations; ++orientation) {
        if (symmetries[orientation] && turned(phase, orientation) == upright) return true;
    }
    return false;
}

/// For each cell that changes, the generations after which it does, and its new codes.
class Changes {
public:
    void add(const Phase& before, const Phase& after, std::int64_t time) {
        for (std::size_t i = 0, j = 0; i < before.places.size() || j < after.places.size();) {
            const bool has_both = i < before.places.size() && j < after.places.size();
            if (has_both && before.places[i] == after.places[j]) {
                if (before.codes[i++] != after.codes[j])
                    note(after.places[j], time, after.codes[j]);
                ++j;
            } else if (has_both ? ReadingOrder()(before.places[i], after.places[j])
                                : i < before.places.size()) {
                note(before.places[i++], time, 0);
            } else {
                note(after.places[j], time, after.codes[j]);
                ++j;
            }
        }
    }

    [[nodiscard]] double count() const { return count_; }
    [[nodiscard]] double cells() const { return static_cast<double>(by_cell_.size()); }
    [[nodiscard]] bool includes(Point cell) const { return by_cell_.contains(cell); }

    /// How many cells have no shorter period of their own.
    [[nodiscard]] double cells_of_period(std::int64_t period) const {
        return static_cast<double>(std::ranges::count_if(
            by_cell_, [&](const auto& cell) { return !repeats_within(cell.second, period); }));
    }

private:
    struct Change {
        std::int64_t time;
        Code code;
    };

    void note(Point cell, std::int64_t time, Code code) {
        by_cell_[cell].push_back({time, code});
        ++count_;
    }

    static bool repeats_within(const std::vector<Change>& changes, std::int64_t period) {
        const std::int64_t common = std::gcd(period, std::ssize(changes));
        for (std::int64_t parts = 2; parts <= common; ++parts) {
            const auto is_repeat = [&](Change later, Change earlier) {
                return later.code == earlier.code && later.time == earlier.time + (period / parts);
            };
            if (common % parts == 0 && std::equal(changes.begin() + (std::ssize(changes) / parts),
                                                  changes.end(), changes.begin(), is_repeat))
                return true;
        }
        return false;
    }

    std::unordered_map<Point, std::vector<Change>, PointHash> by_cell_;
    double count_ = 0;
};

} // namespace

std::optional<CycleStatistics> statistics_of(const Runner& runner, Game& game,
                                             const Analysis& cycle) {
    // About half a second's work.
    constexpr std::int64_t most_cells = 10'000'000;
    if (cycle.population > most_listed_cells || cycle.population * cycle.period > most_cells ||
        !to_rect(game.bounds().value()))
        return std::nullopt;
    const bool moves = cycle.kind == Analysis::Kind::spaceship;
    const Phase first = phase_now(game);
    CycleStatistics found{.min_population = std::ssize(first.places)};
    Changes changes;
    RuleRange range(game.world(), cell_kinds(*Access::tree(game.pattern())));
    Rect envelope;
    Phase phase = first;
    for (std::int64_t time = 1; time <= cycle.period; ++time) {
        const Rect box = box_of(phase.places);
        envelope = enclosing(envelope, moves ? Rect{0, 0, box.width, box.height} : box);
        found.min_population =
            std::min<std::int64_t>(found.min_population, std::ssize(phase.places));
        found.max_population =
            std::max<std::int64_t>(found.max_population, std::ssize(phase.places));
        range.add_phase(phase.places);
        runner.advance(game, 1);
        Phase next = phase_now(game);
        changes.add(phase, next, time);
        phase = std::move(next);
        const RuleBody& rule = RuleBody::of(game.world().rule);
        if (found.mod == 0 && cycle.period % time == 0 && time % rule.period == 0 &&
            (time == cycle.period || is_image_of(phase, first, rule.symmetries)))
            found.mod = time;
    }
    const auto stator = static_cast<double>(
        std::ranges::count_if(first.places, [&](Point cell) { return !changes.includes(cell); }));
    found.heat = changes.count() / static_cast<double>(cycle.period);
    // No cell that a ship passes over is alive for good, or has any period.
    found.volatility = moves ? 1 : changes.cells() / (changes.cells() + stator);
    found.strict_volatility =
        moves ? 1 : changes.cells_of_period(cycle.period) / (changes.cells() + stator);
    found.width = envelope.width;
    found.height = envelope.height;
    range.write_to(found);
    return found;
}

} // namespace damier::life
