#include "life/census/slow_run.hpp"

#include "life/analysis/lifespan.hpp"
#include "life/analysis/trend.hpp"
#include "life/census/growth.hpp"
#include "life/objects/clusters.hpp"

namespace damier::life::census {
namespace {

/// Over twice the longest life that any 16x16 soup is known to have under Conway's rule.
constexpr std::int64_t longest_run = 1 << 17;
/// The population summed over the generations. It allows 4,000 cells for the whole of that run.
constexpr std::int64_t most_work = 4096 * longest_run;
constexpr std::int64_t sampling_interval = 128;
/// Following a list of cells takes this many times as long as an engine's stepping, or less.
constexpr std::int64_t cost_of_watching = 64;

ObjectCounts with_notable_features(const Runner& runner, const Ash& ash) {
    ObjectCounts counts = ash.separation.counts();
    if (runner.origin().world.rule != Rule()) return counts;
    const std::int64_t population = std::ssize(ash.separation.cells_at(0));
    if (population >= smallest_notable_ash)
        counts["megasized_" + std::to_string(population / 100) + 'h'] = 1;
    if (population > 0 && ash.reached < shortest_notable_life) return counts;
    const std::int64_t lifespan = lifespan_of(runner, ash, 0);
    if (lifespan >= shortest_notable_life)
        counts["methuselah_" + std::to_string(lifespan / 1000) + 'k'] = 1;
    if (population == 0 && lifespan >= earliest_notable_death)
        counts["messless_" + std::to_string(lifespan / 100) + 'h'] = 1;
    return counts;
}

bool grows_steadily(std::span<const BigInt> populations) {
    const auto tail = linear_tail(populations, 4);
    return tail && tail->start <= populations.size() / 2 &&
           populations[tail->start + tail->period] > populations[tail->start];
}

/// The guns and puffers, and the objects that are clear of them by now.
std::optional<ObjectCounts> count_with_growth(const Runner& runner, const Game& game,
                                              Catalogue& catalogue) {
    // Eight are the images of one in the most symmetric soup.
    constexpr int most_emitters = 16;
    const std::int64_t watched = runner.time_of(game) / 16;
    auto clusters = clusters_after(list_cells(game.pattern()).value(), watched, catalogue);
    if (!clusters) return std::nullopt;
    ObjectCounts counts;
    int emitters = 0;
    for (const CellList& cluster : *clusters) {
        if (const auto placed = catalogue.find(cluster, 0, longest_period_after(watched))) {
            for (const PlacedOrbit& object : placed->orbit->objects)
                ++counts[object.orbit->apgcode];
            continue;
        }
        if (++emitters > most_emitters) return std::nullopt;
        const auto code = linear_growth_code(runner, pattern_of(cluster, catalogue.rule()));
        if (!code) return std::nullopt;
        ++counts[*code];
    }
    return emitters > 0 ? std::optional(counts) : std::nullopt;
}

} // namespace

ObjectCounts run_slowly(const Pattern& soup, Catalogue& catalogue, const GameOptions& options,
                        const Monitor& monitor) {
    // Ships that are yet to meet are waited for much longer, which costs HashLife little.
    const AnalysisOptions limits{
        .max_generations = 64 * longest_run, .game = options, .monitor = monitor};
    const Runner runner(soup, limits);
    Game game = runner.start();
    std::vector<BigInt> populations{game.population()};
    BigInt work;
    std::int64_t next_look = 1024;
    std::int64_t next_look_for_growth = 8192;
    for (std::int64_t time = sampling_interval; time <= longest_run; time += sampling_interval) {
        runner.advance_to(game, time);
        populations.push_back(game.population());
        work += populations.back() * sampling_interval;
        if (work > most_work || populations.back() > most_soup_cells) break;
        if (time < next_look && time < longest_run) continue;
        next_look = time + (time / 4);
        if (grows_steadily(populations)) {
            if (time < next_look_for_growth) continue;
            next_look_for_growth = 2 * time;
            if (auto counts = count_with_growth(runner, game, catalogue)) return *counts;
        } else if (linear_tail(std::span(populations).last(populations.size() / 5), 3) ||
                   time == longest_run) {
            Game trial = runner.start(game.pattern());
            if (const auto ash = final_objects(runner, trial, time / cost_of_watching, catalogue))
                return with_notable_features(runner, *ash);
        }
    }
    return {{irregular_growth_code(populations), 1}};
}

} // namespace damier::life::census
