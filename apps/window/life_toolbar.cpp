#include "window/life_toolbar.hpp"

#include <QActionGroup>
#include <QToolBar>

namespace damier::window {

using play::LifeAction;
using Tool = play::LifeController::Tool;

namespace {

QIcon run_icon(bool running) {
    static const std::array outlines{"f8 5 19 12 8 19 8 5",
                                     "f7 5 9 5 9 19 7 19 7 5|f15 5 17 5 17 19 15 19 15 5"};
    return line_icon(outlines[running ? 1 : 0]);
}

} // namespace

LifeToolbar::LifeToolbar(QMainWindow& window, const Menus<LifeAction>& menus, LifeCanvas& canvas,
                         const std::function<void()>& changed)
    : QToolBar(tr_qt("Toolbar"), &window), run_(menus[LifeAction::run]),
      paste_mode_(new QComboBox(this)),
      modes_{menus[LifeAction::cyclic], menus[LifeAction::ageing]} {
    window.addToolBar(this);
    setMovable(false);
    setIconSize({22, 22});
    using Buttons = std::initializer_list<std::pair<LifeAction, std::string_view>>;
    const auto add = [&](Buttons buttons) {
        for (const auto& [action, outline] : buttons) {
            menus[action]->setIcon(outline.empty() ? run_icon(false) : line_icon(outline));
            addAction(menus[action]);
        }
        addSeparator();
    };
    add({{LifeAction::open, "3 19 3 5 9 5 11 8 19 8 19 11|3 19 6 11 22 11 19 19 3 19"},
         {LifeAction::save, "12 4 12 15|8 11 12 15 16 11|4 15 4 20 20 20 20 15"}});
    // Arrows are hard to tell apart, so the steps are -1 and +1, and the speeds a tortoise and a
    // bolt.
    add({{LifeAction::reset,
          "4 4 4 9 9 9|4 9 8 5 12 4 16 5 19 8 20 12 19 16 16 19 12 20 8 19 5 16"},
         {LifeAction::step_back, "4 12 11 12|15 8 19 5 19 19"},
         {LifeAction::run, ""},
         {LifeAction::step, "3 12 11 12|7 8 7 16|15 8 19 5 19 19"},
         {LifeAction::go_to, "6 21 6 4|f6 4 19 8 6 12 6 4"}});
    add({{LifeAction::slower,
          "2 15 3 11 6 8 10 7 14 8 16 11 17 15 2 15|5 15 5 19|14 15 14 19|17 14 19 12|fo20 10 1"},
         {LifeAction::faster, "14 2 5 14 11 14 10 22 19 10 13 10 14 2"}});

    auto* tools = new QActionGroup(this);
    for (const auto& [tool, label, outline] :
         std::initializer_list<std::tuple<Tool, QString, std::string_view>>{
             {Tool::draw, tr_qt("Draw"), "4 20 5 15 16 4 20 8 9 19 4 20|14 6 18 10"},
             {Tool::non_viable, tr_qt("Draw non-viable cells"), "6 6 18 18|18 6 6 18"},
             {Tool::select, tr_qt("Select, or hold Shift"),
              "4 8 4 4 8 4|16 4 20 4 20 8|20 16 20 20 16 20|8 20 4 20 4 16|11 4 13 4|11 20 13 20|4 "
              "11 4 13|20 11 20 13"},
             {Tool::pan, tr_qt("Pan"),
              "12 3 12 21|3 12 21 12|9 6 12 3 15 6|9 18 12 21 15 18|6 9 3 12 6 15|18 9 21 12 18 "
              "15"}}) {
        QAction* button = tools->addAction(addAction(line_icon(outline), label));
        button->setCheckable(true);
        button->setChecked(tool == Tool::draw);
        connect(button, &QAction::triggered, &canvas,
                [&canvas, chosen = tool] { canvas.set_tool(chosen); });
        if (tool == Tool::draw) draw_tool_ = button;
        if (tool == Tool::non_viable) non_viable_tool_ = button;
    }
    // The items are in the order of PasteMode.
    paste_mode_->addItems({tr_qt("OR"), tr_qt("XOR"), tr_qt("Copy")});
    paste_mode_->setToolTip(menus[LifeAction::paste_mode]->toolTip());
    paste_mode_->setFocusPolicy(Qt::NoFocus);
    connect(paste_mode_, &QComboBox::activated, this, [&canvas, changed](int mode) {
        canvas.play().set_paste_mode(static_cast<play::PasteMode>(mode));
        changed();
    });
    addWidget(paste_mode_);
    addSeparator();
    add({{LifeAction::undo, undo_outline},
         {LifeAction::redo, "15 5 20 10 15 15|20 10 9 10 5 12 4 15 5 18 9 20 13 20"},
         {LifeAction::randomise, "4 4 20 4 20 20 4 20 4 4|o8 8 1|o12 12 1|o16 16 1"}});
    add({{LifeAction::zoom_out, "o10 10 6|15 15 20 20|7 10 13 10"},
         {LifeAction::zoom_in, "o10 10 6|15 15 20 20|7 10 13 10|10 7 10 13"},
         {LifeAction::fit, "4 9 4 4 9 4|15 4 20 4 20 9|20 15 20 20 15 20|9 20 4 20 4 15|10 10 14 "
                           "10 14 14 10 14 10 10"}});
    addAction(menus[LifeAction::analyse]);
}

void LifeToolbar::refresh(const play::LifeController& play) {
    if (const bool running = play.frame().running || play.frame().target;
        std::exchange(shows_running_, running) != running)
        run_->setIcon(run_icon(running));
    paste_mode_->setCurrentIndex(static_cast<int>(play.paste_mode()));
    const bool is_teaching = play.is_teaching_world();
    non_viable_tool_->setVisible(is_teaching);
    if (!is_teaching && non_viable_tool_->isChecked()) {
        non_viable_tool_->setChecked(false);
        draw_tool_->trigger();
    }
    if (std::exchange(shows_modes_, is_teaching) == is_teaching) return;
    for (QAction* mode : modes_) is_teaching ? addAction(mode) : removeAction(mode);
}

} // namespace damier::window
