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

/// A terminal cannot tell of every key that a window can, and draws no pictures.
enum class Offered { everywhere, in_window };

template <class Action> struct Binding {
    Action action;
    Menu menu;
    const char* label;     ///< Translatable.
    std::string_view keys; ///< Their names as Qt spells them, between spaces.
    Offered offered = Offered::everywhere;

    /// The keys, for a help screen.
    [[nodiscard]] std::string key_list(bool terminal) const;
};

std::span<const Binding<LifeAction>> life_bindings();
std::span<const Binding<BoumAction>> boum_bindings();

/// What a key does in the terminal.
template <class Action>
std::optional<Action> action_for(std::span<const Binding<Action>> bindings, std::string_view key);

/// What a help screen says above the keys.
std::string life_help();
std::string boum_help();

} // namespace damier::play
