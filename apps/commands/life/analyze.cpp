#include "commands/json.hpp"
#include "commands/life/commands.hpp"
#include "commands/life/sources.hpp"
#include "core/platform/interrupt.hpp"
#include "core/text.hpp"
#include "plain/progress_bar.hpp"

#include <damier/analysis.hpp>

#include <iostream>

namespace damier::cli {
namespace {

Json statistics_as_json(const CycleStatistics& cycle) {
    Json json{
        {"heat", cycle.heat},
        {"volatility", cycle.volatility},
        {"strict_volatility", cycle.strict_volatility},
        {"mod", cycle.mod},
        {"min_population", cycle.min_population},
        {"max_population", cycle.max_population},
        {"box", {{"width", json_integer(cycle.width)}, {"height", json_integer(cycle.height)}}}};
    if (!cycle.min_rule.empty())
        json.update({{"min_rule", cycle.min_rule}, {"max_rule", cycle.max_rule}});
    if (!cycle.min_totalistic_rule.empty()) {
        json.update({{"min_totalistic_rule", cycle.min_totalistic_rule},
                     {"max_totalistic_rule", cycle.max_totalistic_rule}});
    }
    return json;
}

Json finding_as_json(const Analysis& analysis) {
    using Kind = Analysis::Kind;
    Json json{{"kind", to_string(analysis.kind)}};
    if (analysis.kind != Kind::unknown) json["delay"] = json_integer(analysis.delay);
    if (!analysis.exact) json["searched"] = json_integer(analysis.searched);
    if (analysis.period > 0) json["period"] = json_integer(analysis.period);
    if (analysis.kind == Kind::spaceship) {
        json["dx"] = json_integer(analysis.dx);
        json["dy"] = json_integer(analysis.dy);
        json["speed"] = speed_of(analysis);
    }
    if (analysis.kind == Kind::grows) json["growth"] = json_integer(analysis.growth);
    json["population"] = json_integer(analysis.population);
    if (!analysis.apgcode.empty()) json["apgcode"] = analysis.apgcode;
    json["exact"] = analysis.exact;
    if (!analysis.exact) json["limit"] = to_string(analysis.limit);
    if (analysis.meeting) json["meeting"] = json_integer(*analysis.meeting);
    if (analysis.statistics) json.update(statistics_as_json(*analysis.statistics));
    if (const auto& emitter = analysis.emitter) {
        json["emitter"] = {{"kind", to_string(emitter->kind)},
                           {"period", emitter->period},
                           {"dx", emitter->dx},
                           {"dy", emitter->dy},
                           {"output", emitter->output}};
        if (emitter->kind != Emitter::Kind::gun) json["emitter"]["speed"] = speed_of(analysis);
    }
    if (analysis.lifespan) json["lifespan"] = json_integer(*analysis.lifespan);
    if (analysis.objects) json["objects"] = *analysis.objects;
    return json;
}

/// The sentence, and then each line of detail after `line_start`.
std::string finding_as_text(const Analysis& analysis, std::string_view line_start) {
    std::string details = describe_details(analysis);
    if (analysis.limit == Analysis::Limit::cells)
        details = tr("To look further, raise --max-cells.");
    if (details.empty()) return describe(analysis);
    return describe(analysis) + replace_all('\n' + details, "\n", line_start);
}

ExitStatus analyze_one(const AnalyzeFlags& flags, AnalysisOptions options) {
    WorldFlags world = flags.world;
    if (!flags.sources.empty()) world.source = flags.sources.front();
    const Start start = resolve(world);
    options.game = start.options;
    const InterruptCatcher catcher;
    const Analysis analysis = [&] {
        plain::ProgressBar bar;
        options.monitor = bar.monitor();
        return analyze(start.pattern, options);
    }();

    if (flags.json) {
        Json json = finding_as_json(analysis);
        if (start.seed) json["seed"] = json_integer(*start.seed);
        std::cout << json.dump() << '\n';
    } else {
        report_seed(start, world);
        std::cout << finding_as_text(analysis, "\n") << '\n';
    }
    if (was_interrupted()) {
        std::cerr << tr("interrupted, so the finding may be incomplete\n");
        return interrupted;
    }
    if (analysis.limit != Analysis::Limit::memory) return done;
    std::cerr << tr("the search ran out of memory; see --memory\n");
    return failed;
}

} // namespace

ExitStatus life_analyze(const AnalyzeFlags& flags) {
    AnalysisOptions options;
    if (flags.max_generations) {
        const BigInt most = parse_flag("--max-gens", *flags.max_generations, parse_count);
        options.max_generations = *std::min(most, BigInt(1) << 59).to_int64();
    }
    if (flags.max_cells) {
        const BigInt most = parse_flag("--max-cells", *flags.max_cells, parse_count);
        options.max_cells = *std::min(most, BigInt(1) << 59).to_int64();
    }
    if (flags.sources.size() <= 1) return analyze_one(flags, options);

    options.monitor = [](double) { return !was_interrupted(); };
    return for_each_source(flags.sources, flags.world, flags.json, [&](const Start& start) {
        AnalysisOptions own = options;
        own.game = start.options;
        const Analysis analysis = analyze(start.pattern, own);
        SourceReport report{finding_as_json(analysis), finding_as_text(analysis, "\n  ")};
        if (analysis.limit == Analysis::Limit::memory)
            report.failure = tr("the search ran out of memory; see --memory\n");
        return report;
    });
}

} // namespace damier::cli
