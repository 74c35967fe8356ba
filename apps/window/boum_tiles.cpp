#include "window/boum_tiles.hpp"

#include "boum/rules/blast.hpp"
#include "play/boum/animation.hpp"
#include "window/look.hpp"

namespace damier::window {
namespace {

/// The arms point to the cells that it clears, and the ring is what is left of the fuse.
void draw_bomb(QPainter& painter, const QRectF& place, const boum::Tile& bomb, const QColor& ink) {
    const double side = place.width();
    const QPointF middle = place.center();
    painter.setPen(QPen(ink, side * 0.065, Qt::SolidLine, Qt::RoundCap));
    for (int angle = 0; angle < 180; angle += 45) {
        if (bomb.kind == (angle % 90 == 0 ? boum::Tile::Kind::cross : boum::Tile::Kind::plus))
            continue;
        const QPointF arm = QLineF::fromPolar(side * 0.19, angle).p2();
        painter.drawLine(middle - arm, middle + arm);
    }
    constexpr int turn = 360 * 16;
    constexpr int gap = 14 * 16;
    const QRectF ring(middle - QPointF(side, side) * 0.32, QSizeF(side, side) * 0.64);
    for (int segment = 0; segment < boum::fresh_fuse; ++segment) {
        painter.setPen(QPen(segment < bomb.fuse ? QColor(0xFFB74D) : QColor(255, 255, 255, 40),
                            side * 0.04, Qt::SolidLine, Qt::RoundCap));
        painter.drawArc(ring, (turn / 4) - (gap / 2) - (segment * turn / boum::fresh_fuse),
                        gap - (turn / boum::fresh_fuse));
    }
    draw_fitted_text(
        painter,
        QRectF(place.bottomRight() - QPointF(side, side) * 0.27, QSizeF(side, side) * 0.25),
        QString::number(bomb.fuse), side * 0.2, ink);
}

} // namespace

void draw_tile_shape(QPainter& painter, const QRectF& place) {
    painter.drawRoundedRect(place, 20, 20, Qt::RelativeSize);
}

void draw_fitted_text(QPainter& painter, const QRectF& place, const QString& text, double height,
                      const QColor& colour) {
    QFont font = painter.font();
    font.setBold(true);
    font.setPixelSize(std::max(1, qRound(height)));
    const double excess = QFontMetricsF(font).horizontalAdvance(text) / (0.86 * place.width());
    if (excess > 1) font.setPixelSize(std::max(1, static_cast<int>(height / excess)));
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawText(place, Qt::AlignCenter | Qt::TextDontClip, text);
}

void draw_tile(QPainter& painter, const QRectF& place, const boum::Tile& tile) {
    const auto [fill, text] = play::colours_of(tile);
    painter.setPen(tile.is_bomb() ? QPen(QColor(255, 255, 255, 70), place.width() * 0.015)
                                  : QPen(Qt::NoPen));
    painter.setBrush(to_qt(fill));
    draw_tile_shape(painter, place);
    if (tile.is_bomb()) return draw_bomb(painter, place, tile, to_qt(text));
    draw_fitted_text(painter, place, QString::number(tile.value), place.height() * 0.42,
                     to_qt(text));
}

QImage picture_of_blasts(double density) {
    constexpr int pitch = 42;
    using Kind = boum::Tile::Kind;
    QImage picture(QSize(11 * pitch, 3 * pitch) * density, QImage::Format_ARGB32_Premultiplied);
    picture.setDevicePixelRatio(density);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    constexpr boum::Square middle{1, 1};
    for (const Kind kind : {Kind::plus, Kind::cross, Kind::star}) {
        boum::Board board(3, 3);
        board[middle] = boum::Tile::bomb(kind);
        const auto cleared = boum::blast_area(board, {middle});
        for (const boum::Square square : board.squares()) {
            const QRectF place(square.x * pitch, square.y * pitch, pitch - 3, pitch - 3);
            painter.setPen(Qt::NoPen);
            painter.setBrush(std::ranges::count(cleared, square) > 0
                                 ? to_qt(play::blast_colour, 0.8)
                                 : QColor(128, 136, 152, 60));
            square == middle ? draw_tile(painter, place, board[middle])
                             : draw_tile_shape(painter, place);
        }
        painter.translate(4 * pitch, 0);
    }
    return picture;
}

} // namespace damier::window
