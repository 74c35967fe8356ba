#pragma once

#include <damier/game_options.hpp>
#include <damier/pattern.hpp>

#include <cstdint>
#include <string>
#include <string_view>

namespace damier {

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
};

/// How far to look, and with what.
struct AnalysisOptions {
    /// A cycle is found if its delay and period add up to no more than this.
    std::int64_t max_generations = 100'000;
    GameOptions game{}; ///< For the games that it runs.
    Monitor monitor{};  ///< May stop the search.
};

/// Runs a copy of `pattern` until its fate is known. If it is stopped or runs out of memory on the
/// way, the answer is `unknown`. Throws as Game's constructor does.
Analysis analyze(const Pattern& pattern, const AnalysisOptions& options = {});

/// The kind's name, such as `spaceship`.
std::string_view to_string(Analysis::Kind kind);

/// A spaceship's speed, such as `c/4 diagonal` or `(2,1)c/6 oblique`; empty for anything else.
std::string speed_of(const Analysis& analysis);

/// The finding as a sentence, whose wording may change between releases.
std::string describe(const Analysis& analysis);

} // namespace damier
