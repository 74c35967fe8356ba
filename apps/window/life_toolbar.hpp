#pragma once

#include "window/life_canvas.hpp"
#include "window/menus.hpp"

#include <QComboBox>
#include <QToolBar>

namespace damier::window {

/// Gives the menus' main actions icons and buttons, and adds the canvas's tools.
class LifeToolbar final : public QToolBar {
public:
    /// `changed` is called after any input.
    LifeToolbar(QMainWindow& window, const Menus<play::LifeAction>& menus, LifeCanvas& canvas,
                const std::function<void()>& changed);

    void refresh(const play::LifeController& play);

private:
    QAction* run_;
    QAction* draw_tool_ = nullptr;
    QAction* non_viable_tool_ = nullptr;
    QComboBox* paste_mode_;
    QList<QAction*> modes_; // These switches are on the bar only in a teaching world.
    bool shows_running_ = false;
    bool shows_modes_ = false;
};

} // namespace damier::window
