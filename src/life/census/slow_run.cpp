#include "life/census/slow_run.hpp"

#include "life/analysis/ash.hpp"
#include "life/census/growth.hpp"
#include "life/objects/clusters.hpp"

#include <cmath>

namespace damier::life::census {
namespace {

/// Over twice the longest life that any 16x16 soup is known to have under Conway's rule.
constexpr std::int64_t longest_run = 1 << 17;
/// The limit on the population summed over the generations: 4,000 cells for the longest run.
constexpr std::int64_t most_work = 4096 * longest_run;
constexpr std::int64_t sampling_interval = 128;
/// Following a list of cells takes this many times as long as an engine's stepping, or less.
constexpr std::int64_t cost_of_watching = 64;

/// Advances `game` until its objects are past meeting. Returns nothing if it is not made of
/// objects, as far as watching it for `horizon` generations can tell.
std::optional<Separation> final_objects(const Runner& runner, Game game, std::int64_t horizon,
                                        Catalogue& catalogue) {
    // Each wait is at least twice the last, so that a long stream of ships passes in a few.
    for (double wait = 0;;) {
        const std::int64_t time = runner.time_of(game);
        const auto cells = list_cells(game.pattern());
        if (!cells) return std::nullopt;
        auto objects = separate_cells(*cells, time, horizon, Meetings::followed, catalogue);
        if (!objects || !objects->meeting) return objects;
        wait = std::max(2 * wait, std::ceil(objects->meeting->last) + 1);
        if (wait > static_cast<double>(runner.options().max_generations - time))
            return std::nullopt;
        runner.advance(game, static_cast<std::int64_t>(wait));
    }
}

ObjectCounts with_notable_features(const Runner& runner, const Separation& ash,
                                   const Catalogue& catalogue) {
    ObjectCounts counts = counts_of(ash.objects).value();
    if (runner.origin().world.rule != Rule()) return counts;
    const std::int64_t population = std::ssize(cells_of(ash.objects, ash.time));
    if (population >= smallest_notable_ash)
        counts["megasized_" + std::to_string(population / 100) + 'h'] = 1;
    if (population > 0 && ash.time < shortest_notable_life) return counts;
    const std::int64_t lifespan = lifespan_of(runner, ash, 0, catalogue);
    if (lifespan >= shortest_notable_life)
        counts["methuselah_" + std::to_string(lifespan / 1000) + 'k'] = 1;
    if (population == 0 && lifespan >= earliest_notable_death)
        counts["messless_" + std::to_string(lifespan / 100) + 'h'] = 1;
    return counts;
}

bool grows_steadily(std::span<const std::int64_t> populations) {
    const auto tail = linear_tail(populations, 4);
    return tail && tail->start <= populations.size() / 2 &&
           populations[tail->start + tail->period] > populations[tail->start];
}

/// The guns and puffers, and the objects that are clear of them by now.
std::optional<ObjectCounts> count_with_growth(const Runner& runner, const Game& game,
                                              Catalogue& catalogue) {
    // The most symmetric soup has eight images of each emitter.
    constexpr int most_emitters = 16;
    constexpr std::int64_t shortest_watch = 64;
    const CellList cells = list_cells(game.pattern()).value();
    // A fast rake has too many cells by now to be watched for as long as a slow gun is.
    const auto affordable =
        static_cast<std::int64_t>(catalogue.most_cell_steps() * 3 / 4 / (cells.size() + 1));
    const std::int64_t watched =
        std::min(runner.time_of(game) / 16, std::max(shortest_watch, affordable));
    auto clusters = clusters_after(cells, 0, watched, catalogue);
    if (!clusters) return std::nullopt;
    ObjectCounts counts;
    int emitters = 0;
    for (const CellList& cluster : *clusters) {
        if (const auto objects = objects_of_cluster(cluster, 0, watched, catalogue)) {
            for (const PlacedOrbit& object : *objects) ++counts[object.orbit->apgcode];
            continue;
        }
        if (++emitters > most_emitters) return std::nullopt;
        const auto code = linear_growth_code(runner, pattern_of(cluster, game.world()));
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
    Game game = runner.game_at(0);
    const auto population = [&] { return game.population().to_int64().value(); };
    std::vector populations{population()};
    std::int64_t work = 0;
    std::int64_t next_look = 1024;
    std::int64_t next_blind_look = next_look;
    std::int64_t next_look_for_growth = 8192;
    for (std::int64_t time = sampling_interval; time <= longest_run; time += sampling_interval) {
        runner.advance_to(game, time);
        populations.push_back(population());
        work += populations.back() * sampling_interval;
        if (work > most_work || populations.back() > most_soup_cells) break;
        if (time < next_look && time < longest_run) continue;
        next_look = time + (time / 4);
        if (grows_steadily(populations)) {
            if (time < next_look_for_growth) continue;
            next_look_for_growth = 2 * time;
            if (auto counts = count_with_growth(runner, game, catalogue)) return *counts;
        } else if (linear_tail(std::span(populations).last(populations.size() / 5), 3) ||
                   time >= next_blind_look || time == longest_run) {
            // The samples may take far longer to repeat than the objects do.
            next_blind_look = 2 * time;
            if (const auto ash = final_objects(runner, runner.start(game.pattern()),
                                               time / cost_of_watching, catalogue))
                return with_notable_features(runner, *ash, catalogue);
        }
    }
    return {{irregular_growth_code(populations), 1}};
}

} // namespace damier::life::census
