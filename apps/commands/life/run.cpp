#include "commands/json.hpp"
#include "commands/life/commands.hpp"
#include "commands/life/trace.hpp"
#include "commands/outputs.hpp"
#include "core/platform/atomic_file.hpp"
#include "core/platform/disk.hpp"
#include "core/platform/interrupt.hpp"
#include "core/platform/name_lock.hpp"
#include "core/ratio.hpp"
#include "core/text.hpp"
#include "life/formats/formats.hpp"
#include "life/formats/save.hpp"
#include "life/model/world.hpp"
#include "plain/progress_bar.hpp"

#include <fmt/format.h>

#include <iostream>
#include <set>

namespace damier::cli {
namespace {

/// The output is checked before the run, so that a mistyped path does not cost an hour's work.
SaveOptions plan_save(const RunFlags& flags) {
    SaveOptions options{.on_warning = warn, .lossy = flags.world.lossy};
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
        if (output && !paths
                           .insert(std::filesystem::weakly_canonical(
                               std::filesystem::absolute(*output, error), error))
                           .second)
            throw UsageError(tr("-o, --trace and --checkpoint each need a file of their own"));
    }
    if (flags.trace) check_spares_source(flags.world, "--trace", *flags.trace);
    if (!flags.checkpoint) return;
    // A run that resumes goes on saving where it was saved.
    const Storage::Status earlier = disk().status(*flags.checkpoint);
    if (!earlier.is_file || earlier.size == 0 ||
        life::checkpoint_format.has_signature(MappedFile(*flags.checkpoint).bytes()))
        return;
    check_spares_source(flags.world, "--checkpoint", *flags.checkpoint);
    throw UsageError(
        tr("--checkpoint would replace {}, which is not the checkpoint of a run; name another file",
           printable(*flags.checkpoint)));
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

/// The generations between samples, if the user says.
std::optional<BigInt> plan_trace(const RunFlags& flags) {
    if (!flags.trace_every) return std::nullopt;
    if (!flags.trace) throw UsageError(tr("--trace-every goes with --trace"));
    return parse_interval("--trace-every", *flags.trace_every);
}

BigInt usual_sampling(const BigInt& generations) {
    BigInt interval = Trace::usual_interval(generations);
    if (interval > 1)
        warn(tr("the trace has a sample every {}; see --trace-every",
                counted(interval, Unit::generation)));
    return interval;
}

/// The generations between checkpoints, if there are any before the end.
std::optional<BigInt> plan_checkpoints(const RunFlags& flags, bool on_cluster) {
    if (flags.every && !flags.checkpoint) throw UsageError(tr("--every goes with --checkpoint"));
    if (flags.checkpoint == "-") throw UsageError(tr("--checkpoint needs a file"));
    if (flags.checkpoint) (on_cluster ? check_shareable : check_writable)(*flags.checkpoint);
    return flags.every ? std::optional(parse_interval("--every", *flags.every)) : std::nullopt;
}

/// What --gens or --until says.
BigInt parse_length(const RunFlags& flags) {
    if (flags.generations.has_value() == flags.until.has_value())
        throw UsageError(flags.until ? tr("give --gens or --until, not both")
                                     : tr("--gens is required, or else --until"));
    return flags.until ? parse_flag("--until", *flags.until, parse_count)
                       : parse_flag("--gens", *flags.generations, parse_count);
}

BigInt generations_until(const BigInt& end, const BigInt& present) {
    if (present > end)
        throw Error(tr("the pattern is at generation {}, which is past --until {}",
                       with_commas(present), with_commas(end)));
    return end - present;
}

/// Adds the time spent stepping to `seconds`.
ExitStatus advance(Simulation& game, const BigInt& generations, std::vector<PeriodicTask>& tasks,
                   Outputs& outputs, double& seconds) {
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
            // Ranks stop only within an update, where they can all agree to.
            const bool finished = (game.engine() == cluster_engine || carry_on(0)) &&
                                  game.update(length, std::ref(carry_on));
            seconds += std::exchange(stepping, std::nullopt)->seconds();
            if (!finished) return interrupted;
            run += length;
            for (PeriodicTask& task : tasks) {
                if (task.due != run || run == generations) continue;
                outputs.attempt(task.run);
                task.due += task.interval;
            }
        }
        return done;
    } catch (const MemoryError& error) {
        std::cerr << tr("stopped at generation {}: {}; see --memory\n",
                        with_commas(game.generation()), error.what());
    } catch (const std::bad_alloc&) {
        if (game.engine() == cluster_engine) throw; // The other ranks would go on stepping.
        std::cerr << tr("stopped at generation {}: {}; see --memory\n",
                        with_commas(game.generation()), tr("out of memory"));
    }
    if (stepping) seconds += stepping->seconds();
    return failed;
}

std::string summary_as_json(Simulation& game, double seconds) {
    Json json{{"generation", json_integer(game.generation())},
              {"population", json_integer(game.population())},
              {"bounds", json_bounds(game.bounds())},
              {"rule", life::rule_string(game.world())},
              {"engine", game.engine()},
              {"seconds", seconds}};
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
    if (const auto box = game.bounds()) line(tr("Bounds"), describe_bounds(*box));
    line(tr("Rule"), game.world().ageing ? tr("{} with ageing", life::rule_string(game.world()))
                                         : life::rule_string(game.world()));
    if (game.seed()) line(tr("Seed"), std::to_string(*game.seed()));
    line(tr("Engine"), tr("{}, {:.3f} s", game.engine(), seconds));
    return text;
}

} // namespace

ExitStatus life_run(const RunFlags& flags) {
    const bool on_cluster = flags.world.engine == cluster_engine;
    if (on_cluster) flags.process.need_cluster();
    const BigInt length = parse_length(flags);
    check_outputs_differ(flags);
    const SaveOptions saving = plan_save(flags);
    if (on_cluster && saving.format == Format::macrocell)
        throw UsageError(
            tr("a macrocell file needs the whole world in one process; use .rle or --checkpoint"));
    const std::optional<BigInt> between_samples = plan_trace(flags);
    const std::optional<BigInt> between_checkpoints = plan_checkpoints(flags, on_cluster);
    std::optional<NameLock> lock;
    if (flags.checkpoint && (!on_cluster || flags.process.is_first_rank))
        lock.emplace(*flags.checkpoint);
    const auto game =
        on_cluster ? flags.process.on_cluster(flags.world) : simulate_here(flags.world);
    const BigInt generations = flags.until ? generations_until(length, game->generation()) : length;
    if (saving.format) {
        life::check_world_fits(*saving.format, game->world());
        // Any of the rule's states may have come by the end.
        life::CellKinds kinds = game->first_kinds();
        if (generations > 0) kinds.highest_state = game->world().rule.states() - 1;
        life::check_nothing_is_lost(game->world(), kinds, *flags.output, saving);
    }
    if (flags.checkpoint) game->check_room_for_checkpoint(*flags.checkpoint);
    const InterruptCatcher catcher;

    Outputs outputs;
    std::vector<PeriodicTask> tasks;
    std::optional<Trace> trace;
    if (flags.trace) {
        trace.emplace(*flags.trace);
        tasks.push_back({between_samples ? *between_samples : usual_sampling(generations),
                         [&] { trace->add(game->generation(), game->population()); }});
        outputs.attempt(tasks.back().run);
    }
    if (flags.checkpoint)
        tasks.push_back({between_checkpoints.value_or(generations),
                         [&] { game->save_checkpoint(*flags.checkpoint); }});

    double seconds = 0;
    ExitStatus status = advance(*game, generations, tasks, outputs, seconds);
    if (status == interrupted)
        std::cerr << tr("interrupted at generation {}\n", with_commas(game->generation()));
    for (const PeriodicTask& task : tasks) outputs.attempt(task.run);
    if (flags.output) outputs.attempt([&] { game->save(*flags.output, saving); });
    const std::string summary = (flags.json ? summary_as_json : summary_as_text)(*game, seconds);
    if (trace && game->is_first()) outputs.attempt([&] { trace->commit(game->name()); });
    (flags.output == "-" ? std::cerr : std::cout) << summary;
    // A signal during the last save lets it finish, but must still end a script's loop.
    if (status == done && !on_cluster && was_interrupted()) status = interrupted;
    return outputs.any_failed() ? failed : status;
}

} // namespace damier::cli
