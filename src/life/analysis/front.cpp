#include "life/analysis/front.hpp"

#include "life/analysis/mechanism.hpp"
#include "life/objects/clusters.hpp"

namespace damier::life {
namespace {

/// The part of a pattern that is furthest along a direction: at first, a quarter of it.
class Front {
public:
    Front(const CellList& cells, Point way) : way_(way) {
        const Rect box = box_of(cells);
        depth_ = 1 + ((way.x != 0 ? box.width : box.height) / 4);
    }

    [[nodiscard]] CellList in(CellList cells) const {
        const std::int64_t furthest = reach_of(cells);
        std::erase_if(cells, [&](const Site& cell) { return progress(cell) <= furthest - depth_; });
        return cells;
    }

    /// How far it advances between two states, if that is all that happens to it.
    [[nodiscard]] std::optional<Point> shift_between(const CellList& earlier,
                                                     const CellList& later) const {
        const CellList then = in(earlier);
        const CellList now = in(later);
        const Point shift{now[0].x - then[0].x, now[0].y - then[0].y};
        if (progress(shift) <= 0 || shifted(then, shift) != now) return std::nullopt;
        return shift;
    }

    /// Whether its tip goes on alone unchanged, as the head of a stream of ships does.
    [[nodiscard]] bool is_led_by_ship(const CellList& cells, std::int64_t time,
                                      Catalogue& catalogue) const {
        constexpr std::size_t horizon = 1024;
        const CellList front = in(cells);
        const auto watched = static_cast<std::int64_t>(
            std::min(horizon, catalogue.most_cell_steps() / (4 * front.size())));
        const auto clusters = clusters_after(front, time, watched, catalogue);
        if (!clusters || clusters->empty()) return false;
        const CellList& tip = *std::ranges::max_element(
            *clusters, {}, [&](const CellList& cluster) { return reach_of(cluster); });
        const auto placed = catalogue.find(tip, time + watched, horizon);
        return placed && placed->orbit->moves();
    }

private:
    [[nodiscard]] std::int64_t progress(const auto& cell) const {
        return (cell.x * way_.x) + (cell.y * way_.y);
    }

    [[nodiscard]] std::int64_t reach_of(const CellList& cells) const {
        return progress(
            std::ranges::max(cells, {}, [&](const Site& cell) { return progress(cell); }));
    }

    Point way_;
    std::int64_t depth_;
};

/// Whether the front still advances in that way at `end`.
bool advances_to_the_end(const Runner& runner, const Front& front, Recurrence recurrence,
                         std::int64_t end) {
    Game game = runner.game_at(end - recurrence.period);
    const auto before = runner.cells_in(game);
    runner.advance(game, recurrence.period);
    const auto after = runner.cells_in(game);
    return before && after && front.shift_between(*before, *after) == recurrence.shift;
}

} // namespace

std::optional<Emitter> follow_front(const Runner& runner, const Analysis& growth, std::int64_t end,
                                    Catalogue& catalogue) {
    // By this time, the start of the trail is clear of the front.
    const std::int64_t start = std::min(
        growth.delay + std::max<std::int64_t>(4 * growth.period, 512), (growth.delay + end) / 2);
    const Pattern early = runner.game_at(start).pattern();
    const auto first = runner.cells_in(runner.start(early));
    if (!first) return std::nullopt;
    for (const Point way : {Point{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
        const Front front(*first, way);
        Game game = runner.start(early);
        for (const std::int64_t period : possible_periods(growth.period)) {
            if (start + period > end) break;
            if (period % catalogue.law().period() != 0) continue;
            runner.advance_to(game, start + period);
            const auto later = runner.cells_in(game);
            const auto shift = later ? front.shift_between(*first, *later) : std::nullopt;
            if (!shift || !advances_to_the_end(runner, front, {period, *shift}, end)) continue;
            if (front.is_led_by_ship(*first, start, catalogue)) break;
            return Emitter{Emitter::Kind::puffer, period, shift->x, shift->y};
        }
    }
    return std::nullopt;
}

} // namespace damier::life
