#pragma once

#include "life/analysis/runner.hpp"

#include <span>

// apgsearch's names for what never settles.

namespace damier::life::census {

/// A soup that grows past this has exploded.
inline constexpr std::int64_t most_soup_cells = 200'000;

/// Returns the digest in hexadecimal.
std::string md5_of(std::string_view text);

/// `yl` and a digest of how the population of `pattern` grows, or nothing if that is not steady.
std::optional<std::string> linear_growth_code(const Runner& runner, const Pattern& pattern);

/// One of the `zz_` codes, by how fast the populations grow, or `PATHOLOGICAL` if they do not. The
/// populations are evenly spaced in time, from generation 0.
std::string irregular_growth_code(std::span<const std::int64_t> populations);

} // namespace damier::life::census
