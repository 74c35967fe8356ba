#include "boum/solver/training.hpp"
#include "boum/solver/weights_file.hpp"
#include "commands/boum/commands.hpp"
#include "core/platform/atomic_file.hpp"
#include "core/platform/interrupt.hpp"
#include "core/platform/machine.hpp"
#include "core/translate.hpp"
#include "core/unicode.hpp"
#include "plain/progress_bar.hpp"

#include <iostream>

namespace damier::cli {
namespace {

constexpr double seconds_between_checkpoints = 60;
/// This many rounds take a few hundredths of a second.
constexpr std::size_t rounds_between_checks = 50'000;

std::optional<boum::Network> earlier_stage(const boum::Settings& settings,
                                           const std::optional<std::string>& path) {
    if (!path) return std::nullopt;
    boum::Network earlier = boum::load_weights(*path, settings);
    if (2 * earlier.target() == settings.rules.target) return earlier;
    throw UsageError(tr("{}: to train the stage after these weights, give --target {}",
                        printable(*path), 2 * earlier.target()));
}

/// What the file holds already, or else what the earlier stage knows, or else nothing.
boum::Network starting_network(const boum::Settings& settings, const std::string& path,
                               const std::optional<boum::Network>& earlier) {
    check_writable(path);
    if (std::error_code error;
        !std::filesystem::is_regular_file(path, error) || std::filesystem::is_empty(path, error))
        return earlier ? earlier->next_stage()
                       : boum::Network(settings.rules.bombs, settings.rules.target);
    boum::Network network = boum::load_weights(path, settings);
    if (network.target() != settings.rules.target) {
        throw Error(tr("{}: to train these weights further, give --target {}", printable(path),
                       network.target()));
    }
    std::cout << tr("Continuing after {}.\n", counted(network.rounds_trained, Unit::round));
    return network;
}

std::string describe(const boum::Network& network, const boum::TrainingTally& tally) {
    const auto percent = [&](std::uint64_t games) {
        return 100 * static_cast<double>(games) /
               static_cast<double>(std::max<std::uint64_t>(1, tally.games));
    };
    return tr("{} in all. Of the last {}, {:.1f}% made {} and {:.1f}% made {}.\n",
              counted(network.rounds_trained, Unit::round), counted(tally.games, Unit::game),
              percent(tally.half_way), network.target() / 2, percent(tally.wins), network.target());
}

} // namespace

ExitStatus boum_train(const TrainFlags& flags) {
    const double seconds = 60 * parse_flag("--minutes", flags.minutes, parse_duration);
    const int threads = thread_limit(parse_threads(flags.threads));
    const std::uint64_t seed = resolve_seed(flags.game);
    const boum::Settings settings = resolve_settings(flags.game);
    if (const auto reason = boum::Network::cannot_learn(settings)) throw UsageError(*reason);
    const std::optional<boum::Network> earlier = earlier_stage(settings, flags.after);
    boum::Network network = starting_network(settings, flags.output, earlier);
    boum::Trainer trainer(network, threads, seed, earlier ? &*earlier : nullptr);

    const InterruptCatcher catcher;
    const Stopwatch stopwatch;
    // Ends when the minutes are up, or at a signal.
    for (bool more = true; more; more = more && !was_interrupted()) {
        boum::TrainingTally tally;
        {
            plain::ProgressBar bar(stopwatch);
            const Monitor monitor = bar.monitor();
            // Ends by the clock, at the next checkpoint if not before.
            for (const Stopwatch spell; more && spell.seconds() < seconds_between_checkpoints;) {
                trainer.train(rounds_between_checks, tally);
                more = stopwatch.seconds() < seconds && monitor(stopwatch.seconds() / seconds);
            }
        }
        write_file(flags.output, encode_weights(network));
        std::cout << describe(network, tally) << std::flush;
    }
    return was_interrupted() ? interrupted : done;
}

} // namespace damier::cli
