#include "commands/json.hpp"
#include "commands/life/commands.hpp"
#include "commands/outputs.hpp"
#include "core/platform/atomic_file.hpp"
#include "core/platform/disk.hpp"
#include "core/platform/interrupt.hpp"
#include "core/platform/name_lock.hpp"
#include "core/random.hpp"
#include "core/unicode.hpp"
#include "life/census/counting.hpp"
#include "life/census/soups.hpp"
#include "life/model/world.hpp"
#include "life/picture/gallery.hpp"
#include "plain/progress_bar.hpp"

#include <damier/objects.hpp>

#include <iostream>

namespace damier::cli {
namespace {

using life::census::ranked;

/// apgsearch 4 and 5 make the same soups from a root that starts with `l_`. Letters keep the root's
/// end apart from a soup's index.
std::string fresh_root() {
    const RandomSequence random((fresh_seed() << 32) ^ fresh_seed());
    std::string root = "l_";
    for (std::uint64_t i = 0; i < 12; ++i) root += static_cast<char>('a' + random.below(26, i));
    return root;
}

/// The checkpoint's census if there is one, and otherwise a new one. An empty file, as mktemp
/// makes, is none.
Census starting_census(const CensusFlags& flags) {
    const bool resumes = flags.checkpoint && disk().status(*flags.checkpoint).size > 0;
    const Census saved = resumes ? load_census(*flags.checkpoint) : Census{.root = fresh_root()};
    Census census = saved;
    const auto apply = [&](const char* flag, const std::optional<std::string>& value, auto set) {
        if (!value) return;
        parse_flag(flag, *value, [&](const std::string& text) {
            set(text);
            life::census::check_census(census);
        });
        if (resumes && census != saved)
            throw UsageError(
                tr("{} differs from the census in {}; leave it out, or name another checkpoint",
                   flag, printable(*flags.checkpoint)));
    };
    apply("--root", flags.root, [&](const std::string& text) { census.root = text; });
    apply("--rule", flags.world.rule, [&](const std::string& text) {
        const auto [rule, topology] = life::parse_rule_and_grid(text, {&disk()});
        if (topology.value_or(Topology()) != Topology())
            throw Error(tr("a census runs on the plane, so its rule has no grid"));
        census.rule = rule;
    });
    apply("--symmetry", flags.world.symmetry,
          [&](const std::string& text) { census.symmetry = life::SoupSymmetry(text).name(); });
    return census;
}

void check_census_outputs(const CensusFlags& flags) {
    std::vector<std::string> paths;
    for (const auto& path : {flags.output, flags.picture, flags.checkpoint}) {
        if (!path || path == "-") continue;
        check_writable(*path);
        paths.push_back(std::filesystem::weakly_canonical(std::filesystem::absolute(*path)));
        if (std::ranges::count(paths, paths.back()) > 1)
            throw UsageError(tr("{} is named for two outputs", printable(*path)));
    }
    if (flags.checkpoint == "-") throw UsageError(tr("--checkpoint needs a file"));
    if (flags.picture && parse_flag("--picture", *flags.picture, life::picture_format_for) ==
                             life::PictureFormat::gif)
        throw UsageError(tr("--picture is a .png or an .svg"));
}

std::string titled(const std::string& code) {
    const std::string name = common_name(code);
    return name.empty() ? code : fmt::format("{} ({})", name, code);
}

/// Whatever does not settle into plain objects, and the first of a kind that took many soups to
/// find. New still lifes and period-2 oscillators keep coming, so they must also be large.
bool is_rare(const Census& census, const std::string& code, std::uint64_t soup) {
    constexpr std::uint64_t many_soups = 1000;
    constexpr std::size_t long_code = 24;
    if (!code.starts_with('x')) return true;
    const bool is_ordinary = code.starts_with("xs") || code.starts_with("xp2_");
    return soup >= many_soups && census.objects.at(code).samples.front() == soup &&
           (!is_ordinary || code.size() >= long_code);
}

std::string census_as_json(const Census& census, double seconds) {
    Json json{{"root", census.root},         {"rule", census.rule.to_string()},
              {"symmetry", census.symmetry}, {"soups", json_integer(census.soups)},
              {"objects", Json::object()},   {"samples", Json::object()},
              {"seconds", seconds}};
    for (const auto* object : ranked(census)) {
        json["objects"][object->first] = json_integer(object->second.count);
        json["samples"][object->first] = object->second.samples;
    }
    return json.dump() + '\n';
}

std::string census_as_table(const Census& census, double soups_a_second) {
    const std::array headings{tr("Count"), tr("Sample soup"), tr("Object")};
    std::vector rows{headings};
    BigInt total;
    for (const auto* object : ranked(census)) {
        const auto& [code, entry] = *object;
        total += entry.count;
        rows.push_back({with_commas(entry.count),
                        census.root + std::to_string(entry.samples.front()), titled(code)});
    }
    std::array<std::size_t, 2> widths{};
    for (const auto& row : rows) {
        for (std::size_t i = 0; i < widths.size(); ++i)
            widths[i] = std::max(widths[i], characters_in(row[i]));
    }
    std::string text;
    for (const auto& [count, seed, object] : rows)
        text += fmt::format("{:>{}}  {:<{}}  {}\n", count, widths[0], seed, widths[1], object);
    text += tr_n("\n{} soup of {} in {}, from the root {}. Objects: {}. Soups a second: {}.\n",
                 "\n{} soups of {} in {}, from the root {}. Objects: {}. Soups a second: {}.\n",
                 census.soups, census.rule.to_string(), census.symmetry, census.root,
                 with_commas(total), with_commas(std::llround(soups_a_second)));
    std::string laws = census.rule == Rule() ? "" : " --rule " + census.rule.to_string();
    if (census.symmetry != "C1") laws += " --symmetry " + census.symmetry;
    return text + tr("To watch a sample: damier life play --soup SEED{}\n", laws);
}

/// The most common come first, and the rarest are kept if there are too many.
void draw_census(const Census& census, const std::string& path) {
    constexpr std::ptrdiff_t most_pictured = 400;
    constexpr std::size_t longest_caption = 22;
    auto objects = ranked(census);
    std::erase_if(objects, [](const auto* object) { return !object->first.starts_with('x'); });
    if (std::ssize(objects) > most_pictured)
        objects.erase(objects.begin() + (most_pictured / 2), objects.end() - (most_pictured / 2));
    life::Gallery gallery(census.rule);
    for (const auto* object : objects) {
        const auto& [code, entry] = *object;
        std::string name = common_name(code);
        if (name.empty())
            name = code.size() > longest_caption
                       ? fmt::format("{}…", code.substr(0, longest_caption - 1))
                       : code;
        gallery.add(parse_pattern(code, {.rule = census.rule}), {name, with_commas(entry.count)});
    }
    Pattern pattern = gallery.pattern();
    pattern.description.name = census.root;
    life::render(
        pattern,
        {.format = life::picture_format_for(path), .cell = 8, .captions = gallery.captions()},
        disk(), path);
}

} // namespace

ExitStatus life_census(const CensusFlags& flags) {
    const bool on_cluster = flags.world.engine == cluster_engine;
    if (flags.world.engine && !on_cluster && flags.world.engine != "auto")
        throw UsageError(tr("a census takes --engine auto or cluster"));
    if (on_cluster) flags.process.need_cluster();
    const bool writes_files = !on_cluster || flags.process.is_first_rank;
    const auto soups =
        parse_optional<std::uint64_t>("--soups", flags.soups, 0, std::int64_t{1} << 60).value();
    const GameOptions limits =
        resolve_options({.threads = flags.world.threads, .memory = flags.world.memory});
    if (writes_files) check_census_outputs(flags);
    std::optional<NameLock> lock;
    if (flags.checkpoint && writes_files) lock.emplace(*flags.checkpoint);
    Census census = starting_census(flags);
    const std::uint64_t resumed_at = census.soups;

    const InterruptCatcher catcher;
    Outputs outputs;
    const auto save_checkpoint = [&] {
        if (flags.checkpoint && writes_files) save_census(census, *flags.checkpoint);
    };
    const Stopwatch stopwatch;
    outputs.attempt([&] {
        constexpr double seconds_between_checkpoints = 60;
        plain::ProgressBar bar;
        const auto monitor = [&, show = bar.monitor(),
                              since_saved = Stopwatch()](double done) mutable {
            if (since_saved.seconds() > seconds_between_checkpoints) {
                outputs.attempt(save_checkpoint);
                since_saved = {};
            }
            return show(done);
        };
        const auto announce = [&](const std::string& code, std::uint64_t soup) {
            if (is_rare(census, code, soup))
                bar.say(tr("Found {} in {}{}", titled(code), census.root, soup));
        };
        const CensusOptions options{limits.threads, limits.memory, monitor, announce};
        on_cluster ? flags.process.census_on_cluster(census, soups, options)
                   : take_census(census, soups, options);
    });
    const double seconds = stopwatch.seconds();

    outputs.attempt(save_checkpoint);
    if (flags.output == "-") {
        std::cout << haul_of(census);
    } else if (flags.output && writes_files) {
        outputs.attempt([&] { write_file(*flags.output, haul_of(census)); });
    }
    if (flags.picture && writes_files)
        outputs.attempt([&] { draw_census(census, *flags.picture); });
    (flags.output == "-" ? std::cerr : std::cout)
        << (flags.json ? census_as_json(census, seconds)
                       : census_as_table(census,
                                         static_cast<double>(census.soups - resumed_at) / seconds));
    if (outputs.any_failed()) return failed;
    if (census.soups >= soups) return was_interrupted() && !on_cluster ? interrupted : done;
    std::cerr << tr_n("interrupted after {} soup\n", "interrupted after {} soups\n", census.soups);
    return interrupted;
}

} // namespace damier::cli
