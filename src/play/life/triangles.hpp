#pragma once

#include "life/picture/raster.hpp"
#include "play/life/camera.hpp"

#include <damier/world.hpp>

namespace damier::play {

/// What Camera::set_triangular() takes for that world. It is nothing unless the rule is triangular.
std::optional<int> parity_of_triangles(const World& world);

/// Draws the raster of the camera's viewport on its screen, as triangles with lines between them.
life::Raster magnify_as_triangles(const life::Raster& cells, const Camera& camera);

} // namespace damier::play
