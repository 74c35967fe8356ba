#pragma once

#include <damier/pattern.hpp>

namespace damier::life {

/// Under a History or Super rule, the live cells and the walls alone, under a rule that leaves no
/// trail: trails and labels have no effect on them. Any other pattern is kept as it is, and so is
/// one whose walls stand among non-viable cells, or among marks that delay a birth beside a wall.
Pattern without_marks(const Pattern& pattern, std::uint64_t memory);

} // namespace damier::life
