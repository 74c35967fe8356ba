#pragma once

#include <damier/pattern.hpp>

namespace damier::life {

/// Under a History or Super rule, the live cells alone, under the rule before the suffix: trails
/// and labels have no effect on them. Any other pattern is kept as it is, and so is one with walls.
Pattern without_marks(const Pattern& pattern, std::uint64_t memory);

} // namespace damier::life
