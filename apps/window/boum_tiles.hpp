#pragma once

#include <damier/boum.hpp>

#include <QPainter>

namespace damier::window {

/// Draws a rounded square with the painter's pen and brush.
void draw_tile_shape(QPainter& painter, const QRectF& place);
void draw_tile(QPainter& painter, const QRectF& place, const boum::Tile& tile);

/// Draws each kind of bomb among the squares that it clears, for the help.
QImage picture_of_blasts(double density);

/// Draws text bold and centred, `height` pixels tall or as much less as makes it fit.
void draw_fitted_text(QPainter& painter, const QRectF& place, const QString& text, double height,
                      const QColor& colour);

} // namespace damier::window
