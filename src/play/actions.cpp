#include "play/actions.hpp"

#include "core/text.hpp"
#include "play/key_names.hpp"

#include <algorithm>
#include <array>

namespace damier::play {

std::string title_of(Menu menu) {
    switch (menu) {
    case Menu::file: return tr("File");
    case Menu::edit: return tr("Edit");
    case Menu::selection: return tr("Selection");
    case Menu::run: return tr("Run");
    case Menu::world: return tr("World");
    case Menu::view: return tr("View");
    case Menu::game: return tr("Game");
    case Menu::move: return tr("Move");
    case Menu::settings: return tr("Settings");
    case Menu::help: return tr("Help");
    case Menu::none: break;
    }
    return {};
}

std::span<const Binding<LifeAction>> life_bindings() {
    using enum LifeAction;
    static constexpr ActionGroup opening{Menu::file, translatable("Opening")};
    static constexpr ActionGroup saving{Menu::file, translatable("Saving")};
    static constexpr ActionGroup browsing{Menu::file, translatable("Browsing")};
    static constexpr ActionGroup tabs{Menu::file, translatable("Tabs")};
    static constexpr ActionGroup leaving{Menu::file, translatable("Leaving")};
    static constexpr ActionGroup history{Menu::edit, translatable("History")};
    static constexpr ActionGroup clipboard{Menu::edit, translatable("Clipboard")};
    static constexpr ActionGroup scripting{Menu::edit, translatable("Scripts")};
    static constexpr ActionGroup drawing{Menu::edit, translatable("Drawing")};
    static constexpr ActionGroup selecting{Menu::selection, translatable("Selecting")};
    static constexpr ActionGroup turning{Menu::selection, translatable("Turning")};
    static constexpr ActionGroup phases{Menu::selection, translatable("Phases")};
    static constexpr ActionGroup filling{Menu::selection, translatable("Filling")};
    static constexpr ActionGroup searching{Menu::selection, translatable("Searching")};
    static constexpr ActionGroup nudging{Menu::none, translatable("Nudging")};
    static constexpr ActionGroup stepping{Menu::run, translatable("Stepping")};
    static constexpr ActionGroup pacing{Menu::run, translatable("Speed")};
    static constexpr ActionGroup jumping{Menu::run, translatable("Jumping")};
    static constexpr ActionGroup laws{Menu::world, translatable("Laws")};
    static constexpr ActionGroup restarting{Menu::world, translatable("Starting again")};
    static constexpr ActionGroup studying{Menu::world, translatable("Analysis")};
    static constexpr ActionGroup zooming{Menu::view, translatable("Zooming")};
    static constexpr ActionGroup following{Menu::view, translatable("Following")};
    static constexpr ActionGroup look{Menu::view, translatable("Appearance")};
    static constexpr ActionGroup panning{Menu::none, translatable("Panning")};
    static constexpr ActionGroup cursor{Menu::none, translatable("Cursor")};
    static constexpr ActionGroup learning{Menu::help, translatable("Help")};
    static constexpr auto table = std::to_array<Binding<LifeAction>>({
        {open, "open", &opening, translatable("Open"), "n Ctrl+O"},
        {open_clipboard, "open_clipboard", &opening, translatable("Open the clipboard"),
         "Ctrl+Shift+V", in_window},
        {new_plane, "new_plane", &opening, translatable("New empty plane"), "p Ctrl+N"},
        {save, "save", &saving, translatable("Save"), "s Ctrl+S"},
        {save_as, "save_as", &saving, translatable("Save as"), "Ctrl+Shift+S", in_window},
        {export_picture, "export_picture", &saving, translatable("Export a picture"), "Ctrl+E",
         with_pixels},
        {about, "about", &saving, translatable("Name and comments"), "# Ctrl+I", on_desktop},
        {next_pattern, "next_pattern", &browsing, translatable("Next pattern"), "PgDown",
         on_desktop},
        {previous_pattern, "previous_pattern", &browsing, translatable("Previous pattern"), "PgUp",
         on_desktop},
        {new_tab, "new_tab", &tabs, translatable("New tab"), "Ctrl+T", on_desktop},
        {close_tab, "close_tab", &tabs, translatable("Close the tab"), "Ctrl+W", on_desktop},
        {next_tab, "next_tab", &tabs, translatable("Next tab"), ") Ctrl+PgDown", on_desktop},
        {previous_tab, "previous_tab", &tabs, translatable("Previous tab"), "( Ctrl+PgUp",
         on_desktop},
        {quit, "quit", &leaving, translatable("Quit"), "q Ctrl+Q", on_desktop},
        {undo, "undo", &history, translatable("Undo"), "u Ctrl+Z"},
        {redo, "redo", &history, translatable("Redo"), "y Ctrl+Shift+Z"},
        {cut, "cut", &clipboard, translatable("Cut"), "Ctrl+X"},
        {copy, "copy", &clipboard, translatable("Copy as RLE"), "Ctrl+C Ctrl+K"},
        {paste, "paste", &clipboard, translatable("Paste"), "Ctrl+V"},
        {paste_mode, "paste_mode", &clipboard, translatable("Paste as OR, XOR or copy"), "Ctrl+P"},
        {run_script, "run_script", &scripting, translatable("Run a script"), ":", on_desktop},
        {toggle_cell, "toggle_cell", &drawing, translatable("Toggle a live cell"), "d"},
        {toggle_non_viable, "toggle_non_viable", &drawing, translatable("Toggle non-viable"), "x"},
        {next_state, "next_state", &drawing, translatable("Draw the next state"), "}"},
        {previous_state, "previous_state", &drawing, translatable("Draw the previous state"), "{"},
        {mark, "mark", &selecting, translatable("Select from the cursor"), "m"},
        {select_all, "select_all", &selecting, translatable("Select all"), "Ctrl+A"},
        {shrink_selection, "shrink_selection", &selecting, translatable("Shrink to its cells"),
         "Ctrl+B"},
        {rotate, "rotate", &turning, translatable("Rotate clockwise"), "t Ctrl+R"},
        {flip_across, "flip_across", &turning, translatable("Flip left to right"), "h Ctrl+H"},
        {flip_down, "flip_down", &turning, translatable("Flip top to bottom"), "z Ctrl+J"},
        {advance_selection, "advance_selection", &phases, translatable("Advance it alone"),
         "> Ctrl+Space"},
        {step_selection_back, "step_selection_back", &phases, translatable("Step it back"), "<"},
        {advance_outside, "advance_outside", &phases, translatable("Advance all but it"),
         "! Shift+Space"},
        {erase, "erase", &filling, translatable("Erase"), "Del"},
        {fill_selection, "fill_selection", &filling, translatable("Fill at random"), "%"},
        {find_parent, "find_parent", &searching, translatable("Find a parent"), "*", on_desktop},
        {complete_still_life, "complete_still_life", &searching,
         translatable("Complete the still life"), "$", on_desktop},
        {nudge_left, "nudge_left", &nudging, translatable("Nudge left"), "Shift+Left"},
        {nudge_right, "nudge_right", &nudging, translatable("Nudge right"), "Shift+Right"},
        {nudge_up, "nudge_up", &nudging, translatable("Nudge up"), "Shift+Up"},
        {nudge_down, "nudge_down", &nudging, translatable("Nudge down"), "Shift+Down"},
        {run, "run", &stepping, translatable("Run or pause"), "Space"},
        {step, "step", &stepping, translatable("Step"), "Return Enter"},
        {step_back, "step_back", &stepping, translatable("Step back"), "b Backspace"},
        {stop, "stop", &stepping, translatable("Stop or cancel"), "Esc"},
        {faster, "faster", &pacing, translatable("Faster"), "] ."},
        {slower, "slower", &pacing, translatable("Slower"), "[ ,"},
        {go_to, "go_to", &jumping, translatable("Go to a generation"), "g"},
        {reset, "reset", &jumping, translatable("Reset"), "r"},
        {cyclic, "cyclic", &laws, translatable("Cyclic mode"), "c"},
        {ageing, "ageing", &laws, translatable("Ageing"), "v"},
        {rule, "rule", &laws, translatable("Change the rule"), "e"},
        {clear, "clear", &restarting, translatable("Wipe all cells"), "w"},
        {randomise, "randomise", &restarting, translatable("Randomise"), "a"},
        {analyse, "analyse", &studying, translatable("Analyse"), "o"},
        {zoom_in, "zoom_in", &zooming, translatable("Zoom in"), "+ ="},
        {zoom_out, "zoom_out", &zooming, translatable("Zoom out"), "-"},
        {fit, "fit", &zooming, translatable("Fit"), "f"},
        {auto_fit, "auto_fit", &following, translatable("Keep fitting"), "Ctrl+F"},
        {follow_ship, "follow_ship", &following, translatable("Follow a ship"), "Ctrl+L"},
        {major_lines, "major_lines", &look, translatable("Major grid lines"), "Ctrl+G",
         with_pixels},
        {hexagons, "hexagons", &look, translatable("Hexagonal grid"), "Ctrl+Shift+G", with_pixels},
        {theme, "theme", &look, translatable("Dark theme"), "Ctrl+D", in_window},
        {pan_left, "pan_left", &panning, translatable("Pan left"), "Left"},
        {pan_right, "pan_right", &panning, translatable("Pan right"), "Right"},
        {pan_up, "pan_up", &panning, translatable("Pan up"), "Up"},
        {pan_down, "pan_down", &panning, translatable("Pan down"), "Down"},
        {cursor_left, "cursor_left", &cursor, translatable("Cursor left"), "j"},
        {cursor_right, "cursor_right", &cursor, translatable("Cursor right"), "l"},
        {cursor_up, "cursor_up", &cursor, translatable("Cursor up"), "i"},
        {cursor_down, "cursor_down", &cursor, translatable("Cursor down"), "k"},
        {help, "help", &learning, translatable("Keys"), "? F1"},
    });
    return table;
}

std::span<const Binding<BoumAction>> boum_bindings() {
    using enum BoumAction;
    static constexpr ActionGroup games{Menu::game, translatable("Games")};
    static constexpr ActionGroup leaving{Menu::game, translatable("Leaving")};
    static constexpr ActionGroup sliding{Menu::move, translatable("Slides")};
    static constexpr ActionGroup playing{Menu::move, translatable("Playing")};
    static constexpr ActionGroup aids{Menu::move, translatable("Aids")};
    static constexpr ActionGroup controls{Menu::settings, translatable("Controls")};
    static constexpr ActionGroup look{Menu::settings, translatable("Appearance")};
    static constexpr ActionGroup learning{Menu::help, translatable("Help")};
    static constexpr auto table = std::to_array<Binding<BoumAction>>({
        {new_game, "new_game", &games, translatable("New game"), "n Ctrl+N"},
        {scores, "scores", &games, translatable("Best results"), "s"},
        {quit, "quit", &leaving, translatable("Quit"), "q Ctrl+Q", on_desktop},
        {up, "up", &sliding, translatable("Select up"), "i Up"},
        {left, "left", &sliding, translatable("Select left"), "j Left"},
        {down, "down", &sliding, translatable("Select down"), "k Down"},
        {right, "right", &sliding, translatable("Select right"), "l Right"},
        {next_bomb, "next_bomb", &playing, translatable("Select the next bomb"), "b Tab"},
        {confirm, "confirm", &playing, translatable("Play the selection"), "y Return Space"},
        {cancel, "cancel", &playing, translatable("Cancel it"), "Esc"},
        {go_on, "go_on", &playing, translatable("Go on after a win"), "g"},
        {undo, "undo", &aids, translatable("Undo"), "u Ctrl+Z"},
        {hint, "hint", &aids, translatable("Hint"), "h"},
        {autoplay, "autoplay", &aids, translatable("Autoplay"), "a"},
        {instant_slides, "instant_slides", &controls, translatable("Play slides at once"), "t"},
        {slide_keys, "slide_keys", &controls, translatable("Change the keys for slides"), "c"},
        {theme, "theme", &look, translatable("Dark theme"), "Ctrl+D", in_window},
        {help, "help", &learning, translatable("Rules and keys"), "? F1"},
    });
    return table;
}

std::string life_help() {
    return tr(
        "The left button draws or erases, and with Shift or Ctrl it selects. The right one draws "
        "non-viable cells in a world with edges, and otherwise pans. The wheel zooms. By "
        "keyboard, cells are toggled at the cursor.");
}

std::string boum_help() {
    return tr(
        "Slide equal objects together until you make the target. Bombs merge too: two + make X, "
        "two X make *, and two * explode. + clears the four cells beside it, X the four diagonal "
        "ones, and * all eight. A bomb explodes by itself when its fuse reaches 0.\n"
        "Use the arrows, or drag, to slide. Type a bomb's x and y, or click it, to select it. The "
        "same again plays what is selected, and any key that neither plays nor selects cancels "
        "it.");
}

template <class Action> std::string Binding<Action>::key_list(bool terminal) const {
    std::string list;
    for (const std::string_view key : split_words(keys)) {
        // Return and Enter have the same label.
        if (key == "Enter") continue;
        // A terminal keeps many keys with a modifier for itself, so they are a last resort there.
        const bool has_modifier = key.size() > 1 && key.find('+') != std::string_view::npos;
        if (terminal && has_modifier && (!list.empty() || key == "Ctrl+C")) continue;
        list.append(list.empty() ? "" : "  ").append(key_labels(key));
    }
    return list;
}

template <class Action>
std::optional<Action> action_for(std::span<const Binding<Action>> bindings, std::string_view key) {
    for (const auto& binding : bindings) {
        if (binding.is_offered(in_terminal) &&
            std::ranges::count(split_words(binding.keys), key) > 0)
            return binding.action;
    }
    return std::nullopt;
}

template struct Binding<LifeAction>;
template struct Binding<BoumAction>;
template std::optional<LifeAction> action_for(std::span<const Binding<LifeAction>>,
                                              std::string_view);
template std::optional<BoumAction> action_for(std::span<const Binding<BoumAction>>,
                                              std::string_view);

} // namespace damier::play
