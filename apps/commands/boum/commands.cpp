#include "commands/boum/commands.hpp"

#include "boum/notation.hpp"
#include "boum/record.hpp"
#include "boum/scores.hpp"
#include "commands/boum/protocol.hpp"
#include "commands/json.hpp"
#include "core/platform/disk.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"
#include "plain/boum_board_text.hpp"

#include <iostream>

namespace damier::cli {

ExitStatus boum_replay(const ReplayFlags& flags) {
    // Checked whole before any of it is shown.
    const boum::Record record = boum::load_record(disk(), flags.file);
    if (!record.warning.empty()) warn(record.warning);
    const boum::Game& end = record.game;
    if (flags.json) {
        const Json json{{"board", boum::to_text(end.position().board)},
                        {"max", json_integer(end.position().max)},
                        {"status", boum::to_text(end.status())},
                        {"rounds", end.rounds()},
                        {"assisted", end.assisted()}};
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
    const auto scores = boum::load_scores(disk(), boum::default_scores_path(disk()));
    if (!flags.json) {
        for (const std::string& line : describe(scores)) std::cout << line << '\n';
        return done;
    }
    for (const boum::Score& score : scores) {
        const auto& [rules, width, height] = score.settings;
        list.push_back({{"target", json_integer(rules.target)},
                        {"width", width},
                        {"height", height},
                        {"bombs", rules.bombs},
                        {"merge", boum::to_text(rules.merge)},
                        {"assisted", score.assisted},
                        {"largest", json_integer(score.largest)},
                        {"rounds", score.fewest_rounds ? Json(*score.fewest_rounds) : Json()}});
    }
    std::cout << Json{{"scores", list}}.dump() << '\n';
    return done;
}

ExitStatus boum_engine() {
    answer_requests(std::cin, std::cout);
    return done;
}

} // namespace damier::cli
