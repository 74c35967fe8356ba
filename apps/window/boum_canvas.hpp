#pragma once

#include "play/boum/controller.hpp"

#include <QWidget>

namespace damier::window {

/// Shows the board with its heading, and takes the mouse.
class BoumCanvas final : public QWidget {
public:
    /// `changed` is called after any input.
    BoumCanvas(QWidget* parent, play::BoumController& controller, std::function<void()> changed);

    /// The tile at a place that may be between squares.
    [[nodiscard]] QRectF tile_at(double x, double y) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    /// The distance from one square to the next.
    [[nodiscard]] double pitch() const;
    [[nodiscard]] QRectF board_area() const;
    void paint_heading(QPainter& painter) const;
    void paint_selection(QPainter& painter) const;
    void paint_axes(QPainter& painter) const;
    /// Paints a banner or a question in place of the heading, so that the board stays in view.
    void paint_card(QPainter& painter, Rgb colour, const std::string& title,
                    const std::string& detail) const;

    play::BoumController& controller_;
    std::function<void()> changed_;
    QPointF pressed_;
};

} // namespace damier::window
