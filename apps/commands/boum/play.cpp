#include "boum/solver/weights_file.hpp"
#include "commands/boum/commands.hpp"
#include "core/platform/disk.hpp"
#include "core/platform/interrupt.hpp"
#include "core/translate.hpp"
#include "host/desktop.hpp"
#include "plain/boum_dialogue.hpp"

namespace damier::cli {
namespace {

play::BoumLaunch plan_launch(const BoumPlayFlags& flags) {
    if (flags.load && flags.resume) throw UsageError(tr("give --load or --resume, not both"));
    if ((flags.load || flags.resume) && flags.game.any())
        throw UsageError(tr("a saved game has its own settings and seed"));
    play::BoumLaunch launch{.settings = resolve_settings(flags.game),
                            .ask = !flags.game.target || !flags.game.size,
                            .seed = resolve_seed(flags.game),
                            .save = flags.save,
                            .load = flags.load};
    if (flags.resume) launch.load = play::last_game(disk());
    if (flags.weights)
        launch.weights = std::make_shared<const boum::Network>(boum::load_weights(*flags.weights));
    return launch;
}

} // namespace

ExitStatus boum_play(const BoumPlayFlags& flags) {
    const Screens* screens = choose_screens(flags.front_end);
    play::BoumController controller(host::desktop(), plan_launch(flags),
                                    screens != nullptr ? play::BoumDisplay()
                                                       : plain::boum_display());
    bool is_interrupted = false;
    if (screens != nullptr) {
        screens->boum(controller);
    } else {
        plain::play_plain(controller, {.target = !flags.game.target, .size = !flags.game.size});
        is_interrupted = was_interrupted();
    }
    const play::BoumSession* session = controller.session();
    if (session != nullptr) plain::report_saving(*session);
    if (is_interrupted) return interrupted;
    // Failing to save is an error only if the player named the file.
    return session != nullptr && session->is_unsaved() && (flags.save || flags.load) ? failed
                                                                                     : done;
}

} // namespace damier::cli
