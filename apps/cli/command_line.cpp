#include "cli/command_line.hpp"

#include "cli/boum_commands.hpp"
#include "cli/grammar.hpp"
#include "cli/life_commands.hpp"
#include "core/unicode.hpp"
#include "terminal/front_end.hpp"

#include <csignal>
#include <iostream>

namespace damier::cli {
namespace {

ExitStatus offer_games(const Program& program) {
    switch (terminal::choose_game()) {
    case terminal::Choice::life: return life_play({.front_end = {.program = program}});
    case terminal::Choice::boum: return boum_play({.front_end = {.program = program}});
    case terminal::Choice::quit: break;
    }
    return done;
}

ExitStatus dispatch(int argc, char** argv, const Sibling& sibling) {
    const Program program{.sibling = &sibling, .arguments = argv};
    if (const Command command = parse_arguments(argc, argv, program)) return command();
    if (sibling.life_in_window)
        return life_play({.front_end = {.window = true, .program = program}});
    if (terminal::is_available()) return offer_games(program);
    std::cerr << general_help();
    return bad_usage;
}

} // namespace

int run_command_line(int argc, char** argv, const Sibling& sibling) {
    // A closed pipe or a file size limit is then a failed write, reported like any other.
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
    std::ios::sync_with_stdio(false);
    try {
        const ExitStatus status = dispatch(argc, argv, sibling);
        if (!std::cout.flush()) throw Error("cannot write to standard output");
        return status;
    } catch (const terminal::Signalled& ended) {
        if (ended.signal != SIGINT) std::raise(ended.signal);
        return interrupted;
    } catch (const UsageError& error) {
        std::cerr << "damier: " << printable(error.what())
                  << "\nRun with --help for more information.\n";
        return bad_usage;
    } catch (const std::bad_alloc&) {
        std::cerr << "damier: out of memory\n";
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
    }
    return failed;
}

} // namespace damier::cli
