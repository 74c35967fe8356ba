#include "window/boum_canvas.hpp"

#include "core/text.hpp"
#include "play/key_names.hpp"
#include "window/boum_tiles.hpp"
#include "window/look.hpp"

#include <QMouseEvent>

namespace damier::window {
namespace {

using boum::Direction;
using boum::Square;

constexpr double heading_height = 92;
/// The axes and the arrows need this much room around the board.
constexpr double margin = 34;
/// The gap between tiles is this share of the pitch.
constexpr double gap = 0.1;

QColor shade(std::uint32_t light, std::uint32_t dark) {
    return {current_theme() == Theme::light ? light : dark};
}

} // namespace

BoumCanvas::BoumCanvas(QWidget* parent, play::BoumController& controller,
                       std::function<void()> changed)
    : QWidget(parent), controller_(controller), changed_(std::move(changed)) {
    setObjectName("canvas");
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(260, 300);
}

double BoumCanvas::pitch() const {
    return std::min(
        {170.0, (width() - (2 * margin)) / (controller_.settings().width + gap),
         (height() - heading_height - (2 * margin)) / (controller_.settings().height + gap)});
}

QRectF BoumCanvas::board_area() const {
    QRectF area(0, 0, pitch() * (controller_.settings().width + gap),
                pitch() * (controller_.settings().height + gap));
    area.moveCenter({width() / 2.0, (height() + heading_height) / 2});
    return area;
}

QRectF BoumCanvas::tile_at(double x, double y) const {
    return {board_area().topLeft() +
                (QPointF(x + gap, controller_.settings().height - 1 - y + gap) * pitch()),
            QSizeF(1 - gap, 1 - gap) * pitch()};
}

void BoumCanvas::paint_heading(QPainter& painter) const {
    const boum::Game& game = controller_.session()->game();
    const std::array<std::pair<QString, BigInt>, 5> figures{
        {{tr_qt("ROUND"), game.rounds()},
         {tr_qt("LARGEST"), game.position().max},
         {tr_qt("TARGET"), game.settings().rules.target},
         {tr_qt("SCORE"), game.points()},
         {tr_qt("BEST"), controller_.best_points()}}};
    const double across = std::min(150.0, (width() - (2 * margin)) / 5);
    for (double left = (width() - (5 * across)) / 2; const auto& [label, value] : figures) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(palette().base());
        painter.drawRoundedRect(QRectF(left + 3, 14, across - 6, 66), 10, 10);
        draw_fitted_text(painter, {left, 22, across, 18}, label, 11,
                         palette().placeholderText().color());
        draw_fitted_text(painter, {left, 40, across, 34}, to_qt(with_commas(value)), 24,
                         palette().windowText().color());
        left += across;
    }
}

void BoumCanvas::paint_axes(QPainter& painter) const {
    const QRectF board = board_area();
    const QColor ink = palette().windowText().color();
    // Where the squares are too small for a number each, only some have one.
    const int step = pitch() >= 16 ? 1 : 5;
    for (int x = 0; x < controller_.settings().width; x += step)
        draw_fitted_text(painter, {tile_at(x, 0).center().x() - 12, board.bottom() + 8, 24, 16},
                         QString::number(x), 13, ink);
    for (int y = 0; y < controller_.settings().height; y += step)
        draw_fitted_text(painter, {board.left() - 30, tile_at(0, y).center().y() - 8, 24, 16},
                         QString::number(y), 13, ink);
}

void BoumCanvas::paint_selection(QPainter& painter) const {
    const double line = std::max(1.5, pitch() * 0.04);
    painter.setPen(QPen(to_qt(play::blast_colour), line, Qt::DotLine));
    painter.setBrush(to_qt(play::blast_colour, 0.25));
    const auto& selection = controller_.session()->selection();
    for (const Square square : controller_.threatened()) {
        if (boum::Action(square) != selection)
            draw_tile_shape(painter, tile_at(square.x, square.y));
    }
    if (!selection) return;
    painter.setBrush(Qt::NoBrush);
    if (const auto* bomb = std::get_if<Square>(&*selection)) {
        painter.setPen(QPen(to_qt(play::selection_colour), 1.5 * line));
        const QRectF tile = tile_at(bomb->x, bomb->y);
        draw_tile_shape(painter, tile);
        const double side = tile.width();
        draw_fitted_text(painter, tile.adjusted(0, 0, -0.76 * side, 0), "{", 0.4 * side, Qt::white);
        return draw_fitted_text(painter, tile.adjusted(0.76 * side, 0, 0, 0), "}", 0.4 * side,
                                Qt::white);
    }
    // An arrow and a bar are drawn above the board, and turned to the chosen side.
    const Direction way = std::get<Direction>(*selection);
    const QSizeF half =
        (way == Direction::left || way == Direction::right ? board_area().size().transposed()
                                                           : board_area().size()) /
        2;
    painter.save();
    painter.translate(board_area().center());
    painter.rotate(std::array{270, 90, 0, 180}[static_cast<std::size_t>(way)]);
    painter.translate(0, -half.height());
    painter.setPen(
        QPen(to_qt(play::selection_colour), 5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawLine(QLineF(10 - half.width(), -6, half.width() - 10, -6));
    painter.drawPolyline(QPolygonF{{-16, -16}, {0, -28}, {16, -16}});
    painter.restore();
}

void BoumCanvas::paint_card(QPainter& painter, Rgb colour, const std::string& title,
                            const std::string& detail) const {
    const double across = std::min(620.0, width() - 12.0);
    const QRectF card((width() - across) / 2, 6, across, heading_height - 6);
    painter.setPen(Qt::NoPen);
    painter.setBrush(to_qt(colour));
    painter.drawRoundedRect(card, 12, 12);
    draw_fitted_text(painter, card.adjusted(0, 4, 0, -46), to_qt(title), 30, Qt::white);
    draw_fitted_text(painter, card.adjusted(0, title.empty() ? 10 : 40, 0, -26), to_qt(detail),
                     title.empty() ? 18 : 15, Qt::white);
    QStringList hints;
    for (const auto& [key, meaning] : controller_.key_hints())
        hints << tr_qt("{}: {}", play::key_labels(key), meaning);
    draw_fitted_text(painter, card.adjusted(0, 60, 0, -6), hints.join("     "), 13,
                     QColor(255, 255, 255, 210));
}

void BoumCanvas::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(shade(0xB9BFCB, 0x10131A));
    painter.drawRoundedRect(board_area(), pitch() * 0.14, pitch() * 0.14);
    painter.setBrush(shade(0xD5D9E1, 0x353C4B));
    for (const Square square :
         boum::Board(controller_.settings().width, controller_.settings().height).squares())
        draw_tile_shape(painter, tile_at(square.x, square.y));
    if (controller_.session() == nullptr) return;

    const bool won = controller_.session()->game().status() == boum::Status::won;
    if (const std::string question = controller_.question(); !question.empty()) {
        paint_card(painter, rgb(0x1B5E85), {}, question);
    } else if (const std::string banner = controller_.banner(); !banner.empty()) {
        paint_card(painter, rgb(won ? 0x17693B : 0x7A1A16), banner, controller_.summary());
    } else {
        paint_heading(painter);
    }
    const play::BoumScene scene = controller_.scene();
    for (const auto& [tile, x, y, size] : scene.sprites) {
        const double inset = (1 - size) * pitch() * (1 - gap) / 2;
        if (size > 0.05)
            draw_tile(painter, tile_at(x, y).adjusted(inset, inset, -inset, -inset), tile);
    }
    painter.setPen(Qt::NoPen);
    for (const Square square : scene.blast) {
        const double radius = pitch() * (0.85 - (0.35 * scene.heat));
        QRadialGradient glow(tile_at(square.x, square.y).center(), radius);
        glow.setStops({{0, to_qt(rgb(0xFFF3B0), scene.heat)},
                       {0.55, to_qt(play::blast_colour, 0.9 * scene.heat)},
                       {1, to_qt(play::blast_colour, 0)}});
        painter.setBrush(glow);
        painter.drawEllipse(glow.center(), radius, radius);
    }
    paint_selection(painter);
    paint_axes(painter);
}

void BoumCanvas::mousePressEvent(QMouseEvent* event) { pressed_ = event->position(); }

void BoumCanvas::mouseReleaseEvent(QMouseEvent* event) {
    if (controller_.session() == nullptr) return;
    const QRectF board = board_area();
    const auto toward = [](QPointF way) {
        return play::direction_of({qRound64(way.x()), qRound64(way.y())});
    };
    const bool has_card = !controller_.banner().empty() || !controller_.question().empty();
    if (has_card && pressed_.y() < heading_height) {
        controller_.perform(play::BoumAction::cancel);
    } else if (const QPointF moved = event->position() - pressed_; moved.manhattanLength() > 24) {
        controller_.point_at(toward(moved));
    } else if (board.contains(pressed_)) {
        const QPointF place = ((pressed_ - board.topLeft()) / pitch()) - QPointF(gap / 2, gap / 2);
        controller_.point_at(Square{static_cast<int>(place.x()), controller_.settings().height - 1 -
                                                                     static_cast<int>(place.y())});
    } else {
        const QPointF away = pressed_ - board.center();
        controller_.point_at(toward({away.x() * board.height(), away.y() * board.width()}));
    }
    changed_();
}

} // namespace damier::window
