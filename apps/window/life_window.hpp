#pragma once

#include "window/life_canvas.hpp"
#include "window/menus.hpp"

class QLabel;

namespace damier::window {

class PatternPanel;
class PopulationPlot;

class LifeWindow final : public QMainWindow {
public:
    /// Shows itself.
    explicit LifeWindow(const play::LifeLaunch& launch);
    ~LifeWindow() override;

    [[nodiscard]] play::LifeController& play() { return canvas_->play(); }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void add_panels();
    void add_recent_menu();
    void apply_theme();
    void serve(const play::LifeRequest& request);
    /// After any input or news.
    void refresh();

    LifeCanvas* canvas_;
    PatternPanel* patterns_;
    PopulationPlot* plot_;
    QLabel* message_;
    QLabel* status_;
    Menus<play::LifeAction> menus_;
    std::optional<Theme> shown_theme_;
    bool shown_running_ = false;
    bool is_in_close_event_ = false;
    bool may_close_ = false;
};

} // namespace damier::window
