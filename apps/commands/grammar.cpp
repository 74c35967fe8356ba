#include "commands/grammar.hpp"

#include "commands/boum/commands.hpp"
#include "commands/life/commands.hpp"
#include "commands/parser_wording.hpp"
#include "core/colour.hpp"
#include "core/translate.hpp"
#include "life/formats/formats.hpp"

#include <CLI/CLI.hpp>
#include <fmt/ranges.h>

namespace damier::cli {
namespace {

/// Adds a subcommand, and sets `chosen` when it is the one given.
template <class Flags>
std::pair<CLI::App&, Flags&> add_command(CLI::App& parent, const char* name,
                                         const std::string& summary,
                                         ExitStatus (*run)(const Flags&), Command& chosen) {
    const auto flags = std::make_shared<Flags>();
    CLI::App* command = parent.add_subcommand(name, summary);
    command->callback([&chosen, flags, run] { chosen = [flags, run] { return run(*flags); }; });
    return {*command, *flags};
}

CLI::Option* add_value(CLI::App& command, const char* name, const std::string& kind,
                       std::optional<std::string>& value, const std::string& help) {
    return command
        .add_option_function<std::string>(
            name, [&value](const std::string& text) { value = text; }, help)
        ->type_name(kind);
}

std::string alternatives(const std::vector<std::string>& values) {
    return fmt::format("{}", fmt::join(values, "|"));
}

std::string examples(const std::vector<std::string_view>& commands) {
    return fmt::format("{}\n  {}", commands.size() == 1 ? tr("Example:") : tr("Examples:"),
                       fmt::join(commands, "\n  "));
}

CLI::Option* add_sources(CLI::App& command, std::vector<std::string>& sources) {
    return command
        .add_option("SOURCE", sources,
                    tr("Files, - for standard input, built-in patterns or apgcodes"))
        ->type_name("");
}

CLI::Option* add_rule_folders(CLI::App& command, WorldFlags& flags) {
    return command
        .add_option("--rules", flags.rule_folders, tr("Look in this folder for rule files"))
        ->type_name("DIR")
        ->allow_extra_args(false);
}

CLI::Option* add_from(CLI::App& command, WorldFlags& flags) {
    return add_value(
        command, "--from", "FORMAT", flags.from,
        tr("The SOURCE's format, such as csv, grid or coordinates, if it is in doubt"));
}

CLI::Option* add_lossy(CLI::App& command, WorldFlags& flags) {
    return command.add_flag("--lossy", flags.lossy,
                            tr("Go on even if cells, states or the rule are lost"));
}

/// With `sources`, the command takes several.
void add_world(CLI::App& command, WorldFlags& flags, std::vector<std::string>* sources = nullptr) {
    if (sources != nullptr) {
        add_sources(command, *sources);
    } else {
        add_value(command, "SOURCE", "", flags.source,
                  tr("A file, - for standard input, a built-in pattern or an apgcode"));
    }
    for (CLI::Option* option : {
             add_from(command, flags),
             add_lossy(command, flags),
             add_value(command, "--random", "WxH", flags.random,
                       tr("Start at random, in place of SOURCE")),
             add_value(command, "--density", "P", flags.density,
                       tr("The share of random cells that live (0.5)")),
             add_value(command, "--seed", "N", flags.seed, tr("Repeat a random start")),
             add_value(command, "--soup", "TEXT", flags.soup,
                       tr("Start from apgsearch's soup for that seed, in place of SOURCE")),
             add_value(command, "--symmetry", "S", flags.symmetry,
                       tr("The soup's, such as D4_+1 (C1)")),
             add_value(command, "--rule", "RULE", flags.rule,
                       tr("Such as B36/S23, or B3/S23:T64,64 with a grid")),
             add_rule_folders(command, flags),
             add_value(command, "--edges", "wrap|dead|none", flags.edges,
                       tr("A torus, a dead border or the unbounded plane")),
             add_value(command, "--size", "WxH", flags.size, tr("The size of a bounded world")),
             command.add_flag("--ageing,--aging", flags.ageing, tr("Cells die after age 8")),
             add_value(command, "--engine", alternatives(engine_names()), flags.engine,
                       tr("All give the same cells (auto)")),
             add_value(command, "--threads", "N", flags.threads,
                       tr("At most this many (one a core)")),
             add_value(command, "--memory", "MB", flags.memory,
                       tr("At most this much (half the machine's)")),
         }) {
        option->group(tr("World"));
    }
}

void add_front_end(CLI::App& command, FrontEndFlags& flags, const Process& process) {
    flags.process = process;
    command.add_flag("--plain", flags.plain,
                     tr("As a dialogue in plain text, which is the default off a terminal"));
    command.add_flag("--window", flags.window, tr("In a window"));
}

void add_life_run(CLI::App& life, Command& chosen, const Process& process) {
    const auto [run, flags] =
        add_command(life, "run", tr("Advance a pattern, and save or convert it"), life_run, chosen);
    add_value(run, "--gens", "N", flags.generations,
              tr("How many generations: 1000, 1_000, 1e6 or 2^40"));
    add_value(run, "--until", "N", flags.until, tr("Run to this generation, in place of --gens"));
    add_value(run, "-o,--output", "FILE", flags.output,
              tr("Save as {}, perhaps with .gz; - prints",
                 list_of_choices(life::writable_extensions("."))));
    add_value(run, "--format", alternatives(life::writable_extensions()), flags.format,
              tr("The format to save in, whatever the extension"));
    add_value(run, "--trace", "FILE", flags.trace,
              tr("Write the population by generation, as .csv or .svg"));
    add_value(run, "--trace-every", "N", flags.trace_every,
              tr("Generations between its samples (1, for up to 2^20)"));
    add_value(run, "--checkpoint", "FILE", flags.checkpoint,
              tr("Save here as it goes; resume with it as SOURCE"));
    add_value(run, "--every", "N", flags.every,
              tr("Generations between checkpoints (only at the end)"));
    flags.process = process;
    run.add_flag("--json", flags.json, tr("Print the summary as JSON"));
    add_world(run, flags.world);
    run.footer(
        examples({"damier life run acorn --gens 5206", "damier life run gosper-gun --gens 2^100",
                  "damier life run breeder.lif --gens 1e4 -o later.rle",
                  "damier life run --random 4096x4096 --seed 1 --gens 1000 --json",
                  "damier life run grille1.txt --edges dead --ageing --gens 20 -o -"}));
}

void add_life_info(CLI::App& life, Command& chosen) {
    const auto [info, flags] =
        add_command(life, "info", tr("Describe files without running them"), life_info, chosen);
    add_sources(info, flags.sources)->required();
    add_from(info, flags.world);
    add_lossy(info, flags.world);
    add_rule_folders(info, flags.world);
    info.add_flag("--json", flags.json, tr("Print a line of JSON for each"));
    info.footer(examples({"damier life info gosper-gun", "damier life info a.rle b.mc --json"}));
}

void add_life_analyze(CLI::App& life, Command& chosen) {
    const auto [analyze, flags] =
        add_command(life, "analyze", tr("Say what a pattern does"), life_analyze, chosen);
    analyze.alias("analyse");
    add_value(analyze, "--max-gens", "N", flags.max_generations, tr("How far to look (100000)"));
    add_value(analyze, "--max-cells", "N", flags.max_cells,
              tr("Stop once the pattern has gained this many cells (100000)"));
    analyze.add_flag("--json", flags.json, tr("Print the finding as JSON"));
    add_world(analyze, flags.world, &flags.sources);
    analyze.footer(examples({"damier life analyze glider", "damier life analyze r-pentomino --json",
                             "damier life analyze acorn pulsar gosper-gun",
                             "damier life analyze grille4.txt --edges dead --ageing"}));
}

void add_life_census(CLI::App& life, Command& chosen, const Process& process) {
    const auto [census, flags] = add_command(
        life, "census", tr("Count the objects that random soups leave"), life_census, chosen);
    flags.process = process;
    add_value(census, "--soups", "N", flags.soups,
              tr("How many in all, with any in the checkpoint"))
        ->required();
    add_value(census, "--root", "TEXT", flags.root, tr("Each seed is this and a number (random)"));
    add_value(census, "--rule", "RULE", flags.world.rule,
              tr("Two-state, Generations or Larger than Life (B3/S23)"));
    add_value(census, "--symmetry", "S", flags.world.symmetry,
              tr("The soups', such as D4_+1 (C1)"));
    add_value(census, "-o,--output", "FILE", flags.output,
              tr("Save as apgsearch's haul; - prints"));
    add_value(census, "--picture", "FILE", flags.picture,
              tr("Draw the objects, as .png, or .svg with their names"));
    add_value(census, "--checkpoint", "FILE", flags.checkpoint,
              tr("Save here as it goes; if it exists, go on from it"));
    census.add_flag("--json", flags.json, tr("Print the results as JSON"));
    add_value(census, "--engine", "auto|cluster", flags.world.engine,
              tr("Cluster shares the soups among MPI ranks"));
    add_value(census, "--threads", "N", flags.world.threads, tr("At most this many (one a core)"));
    add_value(census, "--memory", "MB", flags.world.memory,
              tr("At most this much (half the machine's)"));
    census.footer(examples({"damier life census --soups 10000",
                            "damier life census --soups 200 --symmetry D2_x --picture finds.svg"}));
}

CLI::Option* add_sketch(CLI::App& command, SearchFlags& flags) {
    add_from(command, flags.world);
    return add_value(command, "SOURCE", "", flags.world.source,
                     tr("A pattern, or a text picture in which ? is an unknown cell"));
}

void add_search_options(CLI::App& command, SearchFlags& flags) {
    command.add_flag("--fewest", flags.fewest, tr("Find the pattern with the fewest cells"));
    add_value(command, "--rule", "RULE", flags.world.rule, tr("Any two-state 3x3 rule (B3/S23)"));
    add_rule_folders(command, flags.world);
    add_value(command, "--count", "N", flags.count, tr("How many to find (1)"));
    add_value(command, "--seconds", "N", flags.seconds, tr("Stop after this long"));
    add_value(command, "-o,--output", "FILE", flags.output,
              tr("Save the finds, side by side; - prints"));
    add_value(command, "--checkpoint", "FILE", flags.checkpoint,
              tr("Save here as it goes; if it exists, go on from it"));
    command.add_flag("--json", flags.json, tr("Print the results as JSON"));
    add_value(command, "--threads", "N", flags.world.threads, tr("At most this many (one a core)"));
    add_value(command, "--memory", "MB", flags.world.memory,
              tr("At most this much (half the machine's)"));
}

/// Declaring an option takes a part of every start, and the searches have a quarter of them all.
enum class GrammarScope { whole, only_searches, without_searches };

void add_life_search(CLI::App& life, Command& chosen, GrammarScope scope) {
    CLI::App& search =
        *life.add_subcommand("search", tr("Find parents, still lifes, oscillators and spaceships"));
    search.require_subcommand(1);
    if (scope == GrammarScope::without_searches) return;
    const std::string margin = tr("How far past the pattern's box to look (as needed)");
    const std::string box = tr("Every phase fits this box");

    const auto [parent, of_parent] =
        add_command(search, "parent", tr("Run a pattern backwards, or prove a Garden of Eden"),
                    life_search_parent, chosen);
    add_sketch(parent, of_parent)->required();
    add_value(parent, "--gens", "N", of_parent.generations, tr("How many generations back (1)"));
    add_value(parent, "--margin", "N", of_parent.margin, margin);
    add_search_options(parent, of_parent);
    parent.footer(examples({"damier life search parent glider --fewest",
                            "damier life search parent pulsar --gens 2 -o earlier.rle"}));

    const auto [still, of_still] =
        add_command(search, "still", tr("Complete a still life"), life_search_still, chosen);
    add_sketch(still, of_still)->required();
    add_value(still, "--margin", "N", of_still.margin, margin);
    add_search_options(still, of_still);
    still.footer(examples({"damier life search still drawing.txt --fewest"}));

    const auto [oscillator, of_oscillator] = add_command(
        search, "oscillator", tr("Find an oscillator of a period"), life_search_oscillator, chosen);
    add_sketch(oscillator, of_oscillator);
    add_value(oscillator, "--period", "P", of_oscillator.period, tr("The true period"))->required();
    add_value(oscillator, "--box", "WxH", of_oscillator.box, box);
    add_value(oscillator, "--symmetry", "S", of_oscillator.symmetry,
              tr("Such as odd, even, C2_4 or D8_1 (none)"));
    add_search_options(oscillator, of_oscillator);
    oscillator.footer(
        examples({"damier life search oscillator --period 3 --box 13x13 --symmetry D8_1",
                  "damier life search oscillator drawing.txt --period 2"}));

    const auto [ship, of_ship] =
        add_command(search, "ship", tr("Find a spaceship of a speed"), life_search_ship, chosen);
    add_value(ship, "--speed", "SPEED", of_ship.speed, tr("Such as c/3, 2c/5 or (2,1)c/6"))
        ->required();
    add_value(ship, "--width", "W", of_ship.width, tr("The full width, for a ship of any length"));
    add_value(ship, "--box", "WxH", of_ship.box, box);
    ship.add_flag("--diagonal", of_ship.diagonal, tr("It moves diagonally"));
    add_value(ship, "--symmetry", "none|odd|even|gutter", of_ship.symmetry,
              tr("A mirror in its line of travel (none)"));
    add_search_options(ship, of_ship);
    ship.footer(examples({"damier life search ship --speed c/3 --width 12 --symmetry even",
                          "damier life search ship --speed c/4 --diagonal --box 5x5"}));
}

void add_life_render(CLI::App& life, Command& chosen) {
    const auto [render, flags] =
        add_command(life, "render", tr("Draw a pattern, or film it"), life_render, chosen);
    render.add_option("-o,--output", flags.output, tr("A .png, .gif or .svg"))
        ->type_name("FILE")
        ->required();
    add_value(render, "--gens", "N", flags.generations, tr("Advance this far first (0)"));
    add_value(render, "--cell", "PIXELS", flags.cell, tr("The size of a cell (fitted)"));
    add_value(render, "--pixels", "N", flags.pixels,
              tr("The picture's longest side at most (1024)"));
    add_value(render, "--region", "X,Y,WxH", flags.region,
              tr("Draw only these cells, from their top left"));
    add_value(render, "--theme", alternatives({theme_names.begin(), theme_names.end()}),
              flags.theme, tr("The colours (light)"));
    render.add_flag("--dark", flags.dark, tr("Light cells on a dark background"));
    add_value(render, "--frames", "N", flags.frames,
              tr("The length of a GIF (one period, or else 100)"));
    add_value(render, "--step", "N", flags.step, tr("Generations between its frames (1)"));
    add_value(render, "--fps", "N", flags.frames_a_second, tr("Its frames a second (10)"));
    for (CLI::Option* option : {
             add_value(render, "--strip", "N", flags.strip,
                       tr("Draw N generations side by side, --step apart")),
             render.add_flag("--counts", flags.counts,
                             tr("Write each cell's number of live neighbours")),
             render.add_flag("--axes", flags.axes, tr("Number the rows and the columns")),
             render.add_flag("--ages", flags.ages, tr("Write each cell's age, with --ageing")),
             render.add_flag("--blank", flags.blank,
                             tr("Leave the grid to be filled in; in a strip, all but the first")),
         }) {
        option->group(tr("Figures for a lesson"));
    }
    add_world(render, flags.world);
    render.footer(examples({"damier life render pulsar -o pulsar.gif",
                            "damier life render acorn --gens 5206 -o acorn.png",
                            "damier life render walled-garden --gens 12 --cell 30 -o garden.svg",
                            "damier life render glider --strip 5 --counts -o lesson.svg"}));
}

void add_life_play(CLI::App& life, Command& chosen, const Process& process) {
    const auto [play, flags] =
        add_command(life, "play", tr("Watch and edit a world"), life_play, chosen);
    add_front_end(play, flags.front_end, process);
    add_world(play, flags.world);
    play.footer(examples({"damier life play", "damier life play gosper-gun --window",
                          "damier life play walled-garden --plain"}));
}

void add_life(CLI::App& app, Command& chosen, const Process& process, GrammarScope scope) {
    CLI::App& life = *app.add_subcommand("life", tr("Conway's Game of Life and its relatives"));
    life.require_subcommand(1);
    if (scope == GrammarScope::only_searches) return add_life_search(life, chosen, scope);
    add_life_run(life, chosen, process);
    add_life_info(life, chosen);
    add_life_analyze(life, chosen);
    add_life_census(life, chosen, process);
    add_life_search(life, chosen, scope);
    add_life_render(life, chosen);
    add_life_play(life, chosen, process);

    const auto [patterns, listing] =
        add_command(life, "patterns", tr("List the built-in patterns"), life_patterns, chosen);
    patterns.add_flag("--json", listing.json, tr("Print the list as JSON"));
    patterns.footer(examples({"damier life patterns"}));
}

void add_game(CLI::App& command, GameFlags& flags) {
    for (CLI::Option* option : {
             add_value(command, "--target", "N", flags.target,
                       tr("The number to make, up to 2^62 (2048)")),
             add_value(command, "--size", "WxH", flags.size, tr("The board, up to 64x64 (4x4)")),
             command.add_flag("--no-bombs", flags.no_bombs, tr("Numbers only")),
             add_value(command, "--merge", "once|cascade", flags.merge,
                       tr("Whether a merged object can merge again in the same slide")),
             add_value(command, "--seed", "N", flags.seed, tr("Repeat the same spawns")),
         }) {
        option->group(tr("Game"));
    }
}

void add_boum_auto(CLI::App& boum, Command& chosen) {
    const auto [trial, flags] = add_command(
        boum, "auto", tr("Let the solver play many games, and count its wins"), boum_auto, chosen);
    trial.add_option("--games", flags.games, tr("How many; their seeds count up from --seed"))
        ->type_name("N")
        ->required();
    add_value(trial, "--ms", "MILLISECONDS", flags.milliseconds,
              tr("Thinking time for a move (1)"));
    add_value(trial, "--depth", "N", flags.depth,
              tr("Look N moves ahead instead, for repeatable games"));
    trial.add_flag("--random", flags.random, tr("Move at random instead"));
    add_value(trial, "--weights", "FILE", flags.weights,
              tr("From boum train, in place of the built-in ones"));
    add_value(trial, "--max-rounds", "N", flags.max_rounds,
              tr("Leave a game unfinished after this many (100000)"));
    add_value(trial, "--threads", "N", flags.threads, tr("Games at a time (one a core)"));
    trial.add_flag("--json", flags.json, tr("Print the results as JSON"));
    add_game(trial, flags.game);
    trial.footer(examples({"damier boum auto --games 20 --target 512 --seed 1"}));
}

void add_boum_train(CLI::App& boum, Command& chosen) {
    const auto [train, flags] =
        add_command(boum, "train", tr("Learn weights for the solver, on 4x4"), boum_train, chosen);
    train.add_option("--minutes", flags.minutes, tr("For how long"))->type_name("N")->required();
    train
        .add_option("-o,--output", flags.output,
                    tr("Saved every minute; if it exists, training goes on from it"))
        ->type_name("FILE")
        ->required();
    add_value(train, "--threads", "N", flags.threads, tr("At most this many (one a core)"));
    add_value(train, "--after", "FILE", flags.after,
              tr("Learn the stage after these weights, which are for half the target"));
    add_game(train, flags.game);
    train.footer(examples({"damier boum train --minutes 10 -o mine.weights"}));
}

void add_boum_render(CLI::App& boum, Command& chosen) {
    const auto [render, flags] =
        add_command(boum, "render", tr("Draw a position, or a move"), boum_render, chosen);
    add_value(render, "FILE", "", flags.record, tr("A saved game"));
    render.add_option("-o,--output", flags.output, tr("A .png or .svg"))
        ->type_name("FILE")
        ->required();
    add_value(render, "--round", "N", flags.round, tr("Draw it after this many rounds (all)"));
    add_value(render, "--board", "TEXT", flags.board,
              tr("Draw these rows instead, from the top and joined by /"));
    add_value(render, "--move", "TEXT", flags.move,
              tr("Draw it before and after left, right, up, down or \"bomb X Y\""));
    add_value(render, "--merge", "once|cascade", flags.merge,
              tr("Whether a merged object can merge again in the same slide"));
    render.add_flag("--blank", flags.blank, tr("Leave the last board to be filled in"));
    add_value(render, "--cell", "PIXELS", flags.cell, tr("The size of a square (fitted)"));
    render.footer(examples({"damier boum render monday.boum -o monday.png",
                            "damier boum render monday.boum --round 20 --move left -o move.svg"}));
}

void add_boum(CLI::App& app, Command& chosen, const Process& process) {
    CLI::App& boum = *app.add_subcommand("boum", tr("2048 with bombs"));
    boum.require_subcommand(1);

    const auto [play, flags] = add_command(boum, "play", tr("Play a game"), boum_play, chosen);
    add_game(play, flags.game);
    add_front_end(play, flags.front_end, process);
    add_value(play, "--save", "FILE", flags.save,
              tr("Keep the game in this new file, not in the state folder"));
    add_value(play, "--load", "FILE", flags.load, tr("Continue a saved game"));
    play.add_flag("--resume", flags.resume, tr("Continue the last game"));
    add_value(play, "--weights", "FILE", flags.weights, tr("For hints, from boum train"));
    play.footer(
        examples({"damier boum play", "damier boum play --target 512 --size 5x5 --save monday.boum",
                  "damier boum play --load monday.boum"}));

    const auto [replay, showing] =
        add_command(boum, "replay", tr("Check a saved game against the rules, and show it"),
                    boum_replay, chosen);
    replay.add_option("FILE", showing.file, tr("A saved game"))->type_name("")->required();
    replay.add_flag("--json", showing.json, tr("Print only the last position, as JSON"));
    replay.footer(examples({"damier boum replay monday.boum"}));

    const auto [scores, listing] =
        add_command(boum, "scores", tr("List your best results"), boum_scores, chosen);
    scores.add_flag("--json", listing.json, tr("Print the list as JSON"));
    scores.footer(examples({"damier boum scores"}));

    const auto [saved, finding] =
        add_command(boum, "saved", tr("List your unfinished games"), boum_saved, chosen);
    saved.add_flag("--json", finding.json, tr("Print the list as JSON"));
    saved.footer(examples({"damier boum saved"}));

    add_boum_render(boum, chosen);
    add_boum_auto(boum, chosen);
    add_boum_train(boum, chosen);
    boum.add_subcommand("engine", tr("Answer questions about the rules, in JSON Lines"))
        ->callback([&chosen] { chosen = boum_engine; })
        ->footer(examples(
            {R"(echo '{"board": "1 1 ./. +3 .", "max": 64, "action": "left"}' | damier boum engine)"}));
}

/// The checker is a program of its own, which reads the rest of the command line, --help included.
void add_check(CLI::App& app, Command& chosen, const Process& process) {
    app.add_subcommand("check", tr("Check and mark students' programs"))
        ->prefix_command()
        ->callback([&chosen, process] {
            chosen = [process]() -> ExitStatus {
                Process checker = process;
                ++checker.arguments;
                checker.hand_over("damier-check", tr("The checker needs Python 3."));
            };
        })
        ->set_help_flag();
}

std::unique_ptr<CLI::App> make_app(Command& chosen, const Process& process,
                                   GrammarScope scope = GrammarScope::whole) {
    auto app =
        std::make_unique<CLI::App>(tr("Two grid games: Life, and 2048 with bombs."), "damier");
    translate_help(*app);
    app->set_version_flag("--version", "damier " DAMIER_VERSION, tr("Print the version"));
    app->require_subcommand(0, 1);
    add_life(*app, chosen, process, scope);
    if (scope != GrammarScope::only_searches) add_boum(*app, chosen, process);
    add_check(*app, chosen, process);
    app->footer(examples({"damier life run gosper-gun --gens 1000", "damier boum play"}));
    return app;
}

Outline outline_of(const CLI::App& command) {
    Outline outline{command.get_name(), command.get_description(), command.get_footer()};
    for (const CLI::Option* option : command.get_options()) {
        Outline::Option& entry = outline.options.emplace_back(Outline::Option{
            {}, option->get_type_name(), option->get_description(), option->get_required()});
        for (const std::string& name : option->get_snames()) entry.names.push_back('-' + name);
        for (const std::string& name : option->get_lnames()) entry.names.push_back("--" + name);
        if (entry.names.empty()) entry.value = option->get_name();
    }
    for (const CLI::App* subcommand : command.get_subcommands({}))
        outline.commands.push_back(outline_of(*subcommand));
    return outline;
}

} // namespace

Command parse_arguments(int argc, char** argv, const Process& process) {
    Command chosen;
    const std::vector<std::string_view> words(argv, argv + argc);
    const bool starts_search = words.size() > 2 && words[1] == "life" && words[2] == "search";
    const auto app =
        make_app(chosen, process,
                 starts_search                             ? GrammarScope::only_searches
                 : std::ranges::count(words, "search") > 0 ? GrammarScope::whole
                                                           : GrammarScope::without_searches);
    try {
        app->parse(argc, argv);
    } catch (const CLI::Success& request) {
        app->exit(request);
        return [] { return done; };
    } catch (const CLI::ParseError& error) {
        throw UsageError(describe_mistake(*app, error));
    }
    return chosen;
}

std::string general_help() {
    Command unused;
    return make_app(unused, {})->help();
}

Outline outline() {
    Command unused;
    return outline_of(*make_app(unused, {}));
}

} // namespace damier::cli
