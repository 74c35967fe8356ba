#pragma once

#include "window/life_canvas.hpp"
#include "window/menus.hpp"

class QActionGroup;
class QDockWidget;
class QLabel;
class QTabBar;

namespace damier::window {

class AnalysisPanel;
class DescriptionPanel;
class LifeToolbar;
class PatternPanel;
class PopulationPlot;
class ProgressStrip;
class StatePanel;

class LifeWindow final : public QMainWindow {
public:
    /// Shows itself.
    explicit LifeWindow(const play::LifeLaunch& launch);
    ~LifeWindow() override;

    [[nodiscard]] play::LifeController& play() { return canvas_->play(); }
    [[nodiscard]] play::LifeTabs& tabs() { return canvas_->tabs(); }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void lay_out();
    void add_panels();
    void add_tab(const QString& label);
    void add_recent_menu();
    void add_colours_menu();
    void perform(play::LifeAction action);
    void serve(const play::LifeRequest& request);
    /// Shows the controller's state, after any input or news.
    void refresh();
    void refresh_tabs();
    void refresh_status();
    void refresh_panels();

    LifeCanvas* canvas_;
    QTabBar* tab_bar_;
    PatternPanel* patterns_;
    PopulationPlot* plot_;
    StatePanel* states_;
    AnalysisPanel* analysis_;
    DescriptionPanel* description_;
    QLabel* message_;
    QLabel* status_;
    QLabel* position_;
    ProgressStrip* progress_;
    Menus<play::LifeAction> menus_;
    LifeToolbar* toolbar_;
    QActionGroup* colours_;
    std::optional<Theme> shown_theme_;
    bool shows_states_ = false;
    bool is_in_close_event_ = false;
    bool may_close_ = false;
};

} // namespace damier::window
