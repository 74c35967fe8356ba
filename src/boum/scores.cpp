#include "boum/scores.hpp"

#include "boum/settings_text.hpp"
#include "core/entries.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"

#include <damier/error.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <tuple>

namespace damier::boum {
namespace {

constexpr std::string_view scores_heading = "damier-boum-scores";
constexpr std::int64_t scores_version = 2;

/// @requires Nothing.
/// @assigns `line`, which loses the pair if it starts with it.
/// @ensures The value of the pair `key value`, or nothing if `line` starts with another word.
std::optional<std::string_view> take_optional(std::string_view& line, std::string_view key) {
    if (std::string_view ahead = line; take_word(ahead) != key) return std::nullopt;
    return take_value(line, key);
}

/// @requires Nothing.
/// @assigns Nothing.
/// @ensures `text`, if it has the shape of `2026-12-31`; otherwise it throws Error.
std::string parse_date(std::string_view text) {
    const auto fits = [](char c, char shape) { return shape == '-' ? c == '-' : is_digit(c); };
    if (!std::ranges::equal(text, std::string_view("0000-00-00"), fits))
        throw Error(tr("{} is not a date such as 2026-12-31", quote(text)));
    return std::string(text);
}

/// @requires Nothing.
/// @assigns Nothing.
/// @ensures The result on a line of either version, or it throws Error with the cause.
Score parse_score(std::string_view line) {
    const auto take_count = [&](std::string_view key) -> std::optional<std::uint64_t> {
        const auto value = take_optional(line, key);
        if (!value) return std::nullopt;
        return static_cast<std::uint64_t>(parse_between(*value, 0, max_target));
    };
    Score score{take_settings(line)};
    const std::string_view assisted = take_value(line, "assisted");
    if (assisted != "yes" && assisted != "no")
        throw Error(tr("assisted is yes or no, not {}", quote(assisted)));
    score.assisted = assisted == "yes";
    score.largest =
        static_cast<std::uint64_t>(parse_between(take_value(line, "largest"), 1, max_target));
    score.fewest_rounds = take_count("rounds");
    score.points = take_count("points").value_or(0);
    score.played = take_count("played").value_or(1);
    score.won = take_count("won").value_or(score.fewest_rounds ? 1 : 0);
    if (const auto date = take_optional(line, "date")) score.date = parse_date(*date);
    if (!trim(line).empty()) throw Error(tr("unexpected {}", quote(trim(line))));
    return score;
}

/// @requires Nothing.
/// @assigns Nothing.
/// @ensures A file of the latest version, which parse_scores() reads back as `scores`.
std::string scores_as_text(const std::vector<Score>& scores) {
    std::string text = fmt::format("{} {}\n", scores_heading, scores_version);
    for (const Score& score : scores) {
        text += fmt::format("{} assisted {} largest {}", to_text(score.settings),
                            score.assisted ? "yes" : "no", score.largest);
        if (score.fewest_rounds) text += fmt::format(" rounds {}", *score.fewest_rounds);
        text += fmt::format(" points {} played {} won {}", score.points, score.played, score.won);
        text += score.date.empty() ? "\n" : fmt::format(" date {}\n", score.date);
    }
    return text;
}

/// @requires Nothing.
/// @assigns Nothing.
/// @ensures Whether `game` competes with the games that made `score`.
bool is_category_of(const Score& score, const Game& game) {
    return score.settings == game.settings() && score.assisted == game.assisted();
}

/// @requires `best` is of the game's category.
/// @assigns `best`.
/// @ensures None of its results is worse, and it has the new date if one is better.
void count_game(Score& best, const Game& game, const Counting& counting) {
    const auto bests = [&] { return std::tuple(best.largest, best.points, best.fewest_rounds); };
    const auto before = bests();
    best.largest = std::max(best.largest, game.position().max);
    best.points = std::max(best.points, game.points());
    if (const auto rounds = game.won_in(); rounds && counting.is_own_win) {
        best.fewest_rounds = std::min(best.fewest_rounds.value_or(*rounds), *rounds);
        best.won += counting.is_new_win ? 1 : 0;
    }
    // A game that was begun on another machine is not new, yet was never counted here.
    best.played =
        std::max<std::uint64_t>({best.played + (counting.is_new_game ? 1 : 0), best.won, 1});
    if (bests() != before) best.date = counting.date;
}

/// @requires The game was counted as unassisted when it had `points`.
/// @assigns `scores`.
/// @ensures That category has one game fewer, and is gone if it had no other.
void withdraw_unassisted(std::vector<Score>& scores, const Game& game, std::uint64_t points) {
    const auto place = std::ranges::find_if(scores, [&](const Score& score) {
        return score.settings == game.settings() && !score.assisted;
    });
    if (place == scores.end() || place->played <= place->won) return;
    if (place->played > 1) {
        --place->played;
    } else if (place->points == points) {
        scores.erase(place);
    }
}

} // namespace

std::string default_scores_path(const Storage& storage) {
    return storage.own_path(Storage::Folder::data, "boum-scores.txt");
}

std::vector<Score> load_scores(const Storage& storage, const std::string& path) {
    if (!storage.status(path).exists) return {};
    return parse_scores(std::string(storage.read(path, std::uint64_t{1} << 26).view()), path);
}

std::vector<Score> parse_scores(std::string bytes, std::string_view name) {
    const std::string whole = decode_text(std::move(bytes));
    const SourceText source(name, whole);
    std::string_view text = whole;
    take_heading(source, text, scores_heading, scores_version);
    std::vector<Score> scores;
    for (std::string_view line = take_entry(source, text); !line.empty();
         line = take_entry(source, text)) {
        try {
            scores.push_back(parse_score(line));
        } catch (const Error& error) {
            source.fail(line, error.what());
        }
    }
    return scores;
}

std::optional<Score> score_for(const std::vector<Score>& scores, const Game& game) {
    const auto found = std::ranges::find_if(
        scores, [&](const Score& score) { return is_category_of(score, game); });
    return found == scores.end() ? std::nullopt : std::optional(*found);
}

Score add_score(Storage& storage, const std::string& path, const Game& game,
                const Counting& counting) {
    Score best;
    storage.revise(path, [&] {
        std::vector<Score> scores = load_scores(storage, path);
        if (counting.points_before_help)
            withdraw_unassisted(scores, game, *counting.points_before_help);
        auto place = std::ranges::find_if(
            scores, [&](const Score& score) { return is_category_of(score, game); });
        if (place == scores.end()) place = scores.insert(place, {game.settings(), game.assisted()});
        count_game(*place, game, counting);
        best = *place;
        return scores_as_text(scores);
    });
    return best;
}

} // namespace damier::boum
