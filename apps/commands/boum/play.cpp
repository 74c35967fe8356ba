#include "boum/solver/weights_file.hpp"
#include "commands/boum/commands.hpp"
#include "core/platform/disk.hpp"
#include "core/random.hpp"
#include "plain/boum_dialogue.hpp"

namespace damier::cli {
namespace {

play::BoumLaunch plan_launch(const BoumPlayFlags& flags) {
    if (flags.load && flags.resume) throw UsageError("give --load or --resume, not both");
    if ((flags.load || flags.resume) && flags.game.any())
        throw UsageError("a saved game has its own settings and seed");
    play::BoumLaunch launch{.settings = resolve_settings(flags.game),
                            .ask = !flags.game.target || !flags.game.size,
                            .seed = resolve_seed(flags.game),
                            .save = flags.save,
                            .load = flags.load};
    if (flags.resume) launch.load = play::BoumSession::last_game(disk());
    if (flags.weights)
        launch.weights = std::make_shared<const boum::Network>(boum::load_weights(*flags.weights));
    return launch;
}

/// From the player, for what the flags leave out. Nothing if the player quits.
std::optional<boum::Settings> ask_settings(const GameFlags& flags, boum::Settings settings) {
    if (!flags.target) {
        const auto target = plain::ask_number("Target (such as 2048): ", boum::max_target);
        if (!target) return std::nullopt;
        settings.rules.target = static_cast<std::uint64_t>(*target);
    }
    if (flags.size) return settings;
    const auto width = plain::ask_number("Width (such as 4): ", boum::max_side);
    const auto height =
        width ? plain::ask_number("Height (such as 4): ", boum::max_side) : std::nullopt;
    if (!height) return std::nullopt;
    return boum::Settings{settings.rules, static_cast<int>(*width), static_cast<int>(*height)};
}

/// Only a file that the player named is a promise.
ExitStatus verdict(const play::BoumSession* play, const BoumPlayFlags& flags) {
    return play != nullptr && play->is_unsaved() && (flags.save || flags.load) ? failed : done;
}

} // namespace

ExitStatus boum_play(const BoumPlayFlags& flags) {
    const Screens* screens = choose_screens(flags.front_end);
    const play::BoumLaunch launch = plan_launch(flags);
    if (screens != nullptr) {
        play::BoumController table(launch);
        screens->boum(table);
        if (table.play() != nullptr) plain::report_saving(*table.play());
        return verdict(table.play(), flags);
    }

    std::optional<play::BoumSession> play;
    if (launch.load) {
        play.emplace(disk(), *launch.load, launch.save, warn);
    } else if (const auto settings = ask_settings(flags.game, launch.settings)) {
        play.emplace(disk(), *settings, *launch.seed, launch.save, warn);
    } else {
        return done;
    }
    play->use_weights(launch.weights);
    plain::play_plain(*play);
    plain::report_saving(*play);
    return verdict(&*play, flags);
}

} // namespace damier::cli
