#include "commands/grammar_parts.hpp"
#include "core/colour.hpp"
#include "life/formats/formats.hpp"

#include <fmt/ranges.h>

namespace damier::cli {
namespace {

std::string alternatives(const std::vector<std::string>& values) {
    return fmt::format("{}", fmt::join(values, "|"));
}

CLI::Option* add_sources(CLI::App& command, std::vector<std::string>& sources) {
    return command
        .add_option("SOURCE", sources,
                    tr("Files, - for standard input, built-in patterns or apgcodes"))
        ->type_name("");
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
         }) {
        option->group(tr("World"));
    }
    for (CLI::Option* option : add_limits(command, flags)) option->group(tr("World"));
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
                  "damier life run row.txt --edges dead --ageing --gens 20 -o -"}));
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
                             "damier life analyze wall.txt --edges dead --ageing"}));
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
    add_limits(census, flags.world);
    census.footer(examples({"damier life census --soups 10000",
                            "damier life census --soups 200 --symmetry D2_x --picture finds.svg"}));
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

} // namespace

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

} // namespace damier::cli
