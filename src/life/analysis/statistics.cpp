#include "life/analysis/statistics.hpp"

#include "life/model/access.hpp"
#include "life/model/tree_queries.hpp"
#include "life/rules/body.hpp"

#include <numeric>

namespace damier::life {
namespace {

/// The result has its box at the origin.
CellList turned(CellList cells, unsigned orientation) {
    for (Site& cell : cells) {
        const auto [x, y] = oriented(cell.place(), 0, 0, orientation);
        cell = {x, y, cell.code};
    }
    cells = listed(std::move(cells));
    normalise(cells);
    return cells;
}

bool is_image_of(const CellList& phase, const CellList& first, Symmetries symmetries) {
    if (phase.size() != first.size()) return false;
    const CellList upright = turned(first, 0);
    for (unsigned orientation = 0; orientation < orientations; ++orientation) {
        if (symmetries[orientation] && turned(phase, orientation) == upright) return true;
    }
    return false;
}

} // namespace

CycleTally::CycleTally(const Pattern& origin, Recurrence recurrence)
    : rule_(origin.world.rule), recurrence_(recurrence),
      range_(origin.world, cell_kinds(*Access::tree(origin))) {}

void CycleTally::add(const CellList& phase, const CellList& next) {
    const RuleBody& rule = RuleBody::of(rule_);
    if (time_ == 0) {
        first_ = phase;
        found_.min_population = std::ssize(phase);
    } else if (found_.mod == 0 && recurrence_.period % time_ == 0 && time_ % rule.period == 0 &&
               is_image_of(phase, first_, rule.symmetries)) {
        found_.mod = time_;
    }
    const Rect box = box_of(phase);
    envelope_ = enclosing(envelope_,
                          recurrence_.shift == Point{} ? box : Rect{0, 0, box.width, box.height});
    found_.min_population = std::min<std::int64_t>(found_.min_population, std::ssize(phase));
    found_.max_population = std::max<std::int64_t>(found_.max_population, std::ssize(phase));
    ++time_;
    add_changes(phase, next);
}

void CycleTally::add_changes(const CellList& before, const CellList& after) {
    const auto note = [&](const Site& cell, Code code) {
        if (recurrence_.shift == Point{})
            changes_.push_back({cell.place(), static_cast<std::int32_t>(time_), code});
        ++change_count_;
    };
    auto old = before.begin();
    for (const Site& cell : after) {
        for (; old != before.end() && ReadingOrder()(*old, cell); ++old) note(*old, 0);
        const bool was_there = old != before.end() && old->place() == cell.place();
        if (!was_there || old->code != cell.code) note(cell, cell.code);
        if (was_there) ++old;
    }
    for (; old != before.end(); ++old) note(*old, 0);
}

bool CycleTally::repeats_sooner(std::span<const Change> changes) const {
    const std::int64_t period = recurrence_.period;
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

CycleStatistics CycleTally::result() && {
    CycleStatistics found = found_;
    if (found.mod == 0) found.mod = recurrence_.period;
    found.heat = static_cast<double>(change_count_) / static_cast<double>(recurrence_.period);
    found.width = envelope_.width;
    found.height = envelope_.height;
    range_.write_to(found);
    // No cell that a ship passes over is alive for good, or has any period.
    found.volatility = found.strict_volatility = 1;
    if (recurrence_.shift != Point{}) return found;

    std::ranges::sort(changes_, {}, [](const Change& change) {
        return std::tuple(change.place.y, change.place.x, change.time);
    });
    double rotor = 0;
    double strict = 0;
    for (auto first = changes_.begin(); first != changes_.end(); ++rotor) {
        const auto last = std::find_if(first, changes_.end(), [&](const Change& change) {
            return change.place != first->place;
        });
        strict += repeats_sooner({std::exchange(first, last), last}) ? 0 : 1;
    }
    const auto stator = static_cast<double>(std::ranges::count_if(first_, [&](const Site& cell) {
        return !std::ranges::binary_search(changes_, cell.place(), ReadingOrder(), &Change::place);
    }));
    found.volatility = rotor / (rotor + stator);
    found.strict_volatility = strict / (rotor + stator);
    return found;
}

} // namespace damier::life
