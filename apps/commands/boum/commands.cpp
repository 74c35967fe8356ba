#include "commands/boum/commands.hpp"

#include "boum/notation.hpp"
#include "boum/record.hpp"
#include "boum/scores.hpp"
#include "commands/boum/protocol.hpp"
#include "commands/json.hpp"
#include "core/platform/disk.hpp"
#include "core/platform/process.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"
#include "plain/boum_board_text.hpp"
#include "play/boum/results.hpp"
#include "play/boum/saved_games.hpp"

#include <iostream>

namespace damier::cli {
namespace {

Json settings_as_json(const boum::Settings& settings) {
    const auto& [rules, width, height] = settings;
    return {{"target", json_integer(rules.target)},
            {"width", width},
            {"height", height},
            {"bombs", rules.bombs},
            {"merge", boum::to_text(rules.merge)}};
}

} // namespace

ExitStatus boum_replay(const ReplayFlags& flags) {
    // The whole record is checked before any of it is shown.
    const boum::Record record = boum::load_record(disk(), flags.file);
    if (!record.warning.empty()) warn(record.warning);
    const boum::Game& end = record.game;
    if (flags.json) {
        const Json json{{"board", boum::to_text(end.position().board)},
                        {"max", json_integer(end.position().max)},
                        {"status", boum::to_text(end.status())},
                        {"rounds", end.rounds()},
                        {"assisted", end.assisted()},
                        {"score", json_integer(end.points())}};
        std::cout << json.dump() << '\n';
        return done;
    }
    boum::parse_record(record.text, flags.file, [](const boum::Game& game, std::string_view line) {
        if (!line.empty()) std::cout << "> " << printable(line) << '\n';
        std::cout << plain::status_line(game) << plain::draw_board(game.position().board) << '\n';
    });
    const std::string rounds = counted(end.rounds(), Unit::round);
    std::cout << (end.status() == boum::Status::playing
                      ? tr("The record follows the rules: unfinished after {}.\n", rounds)
                  : end.status() == boum::Status::won
                      ? tr("The record follows the rules: won after {}.\n", rounds)
                      : tr("The record follows the rules: lost after {}.\n", rounds));
    return done;
}

ExitStatus boum_scores(const ListFlags& flags) {
    Json list = Json::array();
    const auto scores =
        play::best_first(boum::load_scores(disk(), boum::default_scores_path(disk())));
    if (!flags.json) {
        if (scores.empty() || is_terminal(StandardStream::output)) {
            for (const std::string& line : as_lines(play::tabulate(scores)))
                std::cout << line << '\n';
        } else {
            for (const boum::Score& score : scores) std::cout << play::as_line(score) << '\n';
        }
        return done;
    }
    for (const boum::Score& score : scores) {
        Json entry = settings_as_json(score.settings);
        entry.update({{"assisted", score.assisted},
                      {"largest", json_integer(score.largest)},
                      {"rounds", score.fewest_rounds ? Json(*score.fewest_rounds) : Json()},
                      {"score", json_integer(score.points)},
                      {"played", json_integer(score.played)},
                      {"won", json_integer(score.won)},
                      {"date", score.date.empty() ? Json() : Json(score.date)}});
        list.push_back(entry);
    }
    std::cout << Json{{"scores", list}}.dump() << '\n';
    return done;
}

ExitStatus boum_saved(const ListFlags& flags) {
    const auto games = play::unfinished_games(disk(), [](std::size_t) { return true; });
    if (!flags.json) {
        for (const play::SavedGame& saved : games)
            std::cout << describe(saved) << "\n    " << printable(saved.path) << '\n';
        std::cout << (games.empty() ? tr("There is no unfinished game.\n")
                                    : tr("Continue one with damier boum play --load FILE.\n"));
        return done;
    }
    Json list = Json::array();
    for (const auto& [path, game] : games) {
        Json entry = settings_as_json(game.settings());
        entry.update({{"file", printable(path)},
                      {"rounds", game.rounds()},
                      {"max", json_integer(game.position().max)},
                      {"score", json_integer(game.points())},
                      {"assisted", game.assisted()}});
        list.push_back(entry);
    }
    std::cout << Json{{"games", list}}.dump() << '\n';
    return done;
}

ExitStatus boum_engine() {
    answer_requests(std::cin, std::cout);
    return done;
}

} // namespace damier::cli
