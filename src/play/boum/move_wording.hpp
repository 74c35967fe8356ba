#pragma once

#include <damier/boum.hpp>

#include <string>

// Moves and tiles, in words.

namespace damier::play {

/// @requires Nothing.
/// @assigns Nothing.
/// @ensures Such as `slide left`, or `detonate the bomb at 1 2`.
std::string describe(boum::Action action);
/// @requires Nothing.
/// @assigns Nothing.
/// @ensures What a screen reader says of a square, such as `+ bomb, fuse 3`.
std::string describe(const boum::Tile& tile);
/// @requires Nothing.
/// @assigns Nothing.
/// @ensures The question that asks to confirm it, such as `Slide left?`, and says how.
std::string offer_to_play(boum::Action action);
/// @requires Nothing.
/// @assigns Nothing.
/// @ensures The sentence that refuses the slide, such as `Sliding left would change nothing.`
std::string futile_slide(boum::Direction way);

/// @requires `status` is `won` or `lost`.
/// @assigns Nothing.
/// @ensures A sentence that says why no move can be made.
std::string why_no_move(boum::Status status);

} // namespace damier::play
