#include "play/actions.hpp"

#include "core/text.hpp"

#include <algorithm>
#include <array>

namespace damier::play {
namespace {

constexpr bool window_only = false;

} // namespace

std::span<const Binding<LifeAction>> life_bindings() {
    using enum LifeAction;
    static constexpr auto table = std::to_array<Binding<LifeAction>>({
        {open, "File", "Open", "n Ctrl+O"},
        {open_clipboard, "File", "Open the clipboard", "Ctrl+Shift+V", window_only},
        {new_plane, "File", "New empty plane", "p Ctrl+N"},
        {save, "File", "Save", "s Ctrl+S"},
        {export_picture, "File", "Export a picture", "Ctrl+E", window_only},
        {quit, "File", "Quit", "q Ctrl+Q"},
        {undo, "Edit", "Undo", "u Ctrl+Z"},
        {redo, "Edit", "Redo", "y Ctrl+Shift+Z"},
        {toggle_cell, "Edit", "Toggle a live cell", "d"},
        {toggle_non_viable, "Edit", "Toggle non-viable", "x"},
        {clear, "Edit", "Wipe all cells", "w"},
        {randomise, "Edit", "Randomise", "a"},
        {select_all, "Selection", "Select all", "Ctrl+A", window_only},
        {cut, "Selection", "Cut", "Ctrl+X", window_only},
        {copy, "Selection", "Copy as RLE", "Ctrl+C", window_only},
        {paste, "Selection", "Paste", "Ctrl+V", window_only},
        {erase, "Selection", "Erase", "Del", window_only},
        {rotate, "Selection", "Rotate clockwise", "Ctrl+R", window_only},
        {flip_across, "Selection", "Flip left to right", "Ctrl+H", window_only},
        {flip_down, "Selection", "Flip top to bottom", "Ctrl+J", window_only},
        {run, "Run", "Run or pause", "Space"},
        {step, "Run", "Step", "Return Enter"},
        {step_back, "Run", "Step back", "b Backspace"},
        {faster, "Run", "Faster", "] ."},
        {slower, "Run", "Slower", "[ ,"},
        {go_to, "Run", "Go to a generation", "g"},
        {reset, "Run", "Reset", "r"},
        {stop, "Run", "Stop or cancel", "Esc"},
        {cyclic, "World", "Cyclic mode", "c"},
        {ageing, "World", "Ageing", "v"},
        {rule, "World", "Change the rule", "e"},
        {analyse, "World", "Analyse", "o"},
        {zoom_in, "View", "Zoom in", "+ ="},
        {zoom_out, "View", "Zoom out", "-"},
        {fit, "View", "Fit", "f"},
        {theme, "View", "Dark theme", "Ctrl+D", window_only},
        {pan_left, "", "Pan left", "Left"},
        {pan_right, "", "Pan right", "Right"},
        {pan_up, "", "Pan up", "Up"},
        {pan_down, "", "Pan down", "Down"},
        {cursor_left, "", "Cursor left", "j"},
        {cursor_right, "", "Cursor right", "l"},
        {cursor_up, "", "Cursor up", "i"},
        {cursor_down, "", "Cursor down", "k"},
        {help, "Help", "Keys", "? F1"},
    });
    return table;
}

std::span<const Binding<BoumAction>> boum_bindings() {
    using enum BoumAction;
    static constexpr auto table = std::to_array<Binding<BoumAction>>({
        {new_game, "Game", "New game", "n Ctrl+N"},
        {scores, "Game", "Best results", "s"},
        {quit, "Game", "Quit", "q Ctrl+Q"},
        {up, "Move", "Select up", "i Up"},
        {left, "Move", "Select left", "j Left"},
        {down, "Move", "Select down", "k Down"},
        {right, "Move", "Select right", "l Right"},
        {next_bomb, "Move", "Select the next bomb", "b Tab"},
        {confirm, "Move", "Play the selection", "y Return Space"},
        {cancel, "Move", "Cancel it", "Esc"},
        {undo, "Move", "Undo", "u Ctrl+Z"},
        {hint, "Move", "Hint", "h"},
        {autoplay, "Move", "Autoplay", "a"},
        {instant_slides, "Settings", "Play slides at once", "t"},
        {theme, "Settings", "Dark theme", "Ctrl+D", window_only},
        {help, "Help", "Rules and keys", "? F1"},
    });
    return table;
}

std::string life_help() {
    return "The left button draws or erases live cells, and the right one non-viable cells. "
           "The middle button pans, and the wheel zooms. By keyboard, cells are toggled at the "
           "cursor.";
}

std::string boum_help() {
    return "Slide equal objects together until you make the target. Bombs merge too: two + make X, "
           "two X "
           "make *, and two * explode. + clears the four cells beside it, X the four diagonal "
           "ones, and * "
           "all eight. A bomb explodes by itself when its fuse reaches 0."
           " "
           "Drag, or click beside the board, to select a slide; click a bomb to select it. "
           "The same again plays it.";
}

template <class Action> std::string Binding<Action>::key_list(bool terminal) const {
    std::string list;
    for (const std::string_view key : split_words(keys)) {
        // Return stands for both, and is labelled Enter on most keyboards.
        if (key == "Enter" || (terminal && key.starts_with("Ctrl+"))) continue;
        list.append(list.empty() ? "" : "  ").append(key == "Return" ? "Enter" : key);
    }
    return list;
}

template <class Action>
std::optional<Action> action_for(std::span<const Binding<Action>> bindings, std::string_view key) {
    for (const auto& binding : bindings) {
        if (binding.in_terminal && std::ranges::count(split_words(binding.keys), key) > 0)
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
