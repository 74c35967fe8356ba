#include "play/preferences.hpp"

#include "core/entries.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"

#include <damier/error.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace damier::play {
namespace {

constexpr std::string_view heading = "damier-preferences";
constexpr std::int64_t version = 2;
constexpr std::size_t most_recent_files = 10;

struct Switch {
    std::string_view key;
    bool Preferences::* setting;
};

constexpr auto switches = std::to_array<Switch>({{"dark-theme", &Preferences::dark_theme},
                                                 {"instant-slides", &Preferences::instant_slides},
                                                 {"major-lines", &Preferences::major_lines},
                                                 {"hexagons", &Preferences::hexagons}});

} // namespace

std::optional<SlideKeys> slide_keys_named(std::string_view name) {
    const auto found = std::ranges::find(slide_keys_names, name);
    if (found == slide_keys_names.end()) return std::nullopt;
    return static_cast<SlideKeys>(found - slide_keys_names.begin());
}

void Preferences::add_recent(const std::string& path) {
    // A path with a line break could not be read back from the preferences.
    if (path.find_first_of("\r\n") != std::string::npos) return;
    std::erase(recent_files, path);
    recent_files.insert(recent_files.begin(), path);
    recent_files.resize(std::min(recent_files.size(), most_recent_files));
}

std::string default_preferences_path(const Storage& storage) {
    return storage.own_path(Storage::Folder::config, "preferences.txt");
}

Preferences load_preferences(const Storage& storage, const std::string& path) {
    if (!storage.status(path).exists) return {};
    return parse_preferences(std::string(storage.read(path, 1 << 20).view()), path);
}

Preferences parse_preferences(std::string bytes, std::string_view name) {
    const std::string whole = decode_text(std::move(bytes));
    const SourceText source(name, whole);
    std::string_view text = whole;
    take_heading(source, text, heading, version);
    Preferences preferences;
    for (std::string_view line = take_entry(source, text); !line.empty();
         line = take_entry(source, text)) {
        const std::string_view key = take_word(line);
        const std::string_view value = trim(line);
        if (key == "recent") {
            preferences.recent_files.emplace_back(value);
            continue;
        }
        if (key == "slide-keys") {
            const auto keys = slide_keys_named(value);
            if (!keys) source.fail(value, tr("{} is not ijkl, wasd or zqsd", quote(value)));
            preferences.slide_keys = *keys;
            continue;
        }
        if (key == "pattern-folder") {
            preferences.pattern_folder = value;
            continue;
        }
        if (key == "colours") {
            try {
                preferences.colours = theme_named(value);
            } catch (const Error& error) {
                source.fail(value, error.what());
            }
            continue;
        }
        const auto found = std::ranges::find(switches, key, &Switch::key);
        if (found == switches.end()) source.fail(key, tr("there is no preference {}", quote(key)));
        if (value != "on" && value != "off")
            source.fail(value, tr("{} is not on or off", quote(value)));
        preferences.*(found->setting) = value == "on";
    }
    return preferences;
}

void change_preferences(Storage& storage, const std::string& path,
                        const std::function<void(Preferences&)>& change) {
    storage.revise(path, [&] {
        Preferences preferences = load_preferences(storage, path);
        change(preferences);
        std::string text = fmt::format("{} {}\n", heading, version);
        for (const auto& [key, setting] : switches)
            text += fmt::format("{} {}\n", key, preferences.*setting ? "on" : "off");
        if (const auto colours = preferences.colours)
            text += fmt::format("colours {}\n", theme_names.at(static_cast<std::size_t>(*colours)));
        if (!preferences.pattern_folder.empty())
            text += "pattern-folder " + preferences.pattern_folder + '\n';
        text += fmt::format("slide-keys {}\n",
                            slide_keys_names.at(static_cast<std::size_t>(preferences.slide_keys)));
        for (const std::string& file : preferences.recent_files) text += "recent " + file + '\n';
        return text;
    });
}

RememberedPreferences::RememberedPreferences(Storage& storage,
                                             std::function<void(const std::string&)> warn)
    : storage_(storage), warn_(std::move(warn)) {
    try {
        current_ = load_preferences(storage_, default_preferences_path(storage_));
    } catch (const Error& error) {
        warn_(error.what());
    }
}

void RememberedPreferences::change(const std::function<void(Preferences&)>& change) {
    change(current_);
    try {
        change_preferences(storage_, default_preferences_path(storage_), change);
    } catch (const Error& error) {
        warn_(tr("This will not be remembered: {}", error.what()));
    }
}

} // namespace damier::play
