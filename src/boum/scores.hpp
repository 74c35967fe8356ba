#pragma once

#include "boum/game.hpp"
#include "core/storage.hpp"

#include <string>

namespace damier::boum {

/// The best results with one combination of settings. Games with undo or hints have their own.
struct Score {
    Settings settings;
    bool assisted = false;
    std::uint64_t largest = 0;
    std::optional<std::size_t> fewest_rounds; ///< To win.
    friend bool operator==(const Score&, const Score&) = default;
};

std::string default_scores_path(const Storage& storage);

/// Throws Error, with the line, if it is damaged.
std::vector<Score> parse_scores(std::string bytes, std::string_view name);
/// The same; none if there is no file.
std::vector<Score> load_scores(const Storage& storage, const std::string& path);

/// Counts a game as it stands, and returns the best for its settings. Several programs may do
/// this at once. A damaged file throws Error and is left as it is.
Score add_score(Storage& storage, const std::string& path, const Game& game);

/// Such as `2048 on 4x4, no bombs`.
std::string describe(const Settings& settings);
/// Such as `largest number 2048, won in 1,890 rounds`.
std::string describe(const Score& score);
/// A line for each, with its settings, or one line that says there are none.
std::vector<std::string> describe(const std::vector<Score>& scores);

} // namespace damier::boum
