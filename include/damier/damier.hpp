#pragma once

/// @file
/// The whole public API. Programs written against it keep working in later releases.

#include <damier/analysis.hpp>
#include <damier/big_int.hpp>
#include <damier/boum.hpp>
#include <damier/boum_game.hpp>
#include <damier/cell.hpp>
#include <damier/census.hpp>
#include <damier/error.hpp>
#include <damier/game.hpp>
#include <damier/game_options.hpp>
#include <damier/geometry.hpp>
#include <damier/grid.hpp>
#include <damier/objects.hpp>
#include <damier/pattern.hpp>
#include <damier/pattern_files.hpp>
#include <damier/picture.hpp>
#include <damier/transforms.hpp>
#include <damier/world.hpp>
