#include "cli/interrupt.hpp"
#include "cli/json.hpp"
#include "cli/life_commands.hpp"
#include "cli/progress_bar.hpp"
#include "core/files.hpp"
#include "core/text.hpp"
#include "life/formats/save.hpp"
#include "life/model/world.hpp"

#include <fmt/core.h>

#include <iostream>

namespace damier::cli {
namespace {

struct Outcome {
    double seconds = 0;
    std::optional<std::uint64_t> seed;
};

/// Checked before the run, so that a mistyped path does not cost an hour's work.
SaveOptions plan_save(const RunFlags& flags) {
    SaveOptions options{.on_warning = warn};
    if (flags.format) {
        if (!flags.output) throw UsageError("--format goes with -o");
        options.format = parse_flag("--format", *flags.format, life::format_named);
    }
    if (flags.output && *flags.output != "-") {
        if (!options.format) options.format = parse_flag("-o", *flags.output, life::format_for);
        check_writable(*flags.output);
    }
    return options;
}

ExitStatus advance(Game& game, const BigInt& generations) {
    try {
        ProgressBar bar;
        const bool finished = game.update(generations, [&](double part) {
            bar.show(part);
            return !was_interrupted();
        });
        return finished ? done : interrupted;
    } catch (const MemoryError& error) {
        std::cerr << fmt::format("stopped at generation {}: {}; see --memory\n",
                                 with_commas(game.generation()), error.what());
        return failed;
    }
}

std::string as_json(const Game& game, const Outcome& outcome) {
    Json json{{"generation", json_integer(game.generation())},
              {"population", json_integer(game.population())},
              {"bounds", nullptr},
              {"rule", life::rule_string(game.world())},
              {"engine", to_string(game.engine())},
              {"seconds", outcome.seconds}};
    if (const auto box = game.bounds()) {
        json["bounds"] = {{"x", json_integer(box->x)},
                          {"y", json_integer(box->y)},
                          {"width", json_integer(box->width)},
                          {"height", json_integer(box->height)}};
    }
    if (outcome.seed) json["seed"] = json_integer(*outcome.seed);
    return json.dump() + '\n';
}

std::string as_text(const Game& game, const Outcome& outcome) {
    std::string text;
    const auto line = [&](std::string_view label, const std::string& value) {
        text += fmt::format("{:<12}{}\n", label, value);
    };
    line("Generation", with_commas(game.generation()));
    line("Population", with_commas(game.population()));
    if (const auto box = game.bounds()) {
        line("Bounds",
             fmt::format("{}x{} from ({}, {})", box->width.to_string(), box->height.to_string(),
                         box->x.to_string(), box->y.to_string()));
    }
    line("Rule", life::rule_string(game.world()) + (game.world().ageing ? " with ageing" : ""));
    if (outcome.seed) line("Seed", std::to_string(*outcome.seed));
    line("Engine", fmt::format("{}, {:.3f} s", to_string(game.engine()), outcome.seconds));
    return text;
}

} // namespace

ExitStatus life_run(const RunFlags& flags) {
    const BigInt generations = parse_flag("--gens", flags.generations, parse_count);
    const SaveOptions saving = plan_save(flags);
    Start start = resolve(flags.world);
    catch_interrupt();
    Game game(std::move(start.pattern), start.options);

    const Stopwatch stopwatch;
    const ExitStatus status = advance(game, generations);
    const Outcome outcome{stopwatch.seconds(), start.seed};
    if (status == interrupted)
        std::cerr << "interrupted at generation " << with_commas(game.generation()) << '\n';

    if (flags.output == "-") {
        write_pattern(game.pattern(), std::cout, saving);
    } else if (flags.output) {
        save_pattern(game.pattern(), *flags.output, saving);
    }
    (flags.output == "-" ? std::cerr : std::cout)
        << (flags.json ? as_json : as_text)(game, outcome);
    return status;
}

} // namespace damier::cli
