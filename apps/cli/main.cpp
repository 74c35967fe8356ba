// The shape of the command line. Values are passed on as typed; each command makes sense of its
// own.

#include "cli/life_commands.hpp"
#include "core/unicode.hpp"

#include <CLI/CLI.hpp>

#include <csignal>
#include <iostream>

namespace damier::cli {
namespace {

using Command = std::function<ExitStatus()>;

/// Adds a subcommand, and sets `chosen` when it is the one given.
template <class Flags>
std::pair<CLI::App&, Flags&> add_command(CLI::App& parent, const char* name, const char* summary,
                                         ExitStatus (*run)(const Flags&), Command& chosen) {
    const auto flags = std::make_shared<Flags>();
    CLI::App* command = parent.add_subcommand(name, summary);
    command->callback([&chosen, flags, run] { chosen = [flags, run] { return run(*flags); }; });
    return {*command, *flags};
}

CLI::Option* add_value(CLI::App& command, const char* name, const char* kind,
                       std::optional<std::string>& value, const char* help) {
    return command
        .add_option_function<std::string>(
            name, [&value](const std::string& text) { value = text; }, help)
        ->type_name(kind);
}

void add_world(CLI::App& command, WorldFlags& flags) {
    add_value(command, "SOURCE", "", flags.source,
              "A file, - for standard input, a built-in pattern or an apgcode");
    for (CLI::Option* option : {
             add_value(command, "--random", "WxH", flags.random,
                       "Start at random, in place of SOURCE"),
             add_value(command, "--density", "P", flags.density,
                       "The share of random cells that live (0.5)"),
             add_value(command, "--seed", "N", flags.seed, "Repeat a random start"),
             add_value(command, "--rule", "RULE", flags.rule,
                       "Such as B36/S23, or B3/S23:T64,64 with a grid"),
             add_value(command, "--edges", "wrap|dead|none", flags.edges,
                       "A torus, a dead border or the unbounded plane"),
             add_value(command, "--size", "WxH", flags.size, "The size of a bounded world"),
             command.add_flag("--ageing,--aging", flags.ageing, "Cells die after age 8"),
             add_value(command, "--engine", "NAME", flags.engine,
                       "auto (the default), dense or sparse"),
             add_value(command, "--threads", "N", flags.threads, "At most this many (one a core)"),
             add_value(command, "--memory", "MB", flags.memory,
                       "At most this much (half the machine's)"),
         }) {
        option->group("World");
    }
}

void add_life(CLI::App& app, Command& chosen) {
    CLI::App& life = *app.add_subcommand("life", "Conway's Game of Life and its relatives");
    life.require_subcommand(1);

    const auto [run, flags] =
        add_command(life, "run", "Advance a pattern, and save or convert it", life_run, chosen);
    run.add_option("--gens", flags.generations, "How many generations: 1000, 1_000, 1e6 or 2^40")
        ->type_name("N")
        ->required();
    add_value(run, "-o,--output", "FILE", flags.output,
              "Save as .rle, .cells, .lif, .mc or .txt, perhaps with .gz; - prints");
    add_value(run, "--format", "NAME", flags.format,
              "rle, cells, lif, mc or txt, whatever the extension");
    run.add_flag("--json", flags.json, "Print the summary as JSON");
    add_world(run, flags.world);
    run.footer("Examples:\n"
               "  damier life run acorn --gens 5206\n"
               "  damier life run breeder.lif --gens 1e4 -o later.rle\n"
               "  damier life run --random 4096x4096 --seed 1 --gens 1000 --json\n"
               "  damier life run grille1.txt --edges dead --ageing --gens 20 -o -");

    const auto [patterns, listing] =
        add_command(life, "patterns", "List the built-in patterns", life_patterns, chosen);
    patterns.add_flag("--json", listing.json, "Print the list as JSON");
    patterns.footer("Example:\n  damier life patterns");
}

ExitStatus refuse_usage(std::string_view message) {
    std::cerr << "damier: " << printable(message) << "\nRun with --help for more information.\n";
    return bad_usage;
}

ExitStatus dispatch(int argc, char** argv) {
    CLI::App app("Two grid games: Life, and 2048 with bombs.", "damier");
    app.set_version_flag("--version", "damier " DAMIER_VERSION);
    app.require_subcommand(0, 1);
    Command chosen;
    add_life(app, chosen);
    app.footer("Examples:\n"
               "  damier life run gosper-gun --gens 1000\n"
               "  damier life patterns");
    try {
        app.parse(argc, argv);
    } catch (const CLI::Success& request) {
        app.exit(request);
        return done;
    } catch (const CLI::ParseError& error) {
        return refuse_usage(error.what());
    }
    if (chosen) return chosen();
    std::cerr << app.help();
    return bad_usage;
}

} // namespace
} // namespace damier::cli

int main(int argc, char** argv) {
    using namespace damier::cli;
    // A closed pipe or a file size limit is then a failed write, reported like any other.
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
    try {
        const ExitStatus status = dispatch(argc, argv);
        if (!std::cout.flush()) throw damier::Error("cannot write to standard output");
        return status;
    } catch (const UsageError& error) {
        return refuse_usage(error.what());
    } catch (const std::bad_alloc&) {
        std::cerr << "damier: out of memory\n";
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
    }
    return failed;
}
