#include "commands/grammar_parts.hpp"

namespace damier::cli {
namespace {

CLI::Option* add_sketch(CLI::App& command, SearchFlags& flags) {
    add_from(command, flags.world);
    return add_value(command, "SOURCE", "", flags.world.source,
                     tr("A pattern, or a text picture in which ? is an unknown cell"));
}

void add_search_options(CLI::App& command, SearchFlags& flags) {
    command.add_flag("--fewest", flags.fewest, tr("Find the pattern with the fewest cells"));
    add_value(command, "--rule", "RULE", flags.world.rule, tr("Any two-state 3x3 rule (B3/S23)"));
    add_rule_folders(command, flags.world);
    add_lossy(command, flags.world);
    add_value(command, "--count", "N", flags.count, tr("How many to find (1)"));
    add_value(command, "--seconds", "N", flags.seconds, tr("Stop after this long"));
    add_value(command, "-o,--output", "FILE", flags.output,
              tr("Save the finds, side by side; - prints"));
    add_value(command, "--checkpoint", "FILE", flags.checkpoint,
              tr("Save here as it goes; if it exists, go on from it"));
    command.add_flag("--json", flags.json, tr("Print the results as JSON"));
    add_limits(command, flags.world);
}

} // namespace

void add_life_search(CLI::App& life, Command& chosen, GrammarScope scope) {
    CLI::App& search =
        *life.add_subcommand("search", tr("Find parents, still lifes, oscillators and spaceships"));
    search.require_subcommand(1);
    if (scope == GrammarScope::without_searches) return;
    const std::string margin = tr("How far past the pattern's box to look (as needed)");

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
    add_value(oscillator, "--box", "WxH", of_oscillator.box, tr("Every phase fits this box"));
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
    add_value(ship, "--box", "WxH", of_ship.box,
              tr("It stays in this box for a period as it travels"));
    ship.add_flag("--diagonal", of_ship.diagonal, tr("It moves diagonally"));
    add_value(ship, "--symmetry", "none|odd|even|gutter", of_ship.symmetry,
              tr("A mirror in its line of travel (none)"));
    add_search_options(ship, of_ship);
    ship.footer(examples({"damier life search ship --speed c/3 --width 12 --symmetry even",
                          "damier life search ship --speed c/4 --diagonal --box 5x5"}));
}

} // namespace damier::cli
