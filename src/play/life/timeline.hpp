#pragma once

#include <damier/pattern.hpp>

#include <vector>

namespace damier::play {

/// Some past states of an unbroken run, from which any generation can be computed again. They are
/// close together near the present, and ever further apart before it.
class Timeline {
public:
    explicit Timeline(Pattern origin) : states_{std::move(origin)} {}

    [[nodiscard]] const Pattern& origin() const { return states_.front(); }
    /// Keeps the state, and forgets any that come after it.
    void add(const Pattern& state);
    /// The latest state that is not after `generation`, which must not be before the origin.
    [[nodiscard]] const Pattern& before(const BigInt& generation) const;

private:
    std::vector<Pattern> states_;
};

/// Roughly how much memory the pattern's cells take.
std::uint64_t bytes_of(const Pattern& pattern);

/// The timeline may take this much memory, and what can be undone as much again.
inline constexpr std::uint64_t history_bytes = std::uint64_t{256} << 20;

} // namespace damier::play
