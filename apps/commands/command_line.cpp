#include "commands/command_line.hpp"

#include "commands/boum/commands.hpp"
#include "commands/grammar.hpp"
#include "commands/life/commands.hpp"
#include "core/platform/interrupt.hpp"
#include "core/platform/process.hpp"
#include "core/translate.hpp"
#include "core/unicode.hpp"

#include <csignal>
#include <iostream>

namespace damier::cli {
namespace {

ExitStatus offer_games(const Process& process) {
    const FrontEndFlags front_end{.process = process};
    const auto game = choose_screens(front_end)->choose_game();
    if (!game) return done;
    return game == play::GameKind::life ? life_play({.front_end = front_end})
                                        : boum_play({.front_end = front_end});
}

ExitStatus dispatch(int argc, const Process& process) {
    if (const Command command = parse_arguments(argc, process.arguments, process)) return command();
    if (process.window.life) return life_play({.front_end = {.window = true, .process = process}});
    if (has_full_screen()) return offer_games(process);
    std::cerr << general_help();
    return bad_usage;
}

} // namespace

int run_command_line(int argc, const Process& process) {
    ignore_write_signals();
    use_language_of_environment();
    std::ios::sync_with_stdio(false);
    try {
        const ExitStatus status = dispatch(argc, process);
        // After a hang-up there is nowhere to write to, which is no failure.
        if (!std::cout.flush() && caught_signal() != SIGHUP)
            throw Error(tr("cannot write to standard output"));
        // This is the status that shells report for a program that the signal ended.
        return status == interrupted && was_interrupted() ? 128 + caught_signal() : status;
    } catch (const Signalled& ended) {
        if (ended.signal != SIGINT) end_by_signal(ended.signal);
        return interrupted;
    } catch (const UsageError& error) {
        std::cerr << labelled("damier", printable(error.what())) << '\n'
                  << tr("Run with --help for more information.") << '\n';
        return bad_usage;
    } catch (const std::bad_alloc&) {
        std::cerr << labelled("damier", tr("out of memory")) << '\n';
    } catch (const std::exception& error) {
        std::cerr << explain(error) << '\n';
    }
    return failed;
}

} // namespace damier::cli
