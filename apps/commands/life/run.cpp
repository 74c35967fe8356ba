#include "commands/json.hpp"
#include "commands/life/commands.hpp"
#include "commands/life/trace.hpp"
#include "core/platform/atomic_file.hpp"
#include "core/platform/interrupt.hpp"
#include "core/ratio.hpp"
#include "core/text.hpp"
#include "life/formats/save.hpp"
#include "life/model/world.hpp"
#include "plain/progress_bar.hpp"

#include <fmt/format.h>

#include <iostream>
#include <set>

namespace damier::cli {
namespace {

/// Checked before the run, so that a mistyped path does not cost an hour's work.
SaveOptions plan_save(const RunFlags& flags) {
    SaveOptions options{.on_warning = warn};
    if (flags.format) {
        if (!flags.output) throw UsageError(tr("--format goes with -o"));
        options.format = parse_flag("--format", *flags.format, life::format_named);
    }
    if (flags.output && *flags.output != "-") {
        if (!options.format) options.format = parse_flag("-o", *flags.output, life::format_for);
        check_writable(*flags.output);
    }
    return options;
}

void check_outputs_differ(const RunFlags& flags) {
    std::set<std::filesystem::path> paths;
    for (const auto& output : {flags.output, flags.trace, flags.checkpoint}) {
        std::error_code error;
        if (output &&
            !paths.insert(std::filesystem::absolute(*output, error).lexically_normal()).second)
            throw UsageError(tr("-o, --trace and --checkpoint each need a file of their own"));
    }
}

/// Something that is done every so many generations, and at the end.
struct PeriodicTask {
    BigInt interval;
    std::function<void()> run;
    BigInt due = interval;
};

BigInt parse_interval(std::string_view flag, const std::string& text) {
    BigInt interval = parse_flag(flag, text, parse_count);
    if (interval == 0) throw UsageError(tr("{} is at least 1", flag));
    return interval;
}

BigInt plan_trace(const RunFlags& flags, const BigInt& generations) {
    if (flags.trace_every && !flags.trace) throw UsageError(tr("--trace-every goes with --trace"));
    if (flags.trace_every) return parse_interval("--trace-every", *flags.trace_every);
    BigInt interval = Trace::usual_interval(generations);
    if (flags.trace && interval > 1)
        warn(tr("the trace has a sample every {}; see --trace-every",
                counted(interval, Unit::generation)));
    return interval;
}

BigInt plan_checkpoints(const RunFlags& flags, const BigInt& generations) {
    if (flags.every && !flags.checkpoint) throw UsageError(tr("--every goes with --checkpoint"));
    if (flags.checkpoint == "-") throw UsageError(tr("--checkpoint needs a file"));
    if (flags.checkpoint) check_writable(*flags.checkpoint);
    return flags.every ? parse_interval("--every", *flags.every) : generations;
}

/// Adds the time spent stepping to `seconds`.
ExitStatus advance(Simulation& game, const BigInt& generations, std::vector<PeriodicTask>& tasks,
                   double& seconds) {
    std::optional<Stopwatch> stepping;
    try {
        game.expect(generations);
        plain::ProgressBar bar;
        const Monitor monitor = bar.monitor();
        for (BigInt run; run < generations;) {
            BigInt length = generations - run;
            for (const PeriodicTask& task : tasks) length = std::min(length, task.due - run);
            const auto carry_on = [&](double part) {
                return monitor(ratio(run, generations) + (part * ratio(length, generations)));
            };
            stepping.emplace();
            const bool finished = carry_on(0) && game.update(length, carry_on);
            seconds += std::exchange(stepping, std::nullopt)->seconds();
            if (!finished) return interrupted;
            run += length;
            for (PeriodicTask& task : tasks) {
                if (task.due != run || run == generations) continue;
                task.run();
                task.due += task.interval;
            }
        }
        return done;
    } catch (const MemoryError& error) {
        if (stepping) seconds += stepping->seconds();
        std::cerr << tr("stopped at generation {}: {}; see --memory\n",
                        with_commas(game.generation()), error.what());
        return failed;
    }
}

std::string summary_as_json(Simulation& game, double seconds) {
    Json json{{"generation", json_integer(game.generation())},
              {"population", json_integer(game.population())},
              {"bounds", nullptr},
              {"rule", life::rule_string(game.world())},
              {"engine", game.engine()},
              {"seconds", seconds}};
    if (const auto box = game.bounds()) {
        json["bounds"] = {{"x", json_integer(box->x)},
                          {"y", json_integer(box->y)},
                          {"width", json_integer(box->width)},
                          {"height", json_integer(box->height)}};
    }
    if (game.seed()) json["seed"] = json_integer(*game.seed());
    return json.dump() + '\n';
}

std::string summary_as_text(Simulation& game, double seconds) {
    std::string text;
    const auto line = [&](std::string_view label, const std::string& value) {
        text += fmt::format("{:<12}{}\n", label, value);
    };
    line(tr("Generation"), with_commas(game.generation()));
    line(tr("Population"), with_commas(game.population()));
    if (const auto box = game.bounds()) {
        line(tr("Bounds"), tr("{}x{} from ({}, {})", box->width.to_string(),
                              box->height.to_string(), box->x.to_string(), box->y.to_string()));
    }
    line(tr("Rule"), game.world().ageing ? tr("{} with ageing", life::rule_string(game.world()))
                                         : life::rule_string(game.world()));
    if (game.seed()) line(tr("Seed"), std::to_string(*game.seed()));
    line(tr("Engine"), fmt::format("{}, {:.3f} s", game.engine(), seconds));
    return text;
}

} // namespace

ExitStatus life_run(const RunFlags& flags) {
    const bool on_cluster = flags.world.engine == cluster_engine;
    if (on_cluster && !flags.process.on_cluster) {
        flags.process.hand_over(
            "damier-cluster",
            tr("This damier was built without MPI: install it (libopenmpi-dev), and build again."));
    }
    const BigInt generations = parse_flag("--gens", flags.generations, parse_count);
    check_outputs_differ(flags);
    const SaveOptions saving = plan_save(flags);
    if (on_cluster && saving.format == Format::macrocell)
        throw UsageError(
            tr("a macrocell file needs the whole world in one process; use .rle or --checkpoint"));
    const BigInt between_samples = plan_trace(flags, generations);
    const BigInt between_checkpoints = plan_checkpoints(flags, generations);
    const auto game =
        on_cluster ? flags.process.on_cluster(flags.world) : simulate_here(flags.world);
    // Ranks could not agree on where to stop; they resume from a checkpoint instead.
    std::optional<InterruptCatcher> catcher;
    if (!on_cluster) catcher.emplace();

    std::vector<PeriodicTask> tasks;
    std::optional<Trace> trace;
    if (flags.trace) {
        trace.emplace(*flags.trace);
        tasks.push_back(
            {between_samples, [&] { trace->add(game->generation(), game->population()); }});
        tasks.back().run();
    }
    if (flags.checkpoint)
        tasks.push_back({between_checkpoints, [&] { game->save_checkpoint(*flags.checkpoint); }});

    double seconds = 0;
    ExitStatus status = advance(*game, generations, tasks, seconds);
    if (status == interrupted)
        std::cerr << tr("interrupted at generation {}\n", with_commas(game->generation()));
    // One file that cannot be written must not cost the others.
    const auto attempt = [&](const std::function<void()>& write) {
        try {
            write();
        } catch (const Error& error) {
            std::cerr << error.what() << '\n';
            status = failed;
        }
    };
    for (const PeriodicTask& task : tasks) attempt(task.run);
    if (flags.output) attempt([&] { game->save(*flags.output, saving); });
    const std::string summary = (flags.json ? summary_as_json : summary_as_text)(*game, seconds);
    if (trace && game->is_first()) attempt([&] { trace->commit(game->name()); });
    (flags.output == "-" ? std::cerr : std::cout) << summary;
    return status;
}

} // namespace damier::cli
