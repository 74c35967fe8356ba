#pragma once

#include <damier/analysis.hpp>
#include <damier/pattern.hpp>

#include <string>
#include <string_view>

// Sentences that the front ends share.

namespace damier::play {

/// An error's message as a sentence. One that starts with a file's name is left as it is.
std::string as_sentence(std::string_view message);

/// Translates a built-in pattern's name, author and comments, to be shown. Saved files keep the
/// English.
Description translated(Description built_in);

/// Puts a date such as `2026-12-31` in the order of the user's language. No date is a dash.
std::string describe_date(const std::string& date);

std::string cyclic_status(bool on);
std::string ageing_status(bool on);

/// Writes a number with commas, or past 15 digits as `1.268e30`.
std::string abridged(const BigInt& number);

/// Describes an analysis that started at `generation`, and says at which generation its delay ends.
std::string report(const Analysis& analysis, const BigInt& generation);

} // namespace damier::play
