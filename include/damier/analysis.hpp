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
    double strict_volatility = 0; ///< The share that have the whole period, and no shorter one.
    std::int64_t mod = 0;         ///< Generations until it comes back, perhaps turned or flipped.
    std::int64_t min_population = 0; ///< Over all phases.
    std::int64_t max_population = 0; ///< Likewise.
    std::int64_t width = 0;          ///< Of the box around all phases; for a ship, of its widest.
    std::int64_t height = 0;         ///< Likewise.
    /// It has the same phases under every isotropic rule between these two. They are empty unless
    /// separate() takes the pattern, and its own rule is isotropic.
    std::string min_rule{};
    std::string max_rule{}; ///< See `min_rule`.
    /// The same among B/S rules, if its own is one.
    std::string min_totalistic_rule{};
    std::string max_totalistic_rule{}; ///< See `min_totalistic_rule`.
};

/// The part of a growing pattern that repeats, and what it puts out.
struct Emitter {
    /// Later releases may add kinds.
    enum class Kind {
        gun,    ///< It stays in place.
        puffer, ///< It moves, and leaves something that does not.
        rake,   ///< It moves, and puts out only spaceships.
    };

    Kind kind = Kind::gun;   ///< What it is.
    std::int64_t period = 0; ///< Its own, which may differ from the population's.
    std::int64_t dx = 0;     ///< Rightward movement in a period.
    std::int64_t dy = 0;     ///< Downward movement in a period.
    ObjectCounts output{};   ///< In a period. Empty if it is not separate objects, such as a wick.
};

/// What a pattern does. Generations are counted from the pattern's own.
struct Analysis {
    /// Its fate. Later releases may add kinds.
    enum class Kind {
        unknown,    ///< Nothing was found in `searched` generations.
        dies,       ///< It is empty from `delay` on.
        still,      ///< It no longer changes from `delay` on.
        oscillator, ///< From `delay` on, it repeats every `period`.
        spaceship,  ///< The same, moved by `dx` and `dy`.
        settles,    ///< Debris and escaping ships: from `delay` on, its population has `period`.
        grows,      ///< A gun or a puffer: from `delay` on, it gains `growth` cells every `period`.
    };

    Kind kind = Kind::unknown; ///< Its fate.
    std::int64_t delay = 0;    ///< The first generation of the cycle.
    std::int64_t period = 0;   ///< The cycle's length; 0 for `unknown` and `dies`.
    std::int64_t dx = 0;       ///< Rightward movement in a period.
    std::int64_t dy = 0;       ///< Downward movement in a period.
    BigInt growth{};           ///< Cells gained in a period.
    BigInt population{};       ///< At `delay`; for `unknown`, at `searched`.
    std::string apgcode{};     ///< Of a cycle of plain cells on the plane, unless it is huge.
    bool exact = false;        ///< Whole states were compared; otherwise, only populations.
    std::int64_t searched = 0; ///< For `unknown`: how far it looked.

    // The rest may be missing for a huge pattern, or if the search was stopped.

    /// For `still`, `oscillator` and `spaceship`.
    std::optional<CycleStatistics> statistics{};
    /// For `grows`, if separate() takes the pattern.
    std::optional<Emitter> emitter{};
    /// The first generation at which every cell belongs to one of the final objects.
    std::optional<std::int64_t> lifespan{};
    /// Those objects, with the ships that escape, if separate() takes the pattern.
    std::optional<ObjectCounts> objects{};
};

/// How far to look, and with what.
struct AnalysisOptions {
    /// A cycle is found if its delay and period add up to no more than this.
    std::int64_t max_generations = 100'000;
    GameOptions game{}; ///< For the games that it runs.
    Monitor monitor{};  ///< May stop the search.
};

/// Runs a copy of `pattern` until its fate is known. If it is stopped or runs out of memory on the
/// way, the answer is `unknown`. The trails and labels of a History or Super rule are left out.
/// Throws as Game's constructor does.
Analysis analyze(const Pattern& pattern, const AnalysisOptions& options = {});

/// The kind's name, such as `spaceship`.
std::string_view to_string(Analysis::Kind kind);

/// The kind's name, such as `rake`.
std::string_view to_string(Emitter::Kind kind);

/// The speed of a spaceship, a puffer or a rake, such as `c/4 diagonal` or `(2,1)c/6 oblique`;
/// empty for anything else.
std::string speed_of(const Analysis& analysis);

/// The finding as a sentence, whose wording may change between releases.
std::string describe(const Analysis& analysis);

/// The rest of the finding, as lines that may likewise change. The last has no line end.
std::string describe_details(const Analysis& analysis);

} // namespace damier
