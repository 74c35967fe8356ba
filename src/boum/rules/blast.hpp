#pragma once

#include <damier/boum.hpp>

namespace damier::boum {

/// @requires Nothing.
/// @assigns Nothing.
/// @ensures The squares of the bombs whose fuse is 0.
std::vector<Square> burnt_out(const Board& board);

/// @requires Each of `bombs` holds a bomb.
/// @assigns Nothing.
/// @ensures The squares that their blasts clear; twice where two overlap.
std::vector<Square> blast_area(const Board& board, const std::vector<Square>& bombs);

} // namespace damier::boum
