#pragma once

#include <damier/census.hpp>

namespace damier::cluster {

/// take_census(), shared among the ranks, which all call it. All end with the first rank's census.
bool take_census_on_ranks(Census& census, std::uint64_t soups, const CensusOptions& options);

} // namespace damier::cluster
