#pragma once

#include "play/preferences.hpp"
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
    void perform(play::LifeAction action);
    /// Asks first, if there are edits to lose.
    void discarding(const std::function<void()>& then);
    void refresh();

    LifeCanvas* canvas_;
    PatternPanel* patterns_;
    PopulationPlot* plot_;
    QLabel* message_;
    QLabel* status_;
    Menus<play::LifeAction> menus_;
    std::string warning_; // On the preferences, until it has been shown.
    play::RememberedPreferences preferences_;
    std::string source_;
    bool shown_running_ = false;
    bool may_close_ = false;
};

} // namespace damier::window
