#pragma once

#include "life/picture/palette.hpp"
#include "play/life/tabs.hpp"

#include <QWidget>

namespace damier::window {

/// Shows a world, and takes the mouse. The camera's dots are the screen's real pixels, so that
/// cells are sharp at any density.
class LifeCanvas final : public QWidget {
public:
    /// `changed` is called after any input.
    LifeCanvas(QWidget* parent, std::function<void()> changed);

    /// The canvas must have its size by now. `wake` goes to host::on_thread().
    void start(const play::LifeLaunch& launch, std::function<void()> wake);
    [[nodiscard]] play::LifeTabs& tabs() { return *tabs_; }
    [[nodiscard]] play::LifeController& play() { return tabs_->current(); }
    [[nodiscard]] const play::LifeController& play() const { return tabs_->current(); }
    void set_tool(play::LifeController::Tool tool);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    [[nodiscard]] Point dot_at(QPointF place) const;
    /// Where on the screen a pixel of the viewport starts.
    [[nodiscard]] QPoint corner_of(int x, int y) const;
    void fit_to_size(play::Camera& camera) const;
    void paint_icons(QPainter& painter, const life::Raster& cells,
                     const life::Palette& colours) const;
    void paint_levels(QPainter& painter, const life::Raster& cells,
                      const life::Palette& colours) const;
    void paint_marks(QPainter& painter) const;

    std::function<void()> changed_;
    std::optional<play::LifeTabs> tabs_;
    play::LifeController::Tool tool_ = play::LifeController::Tool::draw;
    // The wheel has turned so many eighths of a degree since the last zoom.
    int wheel_turn_ = 0;
};

} // namespace damier::window
