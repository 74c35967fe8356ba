#pragma once

#include "life/rules/laws.hpp"

#include <damier/geometry.hpp>

// These work on rectangles of bytes, whose rows are too short for a library call each.

namespace damier::life::bytes {

void copy_rows(const State* from, std::size_t from_stride, State* to, std::size_t to_stride,
               Rect area);

/// The smallest rectangle around the cells that differ. Both pointers are to the area's top left,
/// and must be readable for 8 bytes past its end.
Rect difference(const State* before, const State* after, std::size_t stride, Rect area);

} // namespace damier::life::bytes
