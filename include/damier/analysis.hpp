#pragma once

#include <damier/game_options.hpp>
#include <damier/objects.hpp>
#include <damier/pattern.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace damier {

/// The figures of a cycle, as in a wiki's infobox. Later releases may add more.
struct CycleStatistics {
    double heat = 0;              ///< How many cells change in a generation, on average.
    double volatility = 0;        ///< Of the cells that ever live, the share that change.
    double strict_volatility = 0; ///< The share whose period is the whole cycle's.
    std::int64_t mod = 0;         ///< Generations until the shape recurs, even turned or flipped.
    std::int64_t min_population = 0; ///< The lowest population of any phase.
    std::int64_t max_population = 0; ///< The highest population of any phase.
    std::int64_t width = 0;  ///< The width of the box around all phases, or of a ship's widest one.
    std::int64_t height = 0; ///< The height of that box, or of a ship's tallest phase.
    /// The cycle has the same phases under every isotropic rule from this one to `max_rule`. Both
    /// are empty unless it is on the plane, under an isotropic two-state 3x3 rule without B0.
    std::string min_rule{};
    std::string max_rule{}; ///< See `min_rule`.
    /// The lowest B/S rule with the same phases. It is empty unless the cycle's own rule is B/S.
    std::string min_totalistic_rule{};
    std::string max_totalistic_rule{}; ///< See `min_totalistic_rule`.

    /// Compares every field.
    friend bool operator==(const CycleStatistics&, const CycleStatistics&) = default;
};

/// The part of a growing pattern that repeats, and what it puts out.
struct Emitter {
    /// Later releases may add kinds.
    enum class Kind {
        gun,    ///< It stays in place.
        puffer, ///< It moves, and leaves something that does not.
        rake,   ///< It moves, and puts out only spaceships.
    };

    Kind kind = Kind::gun;   ///< Whether it is a gun, a puffer or a rake.
    std::int64_t period = 0; ///< The emitter's period, which may differ from the population's.
    std::int64_t dx = 0;     ///< Rightward movement in a period.
    std::int64_t dy = 0;     ///< Downward movement in a period.
    ObjectCounts output{};   ///< Its output in a period; empty unless that is separate objects.

    /// Compares every field.
    friend bool operator==(const Emitter&, const Emitter&) = default;
};

/// What a pattern does. Generations are counted from the pattern's own.
struct Analysis {
    /// The pattern's fate. Later releases may add kinds.
    enum class Kind {
        unknown,    ///< Nothing was found in `searched` generations.
        dies,       ///< It is empty from `delay` on.
        still,      ///< It no longer changes from `delay` on.
        oscillator, ///< From `delay` on, it repeats every `period`.
        spaceship,  ///< From `delay` on, it repeats every `period`, moved by `dx` and `dy`.
        settles,    ///< Objects that never meet: from `delay` on, its population has `period`.
        grows,      ///< A gun or a puffer: from `delay` on, it gains `growth` cells every `period`.
    };

    /// What ended a search that proved nothing. Later releases may add limits.
    enum class Limit {
        none,        ///< The finding is proved.
        generations, ///< It reached `max_generations`.
        cells,       ///< The pattern grew by more than `max_cells`.
        memory,      ///< It ran out of memory.
        monitor,     ///< The monitor stopped it.
    };

    Kind kind = Kind::unknown; ///< The pattern's fate.
    std::int64_t delay = 0;    ///< The first generation of the cycle.
    /// The cycle's length. It is 0 for `unknown` and `dies`, and for objects whose common period
    /// does not fit.
    std::int64_t period = 0;
    std::int64_t dx = 0;   ///< Rightward movement in a period.
    std::int64_t dy = 0;   ///< Downward movement in a period.
    BigInt growth{};       ///< Cells gained in a period.
    BigInt population{};   ///< The population at `delay`; for `unknown`, at `searched`.
    std::string apgcode{}; ///< The code of a cycle on the plane, unless it is huge or has ages.
    /// Whether the finding is proved for all time. Only `grows` and `unknown` may be unproved.
    bool exact = false;
    /// A finding that is not exact was checked at every generation up to this one.
    std::int64_t searched = 0;

    // The rest may be missing for a huge pattern, or if the search was stopped.

    /// Set for a cycle, and for a proved gun's own cells without the ships that have left it.
    std::optional<CycleStatistics> statistics{};
    /// Set for `grows`, if one period and one speed account for the growth.
    std::optional<Emitter> emitter{};
    /// The first generation at which every cell belongs to one of the final objects.
    std::optional<std::int64_t> lifespan{};
    /// The final objects, with the ships that escape, if each has an apgcode.
    std::optional<ObjectCounts> objects{};

    Limit limit = Limit::none; ///< Why the search looked no further.
    /// For a finding that is not exact: about when, after `searched`, objects will come close.
    std::optional<std::int64_t> meeting{};

    /// Whether the whole pattern comes back: it is a still life, an oscillator or a spaceship.
    [[nodiscard]] bool is_cycle() const {
        return kind == Kind::still || kind == Kind::oscillator || kind == Kind::spaceship;
    }

    /// Compares every field.
    friend bool operator==(const Analysis&, const Analysis&) = default;
};

/// How far to look, and with what.
struct AnalysisOptions {
    /// A cycle is found if its delay and period add up to no more than this. Unless it is below
    /// its default, objects that meet even later are followed to their meeting too.
    std::int64_t max_generations = 100'000;
    GameOptions game{}; ///< The options of the games that the search runs.
    Monitor monitor{};  ///< May stop the search.
    /// In an infinite world, the search ends once the pattern has both gained this many cells and
    /// doubled.
    std::int64_t max_cells = 100'000;
};

/// Runs a copy of `pattern` until its fate is known. If it is stopped or runs out of memory on the
/// way, the answer is `unknown`. The trails and labels of a History or Super rule are left out.
/// Throws as Game's constructor does.
Analysis analyze(const Pattern& pattern, const AnalysisOptions& options = {});

/// The limit's name, such as `generations`.
std::string_view to_string(Analysis::Limit limit);

/// The kind's name, such as `spaceship`.
std::string_view to_string(Analysis::Kind kind);

/// The kind's name, such as `rake`.
std::string_view to_string(Emitter::Kind kind);

/// The speed of a spaceship, a puffer or a rake, such as `c/4 diagonal` or `(2,1)c/6 oblique`;
/// empty for anything else.
std::string speed_of(const Analysis& analysis);

/// The finding as a sentence, whose wording may change between releases.
std::string describe(const Analysis& analysis);

/// The details of the finding, as lines whose wording may also change. The last has no line end.
std::string describe_details(const Analysis& analysis);

} // namespace damier
