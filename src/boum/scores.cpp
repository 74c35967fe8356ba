#include "boum/scores.hpp"

#include "boum/settings_text.hpp"
#include "core/entries.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"

#include <damier/error.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace damier::boum {
namespace {

constexpr std::string_view scores_heading = "damier-boum-scores";
constexpr std::int64_t scores_version = 1;

Score parse_score(std::string_view line) {
    Score score{take_settings(line), false, 0, std::nullopt};
    const std::string_view assisted = take_value(line, "assisted");
    if (assisted != "yes" && assisted != "no")
        throw Error(tr("assisted is yes or no, not {}", quote(assisted)));
    score.assisted = assisted == "yes";
    score.largest =
        static_cast<std::uint64_t>(parse_between(take_value(line, "largest"), 1, max_target));
    if (!trim(line).empty())
        score.fewest_rounds = parse_between(take_value(line, "rounds"), 0, max_target);
    if (!trim(line).empty()) throw Error(tr("unexpected {}", quote(trim(line))));
    return score;
}

std::string scores_as_text(const std::vector<Score>& scores) {
    std::string text = fmt::format("{} {}\n", scores_heading, scores_version);
    for (const Score& score : scores) {
        text += fmt::format("{} assisted {} largest {}", to_text(score.settings),
                            score.assisted ? "yes" : "no", score.largest);
        text += score.fewest_rounds ? fmt::format(" rounds {}\n", *score.fewest_rounds) : "\n";
    }
    return text;
}

Score count_game(std::vector<Score>& scores, const Game& game) {
    auto best = std::ranges::find_if(scores, [&](const Score& score) {
        return score.settings == game.settings() && score.assisted == game.assisted();
    });
    if (best == scores.end())
        best = scores.insert(best, {game.settings(), game.assisted(), 0, std::nullopt});
    best->largest = std::max(best->largest, game.position().max);
    if (game.status() == Status::won)
        best->fewest_rounds = std::min(best->fewest_rounds.value_or(game.rounds()), game.rounds());
    return *best;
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

Score add_score(Storage& storage, const std::string& path, const Game& game) {
    Score best;
    storage.revise(path, [&] {
        std::vector<Score> scores = load_scores(storage, path);
        best = count_game(scores, game);
        return scores_as_text(scores);
    });
    return best;
}

std::string describe(const Settings& settings) {
    const auto& [rules, width, height] = settings;
    std::string text = tr("{} on {}x{}", rules.target, width, height);
    if (!rules.bombs) text = tr("{}, no bombs", text);
    return rules.merge == Merge::cascade ? tr("{}, cascade", text) : text;
}

std::string describe(const Score& score) {
    const std::string text = score.fewest_rounds ? tr("largest number {}, won in {}", score.largest,
                                                      counted(*score.fewest_rounds, Unit::round))
                                                 : tr("largest number {}", score.largest);
    return score.assisted ? tr("{} (with undo or hints)", text) : text;
}

std::vector<std::string> describe(const std::vector<Score>& scores) {
    if (scores.empty()) return {tr("No games have been played yet.")};
    std::vector<std::string> lines;
    lines.reserve(scores.size());
    for (const Score& score : scores)
        lines.push_back(fmt::format("{}: {}", describe(score.settings), describe(score)));
    return lines;
}

} // namespace damier::boum
