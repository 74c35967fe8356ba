#pragma once

#include <damier/census.hpp>

// A checkpoint is a haul between the lines `damier-census 1` and `end`.

namespace damier::life::census {

std::string checkpoint_of(const Census& census);
/// Throws Error, with the line and column of any fault. Messages call the text `name`.
Census parse_checkpoint(std::string bytes, std::string_view name);

} // namespace damier::life::census
