#include "commands/json.hpp"
#include "commands/life/commands.hpp"
#include "core/platform/interrupt.hpp"
#include "core/text.hpp"
#include "plain/progress_bar.hpp"

#include <damier/analysis.hpp>

#include <iostream>

namespace damier::cli {
namespace {

Json finding_as_json(const Analysis& analysis) {
    using Kind = Analysis::Kind;
    Json json{{"kind", to_string(analysis.kind)}};
    if (analysis.kind == Kind::unknown) {
        json["searched"] = json_integer(analysis.searched);
    } else {
        json["delay"] = json_integer(analysis.delay);
    }
    if (analysis.period > 0) json["period"] = json_integer(analysis.period);
    if (analysis.kind == Kind::spaceship) {
        json["dx"] = json_integer(analysis.dx);
        json["dy"] = json_integer(analysis.dy);
        json["speed"] = speed_of(analysis);
    }
    if (analysis.kind == Kind::grows) json["growth"] = json_integer(analysis.growth);
    json["population"] = json_integer(analysis.population);
    if (!analysis.apgcode.empty()) json["apgcode"] = analysis.apgcode;
    if (analysis.kind != Kind::unknown) json["exact"] = analysis.exact;
    return json;
}

} // namespace

ExitStatus life_analyze(const AnalyzeFlags& flags) {
    AnalysisOptions options;
    if (flags.max_generations) {
        const BigInt most = parse_flag("--max-gens", *flags.max_generations, parse_count);
        options.max_generations = *std::min(most, BigInt(1) << 59).to_int64();
    }
    const Start start = resolve(flags.world);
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
        report_seed(start, flags.world);
        std::cout << describe(analysis) << '\n';
    }
    if (analysis.kind != Analysis::Kind::unknown) return done;
    if (was_interrupted()) return interrupted;
    if (analysis.searched == options.max_generations) return done;
    std::cerr << tr("the search ran out of memory; see --memory\n");
    return failed;
}

} // namespace damier::cli
