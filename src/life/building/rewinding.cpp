#include "life/building/rewinding.hpp"

#include "core/platform/machine.hpp"
#include "core/translate.hpp"
#include "life/building/shaping.hpp"
#include "life/model/monitor.hpp"
#include "life/objects/local_law.hpp"
#include "life/objects/marks.hpp"

#include <damier/analysis.hpp>
#include <damier/building.hpp>
#include <damier/error.hpp>
#include <damier/transforms.hpp>

// Going back within a cycle is going forward by the rest of a whole number of periods. The pattern
// is first taken as separate objects, which is quick, and then as one cycle.

namespace damier::life {
namespace {

/// How far `count` falls short of a multiple of `period`, and which multiple that is.
std::pair<std::int64_t, BigInt> rounded_up(const BigInt& count, std::int64_t period) {
    // BigInt has no division, and this long one takes a step for each bit.
    BigInt quotient;
    std::int64_t rest = 0;
    for (int bit = count.bit_width() - 1; bit >= 0; --bit) {
        rest = (2 * rest) + (count.bit(bit) ? 1 : 0);
        quotient = (quotient << 1) + (rest / period);
        rest %= period;
    }
    return rest == 0 ? std::pair(rest, quotient) : std::pair(period - rest, quotient + 1);
}

/// Puts back the marks of `marked`, wherever `earlier` has the same cell as it has.
Pattern with_marks(const Pattern& earlier, const Pattern& marked) {
    Pattern result = earlier;
    result.world = marked.world;
    if (!marks_cells(marked.world.rule)) return result;
    return result | (marked - (earlier ^ without_marks(marked, 0)));
}

bool is_ship(const Object& object) { return object.dx != 0 || object.dy != 0; }

class Rewinder {
public:
    Rewinder(const Pattern& pattern, BigInt generations, GameOptions options,
             const Monitor& monitor)
        : present_(without_marks(pattern, memory_limit(options.memory))),
          generations_(std::move(generations)), options_(options), monitor_(monitor) {}

    Pattern run() && {
        const std::optional<Pattern> of_objects = back_by_objects();
        if (of_objects && leads_to_present(*of_objects)) return *of_objects;
        if (const auto whole = back_as_one(present_); whole && leads_to_present(dated(*whole)))
            return dated(*whole);
        const std::string cause =
            of_objects  ? tr("its objects would have met each other or an edge on the way back")
            : obstacle_ ? tr("the cells at ({}, {}) were not found to be periodic", obstacle_->x,
                             obstacle_->y)
                        : tr("it was not found to be periodic");
        throw Error(
            Error::Kind::unsupported,
            tr("the pattern cannot run backwards, since {}; try the search for parents", cause));
    }

private:
    [[nodiscard]] Pattern forward(const Pattern& pattern, const BigInt& generations) const {
        Pattern later = advanced(pattern, generations, options_, monitor_);
        if (later.generation != pattern.generation + generations) throw Error(tr("interrupted"));
        return later;
    }

    [[nodiscard]] Pattern dated(Pattern earlier) const {
        earlier.generation = generation_before(present_, generations_);
        return earlier;
    }

    [[nodiscard]] bool leads_to_present(const Pattern& earlier) const {
        return earlier.world == present_.world &&
               same_cells(forward(earlier, generations_), present_);
    }

    [[nodiscard]] Pattern back(const Object& cycle) const {
        check_monitor(monitor_);
        const auto [ahead, periods] = rounded_up(generations_, cycle.period);
        return shifted(ahead == 0 ? cycle.pattern : forward(cycle.pattern, ahead),
                       periods * -cycle.dx, periods * -cycle.dy);
    }

    [[nodiscard]] std::optional<Pattern> back_as_one(const Pattern& pattern) const {
        if (pattern.population() == 0) return pattern;
        const Analysis fate = analyze(pattern, {.game = options_, .monitor = monitor_});
        check_monitor(monitor_);
        if (!fate.is_cycle() || fate.delay > 0) return std::nullopt;
        return back({pattern, {}, fate.period, fate.dx, fate.dy});
    }

    [[nodiscard]] std::vector<Object> objects_in(const Pattern& pattern) const {
        constexpr std::int64_t horizon = 256;
        return separate(pattern, horizon, monitor_);
    }

    /// Ships that are about to collide count as one cluster, so each connected part is tried alone.
    [[nodiscard]] std::vector<Object> ships_among(const std::vector<Object>& objects) const {
        std::vector<Object> ships;
        for (const Object& object : objects) {
            if (is_ship(object)) ships.push_back(object);
            if (object.period > 0) continue;
            for (const Pattern& part : connected_parts(object.pattern, 1, monitor_))
                std::ranges::copy_if(objects_in(part), std::back_inserter(ships), is_ship);
        }
        return ships;
    }

    std::optional<Pattern> back_by_objects() {
        Pattern rest = present_;
        rest.world.topology = {};
        if (!has_objects(rest.world) || !list_cells(rest)) return std::nullopt;
        std::vector<Pattern> earlier;
        const auto take_back = [&](const std::vector<Object>& objects) {
            for (const Object& object : objects) {
                rest = rest - object.pattern;
                earlier.push_back(back(object));
            }
        };
        std::vector<Object> objects = objects_in(rest);
        const auto first_cluster = [&] { return std::ranges::find(objects, 0, &Object::period); };
        if (first_cluster() != objects.end()) {
            take_back(ships_among(objects));
            if (!earlier.empty()) objects = objects_in(rest);
        }
        // The pieces of a longer cycle look like still lifes and like clusters that do not repeat.
        // So if any such cluster is left, all the rest must come back together.
        if (first_cluster() == objects.end()) {
            take_back(objects);
        } else {
            obstacle_ = to_rect(first_cluster()->pattern.bounds().value());
        }
        const auto earlier_rest = earlier.empty() ? std::nullopt : back_as_one(rest);
        if (!earlier_rest) return std::nullopt;
        Pattern result = dated(*earlier_rest | union_of(earlier));
        result.world = present_.world;
        return with_cells(result, Access::shared(result));
    }

    Pattern present_;
    BigInt generations_;
    GameOptions options_;
    const Monitor& monitor_;
    std::optional<Rect> obstacle_; // This is the first cluster that did not repeat.
};

} // namespace

BigInt generation_before(const Pattern& pattern, const BigInt& generations) {
    const BigInt then = pattern.generation - generations;
    return then >= 0 ? then : phase_of(pattern.world.rule, then);
}

Pattern rewound(const Pattern& pattern, const BigInt& generations, const GameOptions& options,
                const Monitor& monitor) {
    // Starting a game drops whatever the world cannot hold, as going forward does.
    const Pattern present = advanced(pattern, 0, options);
    return with_marks(Rewinder(present, generations, options, monitor).run(), present);
}

} // namespace damier::life
