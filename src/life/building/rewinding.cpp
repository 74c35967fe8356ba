#include "life/building/rewinding.hpp"

#include "core/platform/machine.hpp"
#include "core/translate.hpp"
#include "life/building/shaping.hpp"
#include "life/objects/local_law.hpp"
#include "life/objects/marks.hpp"

#include <damier/analysis.hpp>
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

class Rewinder {
public:
    Rewinder(const Pattern& pattern, BigInt generations, GameOptions options,
             const Monitor& monitor)
        : present_(without_marks(pattern, memory_limit(options.memory))),
          generations_(std::move(generations)), options_(options), monitor_(monitor) {}

    [[nodiscard]] Pattern run() const {
        const std::optional<Pattern> of_objects = back_by_objects();
        if (of_objects && leads_to_present(*of_objects)) return *of_objects;
        if (const auto whole = back_as_one(present_)) return dated(*whole);
        throw Error(Error::Kind::unsupported,
                    of_objects ? tr("its objects would have met on the way back; to look for an "
                                    "earlier pattern, use the search for parents")
                               : tr("only what is found to be periodic can run backwards; for "
                                    "anything else, use the search for parents"));
    }

private:
    [[nodiscard]] Pattern forward(const Pattern& pattern, const BigInt& generations) const {
        Pattern later = advanced(pattern, generations, options_, monitor_);
        if (later.generation != pattern.generation + generations) throw Error(tr("interrupted"));
        return later;
    }

    /// The count of generations stops at 0, or at 1 where the rule needs to know that it is odd.
    [[nodiscard]] Pattern dated(Pattern earlier) const {
        const BigInt then = present_.generation - generations_;
        earlier.generation = then >= 0 ? then : phase_of(present_.world.rule, then);
        return earlier;
    }

    [[nodiscard]] bool leads_to_present(const Pattern& earlier) const {
        return same_cells(forward(earlier, generations_), present_);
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

    [[nodiscard]] std::optional<Pattern> back_by_objects() const {
        if (!has_objects(present_.world) || !list_cells(present_)) return std::nullopt;
        constexpr std::int64_t horizon = 256;
        const std::vector<Object> objects = separate(present_, horizon, monitor_);
        // The pieces of a longer cycle look like still lifes and like clusters that do not repeat.
        // So if there is any such cluster, all but the ships must come back together.
        const bool all_repeat = std::ranges::count(objects, 0, &Object::period) == 0;
        Pattern rest = present_;
        std::vector<Pattern> earlier;
        for (const Object& object : objects) {
            if (!all_repeat && object.dx == 0 && object.dy == 0) continue;
            rest = rest - object.pattern;
            earlier.push_back(back(object));
        }
        if (earlier.empty()) return std::nullopt;
        const std::optional<Pattern> earlier_rest = back_as_one(rest);
        if (!earlier_rest) return std::nullopt;
        return dated(*earlier_rest | union_of(earlier));
    }

    Pattern present_;
    BigInt generations_;
    GameOptions options_;
    const Monitor& monitor_;
};

} // namespace

Pattern rewound(const Pattern& pattern, const BigInt& generations, const GameOptions& options,
                const Monitor& monitor) {
    // Starting a game drops whatever the world cannot hold, as going forward does.
    Pattern earlier = Rewinder(advanced(pattern, 0, options), generations, options, monitor).run();
    earlier.world = pattern.world;
    return earlier;
}

} // namespace damier::life
