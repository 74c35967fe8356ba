#include "boum/solver/trial.hpp"
#include "boum/solver/weights_file.hpp"
#include "commands/boum/commands.hpp"
#include "commands/json.hpp"
#include "core/platform/interrupt.hpp"
#include "core/platform/machine.hpp"
#include "core/translate.hpp"
#include "core/unicode.hpp"
#include "plain/progress_bar.hpp"

#include <iostream>

namespace damier::cli {
namespace {

boum::Trial plan(const AutoFlags& flags) {
    constexpr std::int64_t most = 1'000'000'000;
    boum::Trial trial{.settings = resolve_settings(flags.game),
                      .first_seed = resolve_seed(flags.game),
                      .games = *parse_optional<std::size_t>("--games", flags.games, 1, most),
                      .max_rounds =
                          parse_optional<std::uint64_t>("--max-rounds", flags.max_rounds, 0, most)
                              .value_or(100'000),
                      .threads = thread_limit(parse_threads(flags.threads))};
    if ((flags.milliseconds && flags.depth) ||
        (flags.random && (flags.milliseconds || flags.depth || flags.weights)))
        throw UsageError(tr("give one of --ms, --depth and --random; the last needs no --weights"));
    if (flags.random) return trial;
    trial.effort = {parse_flag("--ms", flags.milliseconds.value_or("1"), parse_duration) / 1000,
                    parse_optional<int>("--depth", flags.depth, 1, 12)};
    return trial;
}

/// For each number that a game ended with, how many games made it or a larger one.
std::map<std::uint64_t, std::size_t> at_least(const boum::TrialResults& results) {
    std::map<std::uint64_t, std::size_t> reached;
    for (std::size_t left = results.games; const auto& [number, games] : results.largest) {
        reached[number] = left;
        left -= games;
    }
    return reached;
}

std::string as_json(const boum::Trial& trial, const boum::TrialResults& results, double seconds) {
    const auto [low, high] = boum::confidence_interval(results.wins, results.games);
    Json json{{"games", results.games},
              {"wins", results.wins},
              {"unfinished", results.unfinished},
              {"rounds", results.rounds},
              {"seconds", seconds},
              {"reached", Json::object()},
              {"win_interval", {low, high}},
              {"seed", json_integer(trial.first_seed)}};
    for (const auto& [number, games] : results.largest)
        json["reached"][std::to_string(number)] = games;
    return json.dump() + '\n';
}

std::string as_text(const boum::Trial& trial, const boum::TrialResults& results, double seconds) {
    std::string text = tr("{} from seed {}, {} in {:.1f} s. Ranges have 95% confidence.\n",
                          counted(results.games, Unit::game), trial.first_seed,
                          counted(results.rounds, Unit::round), seconds);
    const auto rate = [&](const std::string& label, std::size_t games) {
        const auto [low, high] = boum::confidence_interval(games, results.games);
        const double share = static_cast<double>(games) / static_cast<double>(results.games);
        text += tr("{:<14}{:>10}{:>8.1f}%   {:.1f}% to {:.1f}%\n", label, with_commas(games),
                   100 * share, 100 * low, 100 * high);
    };
    if (results.games > 0) rate(tr("Won"), results.wins);
    if (results.unfinished > 0) rate(tr("Unfinished"), results.unfinished);
    for (const auto& [number, games] : at_least(results)) rate(tr("Made {}", number), games);
    return text;
}

} // namespace

ExitStatus boum_auto(const AutoFlags& flags) {
    boum::Trial trial = plan(flags);
    std::optional<boum::Network> weights;
    if (flags.weights)
        trial.weights = &weights.emplace(boum::load_weights(*flags.weights, trial.settings));

    const InterruptCatcher catcher;
    const Stopwatch stopwatch;
    const boum::TrialResults results = run_trial(trial, plain::ProgressBar().monitor());
    std::cout << (flags.json ? as_json : as_text)(trial, results, stopwatch.seconds());
    return results.games < trial.games ? interrupted : done;
}

} // namespace damier::cli
