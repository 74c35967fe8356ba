#pragma once

#include "window/boum_canvas.hpp"
#include "window/menus.hpp"

#include <QTimer>

class QLabel;

namespace damier::window {

class BoumWindow final : public QMainWindow {
public:
    /// Shows itself, and the form if the table has no game.
    explicit BoumWindow(play::BoumController& table);

private:
    void open_form();
    void perform(play::BoumAction action);
    void refresh();

    play::BoumController& table_;
    BoumCanvas* canvas_;
    QLabel* message_;
    Menus<play::BoumAction> menus_;
    QTimer frames_;
};

} // namespace damier::window
