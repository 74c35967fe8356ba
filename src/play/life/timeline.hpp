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
    /// Forgets any states after it.
    void add(const Pattern& state);
    /// The latest one that is not after `generation`, which is not before the origin.
    [[nodiscard]] const Pattern& before(const BigInt& generation) const;

private:
    std::vector<Pattern> states_;
};

/// Roughly what its cells take.
std::uint64_t bytes_of(const Pattern& pattern);

/// For the timeline, and again for what can be undone.
inline constexpr std::uint64_t history_bytes = std::uint64_t{256} << 20;

} // namespace damier::play
