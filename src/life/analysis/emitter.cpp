// Seen from a gun or a puffer, everything nearby repeats, its output included. So if a state is
// laid over the one a true period later, with the emitter in the same place, they differ only at
// the far end of the output: by whole objects, and by no more of them as time passes. The later
// state's surplus is one period's output. Under a wrong period or speed, either the emitter itself
// is in the difference, or the whole of the output is.

#include "life/analysis/emitter.hpp"

#include "core/geometry.hpp"
#include "life/objects/clusters.hpp"
#include "life/objects/separation.hpp"

#include <set>

namespace damier::life {
namespace {

/// How long the pieces of an object in the output are given to meet. Most guesses are wrong, and
/// each costs the whole of this, so only the best get the long time that a Cordership needs.
constexpr std::int64_t short_horizon = 32;
constexpr std::int64_t long_horizon = 2048;
constexpr std::size_t best_guesses = 3;

/// The population misses what leaves it unchanged, such as a reflection, and takes in the periods
/// of the output. So the true period divides a small multiple of the population's.
std::set<std::int64_t> possible_periods(std::int64_t of_population) {
    constexpr std::int64_t largest_multiple = 24;
    constexpr std::int64_t long_period = 4096;
    std::set<std::int64_t> periods;
    for (std::int64_t multiple = 1; multiple <= largest_multiple; ++multiple) {
        const std::int64_t whole = multiple * of_population;
        if (multiple > 4 && whole > long_period) break;
        for (std::int64_t divisor = 1; divisor * divisor <= whole; ++divisor) {
            if (whole % divisor == 0) periods.insert({divisor, whole / divisor});
        }
    }
    return periods;
}

/// A state, and its clusters with their boxes moved to the origin.
struct Snapshot {
    CellList cells;
    std::unordered_map<CellList, CellList, CellListHash> corners; ///< By shape.

    /// The clusters that `other`, moved by `shift`, does not have in the same place.
    [[nodiscard]] CellList apart_from(const Snapshot& other, Point shift) const {
        std::vector<Point> rest;
        for (const auto& [shape, places] : corners) {
            const auto theirs = other.corners.find(shape);
            for (const Point corner : places) {
                if (theirs == other.corners.end() ||
                    !std::ranges::binary_search(theirs->second,
                                                Point{corner.x - shift.x, corner.y - shift.y},
                                                ReadingOrder()))
                    std::ranges::copy(shifted(shape, corner), std::back_inserter(rest));
            }
        }
        return listed(std::move(rest));
    }
};

/// The quarter of a pattern that is furthest along a direction.
class Front {
public:
    Front(const CellList& cells, Point way) : way_(way) {
        const Rect box = box_of(cells);
        depth_ = 1 + ((way.x != 0 ? box.width : box.height) / 4);
        cells_ = leading(cells);
    }

    /// How far it has advanced, if that is all that has happened to it.
    [[nodiscard]] std::optional<Point> shift_in(const CellList& later) const {
        const CellList now = leading(later);
        const Point shift{now[0].x - cells_[0].x, now[0].y - cells_[0].y};
        if (progress(shift) <= 0 || shifted(cells_, shift) != now) return std::nullopt;
        return shift;
    }

    /// Whether its tip goes on alone unchanged, as the head of a stream of ships does.
    [[nodiscard]] bool is_led_by_ship(Catalogue& catalogue) const {
        const auto affordable = static_cast<std::int64_t>(most_cell_steps / (4 * cells_.size()));
        const auto clusters = clusters_after(cells_, std::min(long_horizon, affordable), catalogue);
        if (!clusters || clusters->empty()) return false;
        const CellList& tip = *std::ranges::max_element(
            *clusters, {}, [&](const CellList& cluster) { return reach_of(cluster); });
        const auto placed = catalogue.find(tip, 0, long_horizon);
        return placed && placed->orbit->moves();
    }

private:
    [[nodiscard]] std::int64_t progress(Point cell) const {
        return (cell.x * way_.x) + (cell.y * way_.y);
    }

    [[nodiscard]] std::int64_t reach_of(const CellList& cells) const {
        return progress(std::ranges::max(cells, {}, [&](Point cell) { return progress(cell); }));
    }

    [[nodiscard]] CellList leading(CellList cells) const {
        const std::int64_t furthest = reach_of(cells);
        std::erase_if(cells, [&](Point cell) { return progress(cell) <= furthest - depth_; });
        return cells;
    }

    Point way_;
    std::int64_t depth_;
    CellList cells_;
};

struct Guess {
    /// How many cells of the earlier state it does not account for.
    std::size_t misfit;
    std::int64_t period;
    Point shift;
};

struct Difference {
    std::int64_t size = 0; ///< In objects, on both sides.
    ObjectCounts surplus;
};

struct TooLarge : std::exception {};

class EmitterSearch {
public:
    EmitterSearch(const Runner& runner, const Analysis& trend, Catalogue& catalogue)
        : runner_(runner), catalogue_(catalogue), population_period_(trend.period),
          periods_(possible_periods(trend.period)), game_(runner.start()) {
        // By then the first of the output is clear of the emitter.
        runner.advance(game_, trend.delay + std::max<std::int64_t>(4 * trend.period, 512));
        start_ = game_.pattern();
        first_ = snapshot(game_);
        for (const auto& [shape, corners] : first_.corners) {
            if (catalogue.find_shape(shape, longest_period_after(0)) == nullptr)
                restless_.push_back(&shape);
        }
        const auto rank = [&](const CellList* shape) {
            const CellList& corners = first_.corners.at(*shape);
            return std::tuple(corners.size(), -std::ssize(*shape), corners[0].y, corners[0].x);
        };
        std::ranges::sort(restless_, {}, rank);
    }

    std::optional<Emitter> run() {
        const std::int64_t start = runner_.time_of(game_);
        std::vector<Guess> guesses;
        for (const std::int64_t period : periods_) {
            runner_.advance_to(game_, start + period);
            const Snapshot later = snapshot(game_);
            for (const Point shift : possible_shifts(later, period)) {
                guesses.push_back(
                    {first_.apart_from(later, {-shift.x, -shift.y}).size(), period, shift});
                if (auto emitter = try_guess(guesses.back(), later, short_horizon)) return emitter;
            }
        }
        std::ranges::sort(guesses, {},
                          [](const Guess& guess) { return std::pair(guess.misfit, guess.period); });
        guesses.resize(std::min(guesses.size(), best_guesses));
        std::ranges::sort(guesses, {}, &Guess::period);
        for (const Guess& guess : guesses) {
            if (auto emitter = try_guess(guess, snapshot(game_after(guess.period)), long_horizon))
                return emitter;
        }
        return follow_front();
    }

private:
    [[nodiscard]] static CellList cells_in(const Game& game) {
        auto cells = list_cells(game.pattern());
        if (!cells) throw TooLarge();
        return std::move(*cells);
    }

    [[nodiscard]] Snapshot snapshot(const Game& game) const {
        Snapshot state{cells_in(game), {}};
        std::vector<CellList> clusters = clusters_after(state.cells, 0, catalogue_).value();
        for (CellList& cluster : clusters) {
            const Point corner = normalise(cluster);
            state.corners[std::move(cluster)].push_back(corner);
        }
        return state;
    }

    /// None, and those that bring the rarest cluster that is not an object onto its like.
    [[nodiscard]] CellList possible_shifts(const Snapshot& later, std::int64_t period) const {
        constexpr std::size_t anchors = 3;
        std::vector<Point> shifts;
        for (const CellList* shape :
             std::span(restless_).first(std::min(anchors, restless_.size()))) {
            const auto found = later.corners.find(*shape);
            if (found == later.corners.end()) continue;
            const Point from = first_.corners.at(*shape).front();
            for (const auto [x, y] : found->second) {
                if (std::max(std::abs(x - from.x), std::abs(y - from.y)) <= period)
                    shifts.push_back({x - from.x, y - from.y});
            }
        }
        if (restless_.empty()) shifts.emplace_back();
        return listed(std::move(shifts));
    }

    std::optional<Difference> difference(const Snapshot& before, const Snapshot& after, Point shift,
                                         std::int64_t horizon) {
        // Objects that lie in a row may be one cluster, so they are compared again one by one.
        std::unordered_map<CellList, std::pair<const Orbit*, int>, CellListHash> unmatched;
        for (const int sign : {-1, 1}) {
            const CellList cells =
                sign < 0 ? shifted(before.apart_from(after, {-shift.x, -shift.y}), shift)
                         : after.apart_from(before, shift);
            const auto separation = separate_cells(cells, horizon, Meetings::ignored, catalogue_);
            if (!separation) return std::nullopt;
            for (const PlacedOrbit& object : separation->objects) {
                const auto [place, is_new] =
                    unmatched.try_emplace(object.cells_at(0), object.orbit, sign);
                if (!is_new) unmatched.erase(place);
            }
        }
        Difference found{std::ssize(unmatched), {}};
        for (const auto& [cells, object] : unmatched)
            found.surplus[object.first->apgcode] += object.second;
        std::erase_if(found.surplus, [](const auto& entry) { return entry.second == 0; });
        const auto is_loss = [](const auto& entry) { return entry.second < 0; };
        if (found.surplus.empty() || std::ranges::any_of(found.surplus, is_loss))
            return std::nullopt;
        return found;
    }

    [[nodiscard]] Game game_after(std::int64_t generations) const {
        Game game = runner_.start(start_);
        runner_.advance(game, generations);
        return game;
    }

    /// Some periods after the start, and in another phase. The output must have had time to grow,
    /// even if the guess is much shorter than the true period.
    [[nodiscard]] Game later_game(std::int64_t period) const {
        return game_after((periods_to_confirm * std::max(period, population_period_)) +
                          (period / 3));
    }

    std::optional<Emitter> try_guess(const Guess& guess, const Snapshot& later,
                                     std::int64_t horizon) {
        const auto [misfit, period, shift] = guess;
        const auto early = difference(first_, later, shift, horizon);
        if (!early) return std::nullopt;
        Game game = later_game(period);
        const Snapshot before = snapshot(game);
        runner_.advance(game, period);
        const auto late = difference(before, snapshot(game), shift, horizon);
        if (!late || late->surplus != early->surplus ||
            late->size >= early->size + periods_to_confirm)
            return std::nullopt;
        const bool leaves_only_ships = std::ranges::all_of(early->surplus, [](const auto& entry) {
            return entry.first.starts_with("xq") || entry.first.starts_with("ov_q");
        });
        using Kind = Emitter::Kind;
        return Emitter{shift == Point{}    ? Kind::gun
                       : leaves_only_ships ? Kind::rake
                                           : Kind::puffer,
                       period, shift.x, shift.y, early->surplus};
    }

    /// A wick or a burning trail cannot be separated from what makes it, so only the front that
    /// leads it is measured.
    std::optional<Emitter> follow_front() {
        for (const Point way : {Point{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
            const Front front(first_.cells, way);
            Game game = game_after(0);
            for (std::int64_t elapsed = 0; const std::int64_t period : periods_) {
                runner_.advance(game, period - std::exchange(elapsed, period));
                const auto shift = front.shift_in(cells_in(game));
                if (!shift) continue;
                Game later = later_game(period);
                const Front again(cells_in(later), way);
                runner_.advance(later, period);
                if (again.shift_in(cells_in(later)) != shift) continue;
                if (front.is_led_by_ship(catalogue_)) break;
                return Emitter{Emitter::Kind::puffer, period, shift->x, shift->y};
            }
        }
        return std::nullopt;
    }

    static constexpr std::int64_t periods_to_confirm = 6;

    const Runner& runner_;
    Catalogue& catalogue_;
    std::int64_t population_period_;
    std::set<std::int64_t> periods_;
    Game game_;
    Pattern start_;
    Snapshot first_;
    std::vector<const CellList*>
        restless_; // Its shapes that do not repeat alone, the rarest first.
};

} // namespace

std::optional<Emitter> find_emitter(const Runner& runner, const Analysis& trend,
                                    Catalogue& catalogue) {
    try {
        return EmitterSearch(runner, trend, catalogue).run();
    } catch (const TooLarge&) {
        return std::nullopt;
    }
}

} // namespace damier::life
