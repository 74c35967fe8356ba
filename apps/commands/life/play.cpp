#include "commands/life/commands.hpp"
#include "core/translate.hpp"
#include "plain/life_dialogue.hpp"
#include "play/wording.hpp"

namespace damier::cli {
namespace {

constexpr Size plain_grid{19, 10};

play::LifeLaunch plan_launch(WorldFlags flags) {
    play::LifeLaunch launch{
        .pattern = {}, .source = flags.source.value_or(""), .rule_folders = flags.rule_folders};
    // This runs before the screen is taken over, so that a mistake is reported in the usual way.
    const Start start = resolve(flags, plain_grid, [&](const std::string& warning) {
        launch.notice += (launch.notice.empty() ? "" : " ") + play::as_sentence(warning);
    });
    launch.options = start.options;
    launch.pattern = [pattern = start.pattern](Size) { return pattern; };
    if (start.seed && !flags.seed) {
        flags.seed = std::to_string(*start.seed);
        launch.notice = tr("Seed {}.", *start.seed);
    }
    if (!flags.source && !flags.random)
        launch.pattern = [flags](Size view) { return resolve(flags, view).pattern; };
    return launch;
}

} // namespace

ExitStatus life_play(const LifePlayFlags& flags) {
    if (const Screens* screens = choose_screens(flags.front_end)) {
        screens->life(plan_launch(flags.world));
    } else {
        const Start start = resolve(flags.world, plain_grid);
        report_seed(start, flags.world);
        plain::play_plain(
            {[&](Size) { return start.pattern; }, start.options, {}, {}, flags.world.rule_folders});
    }
    return done;
}

} // namespace damier::cli
