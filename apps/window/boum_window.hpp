#pragma once

#include "window/boum_canvas.hpp"
#include "window/menus.hpp"

#include <QTimer>

class QLabel;
class QPushButton;

namespace damier::window {

class BoumWindow final : public QMainWindow {
public:
    /// Shows itself, and the form if the controller has no game.
    explicit BoumWindow(play::BoumController& controller);

protected:
    bool event(QEvent* event) override;
    /// Tab selects a bomb.
    bool focusNextPrevChild(bool) override { return false; }

private:
    [[nodiscard]] QString status_text() const;
    void serve(play::BoumRequest request);
    void refresh();

    play::BoumController& controller_;
    BoumCanvas* canvas_;
    QLabel* message_;
    QList<QPushButton*> answers_; // They are shown while the controller has a question.
    Menus<play::BoumAction> menus_;
    QTimer frames_;
    std::optional<Theme> shown_theme_;
    play::SlideKeys shown_keys_ = play::SlideKeys::ijkl;
    bool is_on_screen_ = false;
};

} // namespace damier::window
