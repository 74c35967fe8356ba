#include "commands/life/commands.hpp"
#include "commands/life/search_report.hpp"
#include "commands/outputs.hpp"
#include "core/platform/atomic_file.hpp"
#include "core/platform/disk.hpp"
#include "core/platform/interrupt.hpp"
#include "core/platform/machine.hpp"
#include "core/unicode.hpp"
#include "life/formats/save.hpp"
#include "life/model/world.hpp"
#include "plain/progress_bar.hpp"

#include <iostream>

namespace damier::cli {
namespace {

using search::Answer;
using search::SearchOptions;

/// The library states the real limits. This one only keeps a number within an int.
constexpr std::int64_t largest_search_number = 1'000'000'000;

std::optional<int> search_number(std::string_view flag, const std::optional<std::string>& value,
                                 int least) {
    return parse_optional<int>(flag, value, least, largest_search_number);
}

std::pair<int, int> box_to_search(const SearchFlags& flags) {
    if (!flags.box) return {};
    const Size size = parse_flag("--box", *flags.box, [](std::string_view text) {
        return parse_size(text, largest_search_number);
    });
    return {static_cast<int>(size.width), static_cast<int>(size.height)};
}

std::optional<Rule> rule_to_search(const SearchFlags& flags) {
    if (!flags.world.rule) return std::nullopt;
    return parse_flag("--rule", *flags.world.rule, [&](const std::string& text) {
        const auto [rule, topology] =
            life::parse_rule_and_grid(text, {&disk(), flags.world.rule_folders});
        if (topology.value_or(Topology()) != Topology())
            throw Error(tr("a search runs on the plane, so its rule has no grid"));
        return rule;
    });
}

search::Sketch sketch_to_search(const SearchFlags& flags) {
    const ReadOptions options{
        .rule = rule_to_search(flags),
        .memory = resolve_options(flags.world).memory,
        .on_warning = warn,
        .rule_folders = {flags.world.rule_folders.begin(), flags.world.rule_folders.end()},
        .format = flags.world.from.value_or(""),
        .lossy = flags.world.lossy};
    const std::string& source = flags.world.source.value();
    if (source != "-") return search::open_sketch(source, options);
    const Bytes bytes = File::standard_input().read_all(memory_limit(options.memory) / 8);
    return search::parse_sketch(bytes.view(), options, tr("standard input"));
}

void check_search_outputs(const SearchFlags& flags, const Rule& rule) {
    if (flags.checkpoint == "-" || flags.checkpoint == "")
        throw UsageError(tr("--checkpoint needs a file"));
    if (flags.checkpoint) check_spares_source(flags.world, "--checkpoint", *flags.checkpoint);
    if (!flags.output || flags.output == "-") return;
    const Format format = parse_flag("--output", *flags.output, life::format_for);
    life::check_nothing_is_lost({rule}, {}, *flags.output,
                                {.format = format, .lossy = flags.world.lossy});
    check_spares_source(flags.world, "--output", *flags.output);
    check_writable(*flags.output);
    const auto full = [](const std::string& path) {
        return std::filesystem::weakly_canonical(std::filesystem::absolute(path));
    };
    if (flags.checkpoint && full(*flags.checkpoint) == full(*flags.output))
        throw UsageError(tr("{} is named for two outputs", printable(*flags.output)));
}

Answer watch_search(const SearchFlags& flags, Outputs& outputs,
                    const std::function<Answer(const SearchOptions&)>& ask) {
    const GameOptions limits = resolve_options(flags.world);
    plain::ProgressBar bar;
    SearchOptions options{.count = search_number("--count", flags.count, 1).value_or(1),
                          .threads = limits.threads,
                          .memory = limits.memory,
                          .checkpoint = flags.checkpoint.value_or(""),
                          .monitor = bar.monitor()};
    if (flags.seconds) options.seconds = parse_flag("--seconds", *flags.seconds, parse_duration);
    options.on_progress = [&, shown = std::string()](const std::string& status,
                                                     const Answer& so_far) mutable {
        bar.say(so_far.found.empty() ? status : tr("{} Found: {}.", status, so_far.found.size()));
        if (!so_far.partial) return;
        const std::string partial = describe_partial(*so_far.partial);
        if (partial != std::exchange(shown, partial)) bar.say(trim(partial));
    };
    options.on_warning = [&](const std::string& failure) {
        outputs.attempt([&] { throw Error(failure); });
    };
    try {
        return ask(options);
    } catch (const Error& error) {
        if (error.kind() == Error::Kind::invalid && error.location() == nullptr)
            throw UsageError(error.what());
        throw;
    }
}

ExitStatus run_search(const SearchFlags& flags, const Rule& rule, bool is_for_parents,
                      const std::function<Answer(const SearchOptions&)>& ask) {
    check_search_outputs(flags, rule);
    const InterruptCatcher catcher;
    Outputs outputs;
    const Stopwatch stopwatch;
    const Answer answer = watch_search(flags, outputs, ask);
    (flags.output == "-" ? std::cerr : std::cout)
        << (flags.json ? answer_as_json(answer, is_for_parents, stopwatch.seconds())
                       : answer_as_text(answer, flags.fewest));
    if (flags.output == "-" && !answer.found.empty()) {
        write_pattern(side_by_side(answer.found), std::cout);
    } else if (flags.output && !answer.found.empty()) {
        outputs.attempt([&] {
            save_pattern(side_by_side(answer.found), *flags.output,
                         {.on_warning = warn, .lossy = flags.world.lossy});
        });
    } else if (flags.output && flags.output != "-") {
        warn(tr("nothing was found, so {} was not written", printable(*flags.output)));
    }
    if (outputs.any_failed() || answer.stopped_by == Answer::Cutoff::memory) return failed;
    return answer.stopped_by == Answer::Cutoff::monitor ? interrupted : done;
}

} // namespace

ExitStatus life_search_parent(const SearchFlags& flags) {
    const search::ParentQuery query{search_number("--gens", flags.generations, 1).value_or(1),
                                    flags.fewest, search_number("--margin", flags.margin, 0)};
    const search::Sketch target = sketch_to_search(flags);
    return run_search(flags, target.pattern.world.rule, true, [&](const SearchOptions& options) {
        return search::parent(target, query, options);
    });
}

ExitStatus life_search_still(const SearchFlags& flags) {
    const search::StillQuery query{flags.fewest, search_number("--margin", flags.margin, 0)};
    const search::Sketch start = sketch_to_search(flags);
    return run_search(flags, start.pattern.world.rule, false, [&](const SearchOptions& options) {
        return search::still(start, query, options);
    });
}

ExitStatus life_search_oscillator(const SearchFlags& flags) {
    if (!flags.box && !flags.world.source)
        throw UsageError(tr("give --box WxH, or a drawing as SOURCE"));
    if (flags.world.from && !flags.world.source) throw UsageError(tr("--from goes with a SOURCE"));
    const auto [width, height] = box_to_search(flags);
    search::OscillatorQuery query{.period = search_number("--period", flags.period, 1).value(),
                                  .width = width,
                                  .height = height,
                                  .symmetry = flags.symmetry.value_or("none"),
                                  .rule = rule_to_search(flags).value_or(Rule()),
                                  .fewest = flags.fewest};
    if (flags.world.source) query.drawing = sketch_to_search(flags);
    const Rule rule = query.drawing ? query.drawing->pattern.world.rule : query.rule;
    return run_search(flags, rule, false, [&](const SearchOptions& options) {
        return search::oscillator(query, options);
    });
}

ExitStatus life_search_ship(const SearchFlags& flags) {
    if (flags.width.has_value() == flags.box.has_value())
        throw UsageError(tr("give either --width W or --box WxH"));
    const auto [width, height] = box_to_search(flags);
    const search::ShipQuery query{.speed = flags.speed.value(),
                                  .width = search_number("--width", flags.width, 1).value_or(width),
                                  .height = height,
                                  .diagonal = flags.diagonal,
                                  .symmetry = flags.symmetry.value_or("none"),
                                  .rule = rule_to_search(flags).value_or(Rule()),
                                  .fewest = flags.fewest};
    return run_search(flags, query.rule, false,
                      [&](const SearchOptions& options) { return search::ship(query, options); });
}

} // namespace damier::cli
