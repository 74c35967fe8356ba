#pragma once

#include "window/boum_canvas.hpp"
#include "window/menus.hpp"

#include <QTimer>

class QLabel;

namespace damier::window {

class BoumWindow final : public QMainWindow {
public:
    /// Shows itself, and the form if the controller has no game.
    explicit BoumWindow(play::BoumController& controller);

private:
    void open_form();
    void serve(play::BoumRequest request);
    void refresh();

    play::BoumController& controller_;
    BoumCanvas* canvas_;
    QLabel* message_;
    Menus<play::BoumAction> menus_;
    QTimer frames_;
    std::optional<Theme> shown_theme_;
};

} // namespace damier::window
