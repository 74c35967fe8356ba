#pragma once

#include "play/notice.hpp"

#include <damier/analysis.hpp>

#include <stop_token>

namespace damier::play {

struct LifeFinding {
    Analysis analysis;
    Rule rule;         ///< Its apgcodes are read under this.
    BigInt generation; ///< That it counts from.
    std::string text;  ///< All of it, in lines.
};

struct SearchOutcome {
    /// The finding in a sentence, or the reason that there is none.
    Notice notice;
    std::shared_ptr<const LifeFinding> finding{};
};

/// A search for what a pattern does. It shares nothing with the world that the pattern came from,
/// so it can run anywhere while the game goes on. Its copies stop together.
struct LifeSearch {
    Pattern pattern;
    GameOptions options;
    std::stop_source stop{};

    /// If it is stopped, it says how far it got.
    [[nodiscard]] SearchOutcome run(const Monitor& monitor) const;
};

} // namespace damier::play
