#pragma once

#include <damier/census.hpp>

namespace damier::life::census {

inline constexpr std::size_t most_samples = 10;

/// apgsearch gives this symmetry to a census of patterns that it was handed.
inline constexpr std::string_view symmetry_of_given = "stdin";

/// A census's symmetry as apgsearch spells it. Throws Error if there is no such symmetry.
std::string symmetry_named(std::string_view name);

/// Throws Error for a root, a rule or a symmetry that cannot be searched.
void check_census(const Census& census);

/// Adds a census of the soups that come next.
void append(Census& census, const Census& later, const CensusOptions& options = {});

/// Like take_census(), for the `count` soups from index `first`. They must come after any soups
/// that `census` has, but there may be a gap.
bool count_soups(Census& census, std::uint64_t first, std::uint64_t count,
                 const CensusOptions& options);

/// The census's objects, the most common first, as a haul lists them.
std::vector<const std::pair<const std::string, Census::Entry>*> ranked(const Census& census);

} // namespace damier::life::census
