#pragma once

#include <damier/analysis.hpp>

#include <string>
#include <string_view>

// Sentences that the front ends share.

namespace damier::play {

/// An error's message as a sentence. One that starts with a file's name is left as it is.
std::string as_sentence(std::string_view message);

inline std::string_view on_or_off(bool mode) { return mode ? "on" : "off"; }

/// What was found from `generation` on, with the delay spelled out against the counter.
std::string report(const Analysis& analysis, const BigInt& generation);

} // namespace damier::play
