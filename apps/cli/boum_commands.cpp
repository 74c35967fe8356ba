#include "cli/boum_commands.hpp"

#include "boum/notation.hpp"
#include "cli/boum_board_text.hpp"
#include "cli/boum_plain.hpp"
#include "cli/json.hpp"
#include "core/random.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"

#include <fmt/core.h>

#include <iostream>

namespace damier::cli {
namespace {

/// From the flags, and from the player for what they leave out. Nothing if the player quits.
std::optional<boum::Settings> choose_settings(const BoumPlayFlags& flags) {
    boum::Rules rules{.bombs = !flags.no_bombs};
    if (flags.merge) rules.merge = parse_flag("--merge", *flags.merge, boum::parse_merge);
    if (flags.target) rules.target = parse_flag("--target", *flags.target, boum::parse_target);
    std::optional<std::int64_t> width;
    std::optional<std::int64_t> height;
    if (flags.size) {
        const Size size = parse_flag("--size", *flags.size,
                                     [](auto& text) { return parse_size(text, boum::max_side); });
        width = size.width;
        height = size.height;
    }

    if (!flags.target) {
        const auto target = ask_number("Target (such as 2048): ", boum::max_target);
        if (!target) return std::nullopt;
        rules.target = static_cast<std::uint64_t>(*target);
    }
    if (!width) width = ask_number("Width (such as 4): ", boum::max_side);
    if (width && !height) height = ask_number("Height (such as 4): ", boum::max_side);
    if (!height) return std::nullopt;
    return boum::Settings{rules, static_cast<int>(*width), static_cast<int>(*height)};
}

} // namespace

ExitStatus boum_play(const BoumPlayFlags& flags) {
    std::optional<play::BoumPlay> play;
    if (flags.load) {
        if (flags.target || flags.size || flags.no_bombs || flags.merge || flags.seed) {
            throw UsageError("--load takes the settings and the seed from its file");
        }
        play.emplace(*flags.load, flags.save, warn);
    } else {
        const std::uint64_t seed =
            flags.seed ? parse_flag("--seed", *flags.seed, parse_seed) : fresh_seed();
        const auto settings = choose_settings(flags);
        if (!settings) return done;
        play.emplace(*settings, seed, flags.save, warn);
    }
    play_plain(*play);
    // Only a file that the player named is a promise.
    return play->is_unsaved() && (flags.save || flags.load) ? failed : done;
}

ExitStatus boum_replay(const ReplayFlags& flags) {
    // Checked whole before any of it is shown.
    const boum::Record record = boum::load_record(flags.file);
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
        std::cout << status_line(game) << draw_board(game.position().board) << '\n';
    });
    std::cout << fmt::format("The record follows the rules: {} after {}.\n",
                             end.status() == boum::Status::playing ? "unfinished"
                                                                   : boum::to_text(end.status()),
                             counted(end.rounds(), "round"));
    return done;
}

ExitStatus boum_scores(const ListFlags& flags) {
    Json list = Json::array();
    std::string text;
    for (const boum::Score& score : boum::load_scores(boum::default_scores_path())) {
        const auto& [rules, width, height] = score.settings;
        list.push_back({{"target", json_integer(rules.target)},
                        {"width", width},
                        {"height", height},
                        {"bombs", rules.bombs},
                        {"merge", boum::to_text(rules.merge)},
                        {"assisted", score.assisted},
                        {"largest", json_integer(score.largest)},
                        {"rounds", score.fewest_rounds ? Json(*score.fewest_rounds) : Json()}});
        text += fmt::format(
            "{} on {}x{}{}{}: {}\n", rules.target, width, height, rules.bombs ? "" : ", no bombs",
            rules.merge == boum::Merge::cascade ? ", cascade" : "", describe(score));
    }
    if (text.empty()) text = "No games have been played yet.\n";
    std::cout << (flags.json ? Json{{"scores", list}}.dump() + '\n' : text);
    return done;
}

} // namespace damier::cli
