#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

namespace damier::play {

/// What is remembered between runs; docs/playing.md describes the file.
struct Preferences {
    bool dark_theme = false;
    bool instant_slides = false;
    std::vector<std::string> recent_files{}; ///< The latest first.

    void add_recent(const std::filesystem::path& file);
    friend bool operator==(const Preferences&, const Preferences&) = default;
};

std::filesystem::path default_preferences_path();

/// Throws Error, with the line, if it is damaged.
Preferences parse_preferences(std::string bytes, std::string_view name);
/// The same; the defaults if there is no file.
Preferences load_preferences(const std::filesystem::path& path);

/// Changes the file as it is now, since another window may have changed it. A damaged file throws
/// Error and is left as it is.
void change_preferences(const std::filesystem::path& path,
                        const std::function<void(Preferences&)>& change);

/// The user's own. Failing to read or write them is a warning, and never stops a game.
class RememberedPreferences {
public:
    explicit RememberedPreferences(std::function<void(const std::string&)> warn);

    const Preferences* operator->() const { return &current_; }
    void change(const std::function<void(Preferences&)>& change);

private:
    std::function<void(const std::string&)> warn_;
    Preferences current_;
};

} // namespace damier::play
