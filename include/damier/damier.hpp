#pragma once

/// @file
/// This header includes the whole public API.

/// @mainpage
/// The namespace damier has Life, and damier::boum has Boum. Include `<damier/damier.hpp>` for
/// both. A program that uses only the names in this reference keeps working in later releases.
///
/// Start from damier::Game, damier::Pattern and damier::boum::Game. The manual's page on the C++
/// library has a first program.

/// @namespace damier
/// The library's types and functions for Life.

#include <damier/analysis.hpp>
#include <damier/big_int.hpp>
#include <damier/boum.hpp>
#include <damier/boum_game.hpp>
#include <damier/building.hpp>
#include <damier/cell.hpp>
#include <damier/census.hpp>
#include <damier/error.hpp>
#include <damier/game.hpp>
#include <damier/game_options.hpp>
#include <damier/geometry.hpp>
#include <damier/grid.hpp>
#include <damier/matching.hpp>
#include <damier/objects.hpp>
#include <damier/pattern.hpp>
#include <damier/pattern_files.hpp>
#include <damier/picture.hpp>
#include <damier/search.hpp>
#include <damier/transforms.hpp>
#include <damier/world.hpp>
