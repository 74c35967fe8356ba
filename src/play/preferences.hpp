#pragma once

#include "core/colour.hpp"
#include "core/storage.hpp"

#include <array>
#include <functional>
#include <string>
#include <vector>

namespace damier::play {

/// The letters that slide in Boum, besides the arrows and `i j k l`.
enum class SlideKeys { ijkl, wasd, zqsd };
inline constexpr std::array<std::string_view, 3> slide_keys_names{"ijkl", "wasd", "zqsd"};
std::optional<SlideKeys> slide_keys_named(std::string_view name);

/// What is remembered between runs; docs/playing.md describes the file.
struct Preferences {
    bool dark_theme = false;
    bool instant_slides = true;
    std::vector<std::string> recent_files{}; ///< The latest file comes first.
    SlideKeys slide_keys = SlideKeys::ijkl;
    /// Life's cells take the window's theme unless this is set.
    std::optional<Theme> colours{};
    bool major_lines = false;
    bool hexagons = false;        ///< Cells are drawn as hexagons only under a hexagonal rule.
    std::string pattern_folder{}; ///< It is empty while the built-in patterns are browsed.

    [[nodiscard]] Theme theme() const { return dark_theme ? Theme::dark : Theme::light; }
    [[nodiscard]] Theme theme_of_cells() const { return colours.value_or(theme()); }
    void add_recent(const std::string& path);
    friend bool operator==(const Preferences&, const Preferences&) = default;
};

std::string default_preferences_path(const Storage& storage);

/// Throws Error, with the line, if the text is damaged.
Preferences parse_preferences(std::string bytes, std::string_view name);
/// Parses the file, or gives the defaults if there is none.
Preferences load_preferences(const Storage& storage, const std::string& path);

/// Changes the file as it is now, since another window may have changed it. A damaged file throws
/// Error and is left as it is.
void change_preferences(Storage& storage, const std::string& path,
                        const std::function<void(Preferences&)>& change);

/// The user's own preferences. Failing to read or write them is a warning, and never stops a game.
class RememberedPreferences {
public:
    RememberedPreferences(Storage& storage, std::function<void(const std::string&)> warn);

    [[nodiscard]] const Preferences& current() const { return current_; }
    void toggle(bool Preferences::* setting) {
        change([setting, on = !(current_.*setting)](Preferences& all) { all.*setting = on; });
    }
    void change(const std::function<void(Preferences&)>& change);
    /// Catches up with another tab's preferences, which may have changed meanwhile.
    void adopt(const RememberedPreferences& other) { current_ = other.current_; }

private:
    Storage& storage_;
    std::function<void(const std::string&)> warn_;
    Preferences current_;
};

} // namespace damier::play
