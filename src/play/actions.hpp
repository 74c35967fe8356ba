#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

// Everything that a player can ask for, with its keys. The menus, the help screens and the tables
// in docs/playing.md all come from here.

namespace damier::play {

enum class GameKind { life, boum };

enum class LifeAction {
    open,
    open_clipboard,
    new_plane,
    save,
    save_as,
    export_picture,
    about,
    next_pattern,
    previous_pattern,
    new_tab,
    close_tab,
    next_tab,
    previous_tab,
    quit,
    undo,
    redo,
    toggle_cell,
    toggle_non_viable,
    next_state,
    previous_state,
    clear,
    randomise,
    mark,
    select_all,
    shrink_selection,
    cut,
    copy,
    paste,
    paste_mode,
    run_script,
    erase,
    rotate,
    flip_across,
    flip_down,
    nudge_left,
    nudge_right,
    nudge_up,
    nudge_down,
    advance_selection,
    step_selection_back,
    advance_outside,
    fill_selection,
    find_parent,
    complete_still_life,
    run,
    step,
    step_back,
    faster,
    slower,
    go_to,
    reset,
    stop,
    cyclic,
    ageing,
    rule,
    analyse,
    zoom_in,
    zoom_out,
    fit,
    auto_fit,
    follow_ship,
    major_lines,
    hexagons,
    theme,
    pan_left,
    pan_right,
    pan_up,
    pan_down,
    cursor_left,
    cursor_right,
    cursor_up,
    cursor_down,
    help,
};

enum class BoumAction {
    new_game,
    scores,
    quit,
    up,
    left,
    down,
    right,
    next_bomb,
    confirm,
    cancel,
    undo,
    go_on,
    hint,
    autoplay,
    instant_slides,
    slide_keys,
    theme,
    help,
};

enum class Menu { none, file, edit, selection, run, world, view, game, move, settings, help };
std::string title_of(Menu menu);

/// Actions that belong together. A menu rules a line between groups, and a help screen heads each.
struct ActionGroup {
    Menu menu;
    const char* title; ///< It is translated when it is shown.
};

/// A set of front ends. A terminal draws no pixels and cannot tell every key from another, and a
/// page leaves tabs and quitting to its browser.
enum FrontEnds : unsigned {
    in_terminal = 1,
    in_window = 2,
    on_page = 4,
    on_desktop = in_terminal | in_window,
    with_pixels = in_window | on_page,
    everywhere = on_desktop | on_page,
};

template <class Action> struct Binding {
    Action action;
    std::string_view name; ///< The page and the tests know the action by this name.
    const ActionGroup* group;
    const char* label;     ///< It is translated when it is shown.
    std::string_view keys; ///< The keys are named as Qt spells them, between spaces.
    FrontEnds offered = everywhere;

    [[nodiscard]] bool is_offered(FrontEnds where) const { return (offered & where) != 0; }
    /// The keys, as a help screen lists them.
    [[nodiscard]] std::string key_list(bool terminal) const;
};

// In both tables, the actions of a group are next to each other.
std::span<const Binding<LifeAction>> life_bindings();
std::span<const Binding<BoumAction>> boum_bindings();

/// Finds what a key does in the terminal.
template <class Action>
std::optional<Action> action_for(std::span<const Binding<Action>> bindings, std::string_view key);

/// A help screen says this above the keys.
std::string life_help();
std::string boum_help();

} // namespace damier::play
