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
    static constexpr auto table = std::to_array<Binding<LifeAction>>({
        {open, Menu::file, translatable("Open"), "n Ctrl+O"},
        {open_clipboard, Menu::file, translatable("Open the clipboard"), "Ctrl+Shift+V",
         Offered::in_window},
        {new_plane, Menu::file, translatable("New empty plane"), "p Ctrl+N"},
        {save, Menu::file, translatable("Save"), "s Ctrl+S"},
        {export_picture, Menu::file, translatable("Export a picture"), "Ctrl+E",
         Offered::in_window},
        {about, Menu::file, translatable("Name and comments"), "# Ctrl+I"},
        {next_pattern, Menu::file, translatable("Next pattern"), "PgDown"},
        {previous_pattern, Menu::file, translatable("Previous pattern"), "PgUp"},
        {new_tab, Menu::file, translatable("New tab"), "Ctrl+T"},
        {close_tab, Menu::file, translatable("Close the tab"), "Ctrl+W"},
        {next_tab, Menu::none, translatable("Next tab"), ") Ctrl+PgDown"},
        {previous_tab, Menu::none, translatable("Previous tab"), "( Ctrl+PgUp"},
        {quit, Menu::file, translatable("Quit"), "q Ctrl+Q"},
        {undo, Menu::edit, translatable("Undo"), "u Ctrl+Z"},
        {redo, Menu::edit, translatable("Redo"), "y Ctrl+Shift+Z"},
        {toggle_cell, Menu::edit, translatable("Toggle a live cell"), "d"},
        {toggle_non_viable, Menu::edit, translatable("Toggle non-viable"), "x"},
        {next_state, Menu::edit, translatable("Draw the next state"), "}"},
        {previous_state, Menu::edit, translatable("Draw the previous state"), "{"},
        {clear, Menu::edit, translatable("Wipe all cells"), "w"},
        {randomise, Menu::edit, translatable("Randomise"), "a"},
        {mark, Menu::selection, translatable("Select from the cursor"), "m"},
        {select_all, Menu::selection, translatable("Select all"), "Ctrl+A"},
        {shrink_selection, Menu::selection, translatable("Shrink to its cells"), "Ctrl+B"},
        {cut, Menu::selection, translatable("Cut"), "Ctrl+X"},
        {copy, Menu::selection, translatable("Copy as RLE"), "Ctrl+C Ctrl+K"},
        {paste, Menu::selection, translatable("Paste"), "Ctrl+V"},
        {paste_mode, Menu::selection, translatable("Paste as OR, XOR or copy"), "Ctrl+P"},
        {erase, Menu::selection, translatable("Erase"), "Del"},
        {rotate, Menu::selection, translatable("Rotate clockwise"), "t Ctrl+R"},
        {flip_across, Menu::selection, translatable("Flip left to right"), "h Ctrl+H"},
        {flip_down, Menu::selection, translatable("Flip top to bottom"), "z Ctrl+J"},
        {nudge_left, Menu::none, translatable("Nudge left"), "Shift+Left"},
        {nudge_right, Menu::none, translatable("Nudge right"), "Shift+Right"},
        {nudge_up, Menu::none, translatable("Nudge up"), "Shift+Up"},
        {nudge_down, Menu::none, translatable("Nudge down"), "Shift+Down"},
        {advance_selection, Menu::selection, translatable("Advance it alone"), "> Ctrl+Space"},
        {step_selection_back, Menu::selection, translatable("Step it back"), "<"},
        {advance_outside, Menu::selection, translatable("Advance all but it"), "! Shift+Space"},
        {fill_selection, Menu::selection, translatable("Fill at random"), "%"},
        {run, Menu::run, translatable("Run or pause"), "Space"},
        {step, Menu::run, translatable("Step"), "Return Enter"},
        {step_back, Menu::run, translatable("Step back"), "b Backspace"},
        {faster, Menu::run, translatable("Faster"), "] ."},
        {slower, Menu::run, translatable("Slower"), "[ ,"},
        {go_to, Menu::run, translatable("Go to a generation"), "g"},
        {reset, Menu::run, translatable("Reset"), "r"},
        {stop, Menu::run, translatable("Stop or cancel"), "Esc"},
        {cyclic, Menu::world, translatable("Cyclic mode"), "c"},
        {ageing, Menu::world, translatable("Ageing"), "v"},
        {rule, Menu::world, translatable("Change the rule"), "e"},
        {analyse, Menu::world, translatable("Analyse"), "o"},
        {zoom_in, Menu::view, translatable("Zoom in"), "+ ="},
        {zoom_out, Menu::view, translatable("Zoom out"), "-"},
        {fit, Menu::view, translatable("Fit"), "f"},
        {auto_fit, Menu::view, translatable("Keep fitting"), "Ctrl+F"},
        {follow_ship, Menu::view, translatable("Follow a ship"), "Ctrl+L"},
        {major_lines, Menu::view, translatable("Major grid lines"), "Ctrl+G", Offered::in_window},
        {hexagons, Menu::view, translatable("Hexagonal grid"), "Ctrl+Shift+G", Offered::in_window},
        {theme, Menu::view, translatable("Dark theme"), "Ctrl+D", Offered::in_window},
        {pan_left, Menu::none, translatable("Pan left"), "Left"},
        {pan_right, Menu::none, translatable("Pan right"), "Right"},
        {pan_up, Menu::none, translatable("Pan up"), "Up"},
        {pan_down, Menu::none, translatable("Pan down"), "Down"},
        {cursor_left, Menu::none, translatable("Cursor left"), "j"},
        {cursor_right, Menu::none, translatable("Cursor right"), "l"},
        {cursor_up, Menu::none, translatable("Cursor up"), "i"},
        {cursor_down, Menu::none, translatable("Cursor down"), "k"},
        {help, Menu::help, translatable("Keys"), "? F1"},
    });
    return table;
}

std::span<const Binding<BoumAction>> boum_bindings() {
    using enum BoumAction;
    static constexpr auto table = std::to_array<Binding<BoumAction>>({
        {new_game, Menu::game, translatable("New game"), "n Ctrl+N"},
        {scores, Menu::game, translatable("Best results"), "s"},
        {quit, Menu::game, translatable("Quit"), "q Ctrl+Q"},
        {up, Menu::move, translatable("Select up"), "i Up"},
        {left, Menu::move, translatable("Select left"), "j Left"},
        {down, Menu::move, translatable("Select down"), "k Down"},
        {right, Menu::move, translatable("Select right"), "l Right"},
        {next_bomb, Menu::move, translatable("Select the next bomb"), "b Tab"},
        {confirm, Menu::move, translatable("Play the selection"), "y Return Space"},
        {cancel, Menu::move, translatable("Cancel it"), "Esc"},
        {undo, Menu::move, translatable("Undo"), "u Ctrl+Z"},
        {go_on, Menu::move, translatable("Go on after a win"), "g"},
        {hint, Menu::move, translatable("Hint"), "h"},
        {autoplay, Menu::move, translatable("Autoplay"), "a"},
        {instant_slides, Menu::settings, translatable("Play slides at once"), "t"},
        {slide_keys, Menu::settings, translatable("Change the keys for slides"), "c"},
        {theme, Menu::settings, translatable("Dark theme"), "Ctrl+D", Offered::in_window},
        {help, Menu::help, translatable("Rules and keys"), "? F1"},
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
        "two X "
        "make *, and two * explode. + clears the four cells beside it, X the four diagonal "
        "ones, and * "
        "all eight. A bomb explodes by itself when its fuse reaches 0."
        " "
        "Type a bomb's x and y, or click it, to select it. Drag, or click beside the board, to "
        "select a slide. The same again plays it, and any key that neither plays nor selects "
        "cancels it.");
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
        if (binding.offered == Offered::everywhere &&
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
