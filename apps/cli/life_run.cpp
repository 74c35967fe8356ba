#include "cli/interrupt.hpp"
#include "cli/json.hpp"
#include "cli/life_commands.hpp"
#include "cli/life_trace.hpp"
#include "cli/progress_bar.hpp"
#include "core/files.hpp"
#include "core/ratio.hpp"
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

/// How many generations are stepped between the samples of a trace; all, if there is none.
BigInt plan_interval(const RunFlags& flags, const BigInt& generations) {
    if (!flags.trace_every) {
        const BigInt interval = flags.trace ? Trace::usual_interval(generations) : generations;
        if (flags.trace && interval > 1)
            warn("the trace has a sample every " + counted(interval, "generation") +
                 "; see --trace-every");
        return interval;
    }
    if (!flags.trace) throw UsageError("--trace-every goes with --trace");
    const BigInt interval = parse_flag("--trace-every", *flags.trace_every, parse_count);
    if (interval == 0) throw UsageError("--trace-every is at least 1");
    return interval;
}

/// Adds the time spent stepping to `seconds`.
ExitStatus advance(Game& game, const BigInt& generations, const BigInt& interval,
                   std::optional<Trace>& trace, double& seconds) {
    try {
        ProgressBar bar;
        const Monitor monitor = bar.monitor();
        for (BigInt run; run < generations; run += interval) {
            const BigInt length = std::min(interval, generations - run);
            const auto carry_on = [&](double part) {
                return monitor(ratio(run, generations) + (part * ratio(length, generations)));
            };
            const Stopwatch stopwatch;
            const bool finished = game.update(length, carry_on);
            seconds += stopwatch.seconds();
            if (!finished) return interrupted;
            if (trace) trace->add(game);
            if (run + length < generations && !carry_on(1)) return interrupted;
        }
        return done;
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
    const BigInt interval = plan_interval(flags, generations);
    Start start = resolve(flags.world);
    const InterruptCatcher catcher;
    const std::string name = start.pattern.description.name;
    Game game(std::move(start.pattern), start.options);
    std::optional<Trace> trace;
    if (flags.trace) trace.emplace(*flags.trace).add(game);

    Outcome outcome{.seed = start.seed};
    const ExitStatus status = advance(game, generations, interval, trace, outcome.seconds);
    if (status == interrupted)
        std::cerr << "interrupted at generation " << with_commas(game.generation()) << '\n';

    if (flags.output == "-") {
        write_pattern(game.pattern(), std::cout, saving);
    } else if (flags.output) {
        save_pattern(game.pattern(), *flags.output, saving);
    }
    if (trace) trace->commit(name);
    (flags.output == "-" ? std::cerr : std::cout)
        << (flags.json ? as_json : as_text)(game, outcome);
    return status;
}

} // namespace damier::cli
