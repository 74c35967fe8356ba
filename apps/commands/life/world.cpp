#include "commands/life/world.hpp"

#include "commands/usage.hpp"
#include "core/geometry.hpp"
#include "core/platform/disk.hpp"
#include "core/random.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"
#include "life/engines/engines.hpp"
#include "life/formats/detection.hpp"
#include "life/formats/load.hpp"
#include "life/model/access.hpp"
#include "life/model/tree_transforms.hpp"
#include "life/model/world.hpp"

#include <damier/census.hpp>

#include <iostream>

namespace damier::cli {
namespace {

using Kind = Topology::Kind;

Size parse_world_size(std::string_view text) { return parse_size(text, std::int64_t{1} << 40); }

Kind parse_edges(std::string_view text) {
    if (text == "wrap") return Kind::torus;
    if (text == "dead") return Kind::dead_border;
    if (text == "none") return Kind::plane;
    throw Error(tr("{} is not wrap, dead or none", quote(text)));
}

EngineKind parse_engine(std::string_view text) {
    const auto entry = std::ranges::find(life::engines(), text, &life::EngineEntry::name);
    if (entry != life::engines().end()) return entry->kind;
    if (text == cluster_engine)
        throw Error(tr("the cluster engine is for life run and life census alone"));
    throw Error(tr("{} is not {}", quote(text), list_of_choices(engine_names())));
}

double parse_density(std::string_view text) { return parse_amount(text, 1); }

Size size_of(const Topology& topology) { return {topology.width(), topology.height()}; }

/// What the flags change in a source's own world.
class Overrides {
public:
    explicit Overrides(const WorldFlags& flags) : ageing_(flags.ageing) {
        life::RuleSearch search{&disk(), flags.rule_folders};
        if (flags.source && disk().status(*flags.source).is_file)
            search = search.beside(*flags.source);
        if (flags.rule) {
            auto parsed = parse_flag("--rule", *flags.rule, [&](std::string_view text) {
                return life::parse_rule_and_grid(text, search);
            });
            rule_ = std::move(parsed.rule);
            topology_ = parsed.topology;
        }
        if (flags.edges) edges_ = parse_flag("--edges", *flags.edges, parse_edges);
        if (flags.size) size_ = parse_flag("--size", *flags.size, parse_world_size);

        if (size_ && edges_ == Kind::plane) throw UsageError(tr("--size contradicts --edges none"));
        if (topology_ && edges_ && topology_->kind() != edges_)
            throw UsageError(tr("--edges contradicts the grid in --rule"));
        if (topology_ && size_ && size_of(*topology_) != size_)
            throw UsageError(tr("--size contradicts the grid in --rule"));
        if (rule_ && ageing_) {
            parse_flag("--ageing", "",
                       [&](auto&) { life::check_world({.rule = *rule_, .ageing = true}, {}); });
        }
    }

    [[nodiscard]] const std::optional<Rule>& rule() const { return rule_; }

    /// The size that the flags give the world, where they give it one.
    [[nodiscard]] Size size_or(Size fallback) const {
        const Size given = topology_ ? size_of(*topology_) : size_.value_or(Size{});
        return {given.width > 0 ? given.width : fallback.width,
                given.height > 0 ? given.height : fallback.height};
    }

    /// `drawn` is the size that --edges gives a world which has none.
    void apply(World& world, Size drawn = {}) const {
        if (rule_) world.rule = *rule_;
        world.ageing |= ageing_;
        world.topology = topology_ ? *topology_ : reshape(world.topology, drawn);
    }

private:
    [[nodiscard]] Topology reshape(const Topology& own, Size drawn) const {
        const Size size = size_.value_or(edges_ && own == Topology() ? drawn : size_of(own));
        if (!edges_ && size == size_of(own)) return own;
        const Kind kind = edges_.value_or(own.kind() == Kind::plane ? Kind::torus : own.kind());
        if (kind == Kind::plane) return {};
        if (size == Size{}) throw UsageError(tr("bounded edges need a size: add --size WxH"));
        if (kind == Kind::dead_border) return Topology::dead_border(size.width, size.height);
        const bool shifted =
            own.kind() == Kind::torus && own != Topology::torus(own.width(), own.height());
        if (kind == Kind::torus && (edges_ || !shifted))
            return Topology::torus(size.width, size.height);
        throw UsageError(
            tr("--size cannot resize the grid {}; give the new one in --rule", own.to_string()));
    }

    std::optional<Rule> rule_;
    std::optional<Topology> topology_;
    std::optional<Kind> edges_;
    std::optional<Size> size_;
    bool ageing_;
};

} // namespace

GameOptions resolve_options(const WorldFlags& flags) {
    GameOptions options;
    if (flags.engine) options.engine = parse_flag("--engine", *flags.engine, parse_engine);
    options.threads = parse_threads(flags.threads);
    options.memory =
        parse_optional<std::uint64_t>("--memory", flags.memory, 1, std::int64_t{1} << 40)
            .value_or(0)
        << 20;
    return options;
}

std::vector<std::string> engine_names() {
    std::vector<std::string> names;
    for (const life::EngineEntry& engine : life::engines()) names.emplace_back(engine.name);
    names.emplace_back(cluster_engine);
    return names;
}

Start resolve(const WorldFlags& flags, std::optional<Size> fallback,
              const WarningHandler& on_warning, const life::Clip& clip) {
    if (flags.source && flags.random) throw UsageError(tr("give a SOURCE or --random, not both"));
    if (flags.soup && (flags.source || flags.random))
        throw UsageError(tr("--soup goes in place of a SOURCE or --random"));
    if (flags.symmetry && !flags.soup) throw UsageError(tr("--symmetry goes with --soup"));
    if (!flags.random && (flags.source || flags.soup || !fallback) && (flags.density || flags.seed))
        throw UsageError(tr("--density and --seed go with --random"));
    if (flags.from && !flags.source) throw UsageError(tr("--from goes with a SOURCE"));
    if (flags.from) parse_flag("--from", *flags.from, life::formats_named);
    const Overrides overrides(flags);
    const GameOptions options = resolve_options(flags);

    if (flags.source) {
        const ReadOptions reading{
            .rule = overrides.rule(),
            .memory = options.memory,
            .on_warning = on_warning,
            .rule_folders = {flags.rule_folders.begin(), flags.rule_folders.end()},
            .format = flags.from.value_or(""),
            .lossy = flags.lossy};
        Start start{{}, options, std::nullopt};
        const life::Placement placement{
            [&](World& world, Size drawn) { overrides.apply(world, drawn); }, clip,
            [&](const life::FileFormat& format) { start.format = &format; }};
        start.pattern = life::open_source(*flags.source, reading, placement);
        return start;
    }
    if (flags.soup) {
        Pattern soup = parse_flag(
            "--symmetry", flags.symmetry.value_or("C1"),
            [&](const std::string& symmetry) { return make_soup(*flags.soup, symmetry); });
        soup.description.name = printable(*flags.soup);
        overrides.apply(soup.world);
        if (const Topology& topology = soup.world.topology; topology != Topology()) {
            const Rect box = to_rect(soup.bounds().value()).value();
            if (box.width > topology.area().width || box.height > topology.area().height)
                throw UsageError(tr("the soup is larger than the world {}", topology.to_string()));
            const Rect centred = Rect::centred(box.width, box.height);
            life::Access::set_tree(soup, life::translated(*life::Access::tree(soup),
                                                          centred.x - box.x, centred.y - box.y));
        }
        return {std::move(soup), options, std::nullopt};
    }
    if (!flags.random && !fallback)
        throw UsageError(tr("name a SOURCE, such as a file or glider, or give --random WxH"));

    const auto [width, height] = flags.random
                                     ? parse_flag("--random", *flags.random, parse_world_size)
                                     : overrides.size_or(*fallback);
    const double density =
        flags.density ? parse_flag("--density", *flags.density, parse_density) : 0.5;
    const std::uint64_t seed =
        flags.seed ? parse_flag("--seed", *flags.seed, parse_seed) : fresh_seed();
    Pattern pattern = Pattern::random(width, height, density, seed);
    overrides.apply(pattern.world);
    if (const Rect world = pattern.world.topology.area();
        width > world.width || height > world.height) {
        throw UsageError(
            tr("--random is larger than the world {}", pattern.world.topology.to_string()));
    }
    return {std::move(pattern), options, seed};
}

void check_spares_source(const WorldFlags& flags, std::string_view flag,
                         const std::string& output) {
    if (!flags.source || output == "-") return;
    std::error_code absent;
    const std::string source = *flags.source == "-" ? "/dev/stdin" : *flags.source;
    if (disk().status(output).is_file && std::filesystem::equivalent(source, output, absent))
        throw UsageError(
            tr("{} would replace the SOURCE {}; name another file", flag, printable(output)));
}

std::string describe_bounds(const Bounds& box) {
    return tr("{}x{} from ({}, {})", box.width.to_string(), box.height.to_string(),
              box.x.to_string(), box.y.to_string());
}

void report_seed(const Start& start, const WorldFlags& flags) {
    if (start.seed && !flags.seed) std::cerr << tr("seed {}\n", *start.seed);
}

} // namespace damier::cli
