#include "life/analysis/runner.hpp"

#include "core/platform/machine.hpp"
#include "life/model/access.hpp"

namespace damier::life {

Runner::Runner(const Pattern& pattern, const AnalysisOptions& options)
    : options_(options), memory_(memory_limit(options.game.memory)) {
    const Game game = start(pattern);
    checkpoints_.emplace(0, game.pattern());
    reach(0, game.population());
}

std::int64_t Runner::time_of(const Game& game) const {
    return (game.generation() - origin().generation).to_int64().value();
}

Game Runner::start_stepping(const Pattern& pattern) const {
    // HashLife gains nothing on single steps, so `auto` would only waste time in trying it. It is
    // still needed for what is too large for any other engine.
    const auto box = pattern.bounds();
    const bool is_small = pattern.population() <= most_listed_cells && box && to_rect(*box) &&
                          std::max(box->width, box->height) < coordinate_limit / 4;
    GameOptions options = options_.game;
    if (options.engine == EngineKind::automatic && pattern.world.topology == Topology() && is_small)
        options.engine = EngineKind::sparse;
    return Game(pattern, options);
}

Pattern Runner::state_of(const CellList& cells, std::int64_t time) const {
    Pattern pattern = pattern_of(cells, origin().world);
    pattern.generation = origin().generation + time;
    return pattern;
}

Game Runner::game_at(std::int64_t time) const {
    Game game = start(std::prev(checkpoints_.upper_bound(time))->second);
    advance_to(game, time);
    return game;
}

void Runner::remember(const Pattern& state) {
    const std::uint64_t bytes = Access::tree(state)->bytes();
    if (checkpoint_bytes_ + bytes > std::min<std::uint64_t>(memory_ / 16, 16 << 20)) return;
    checkpoint_bytes_ += bytes;
    checkpoints_.emplace((state.generation - origin().generation).to_int64().value(), state);
}

std::optional<CellList> Runner::cells_in(const Game& game) const {
    // Separating keeps several copies of each cell, and labels for them.
    constexpr std::uint64_t bytes_for_a_cell = 24 * sizeof(Site);
    if (game.population() > memory_ / bytes_for_a_cell) return std::nullopt;
    return list_cells(game.pattern());
}

bool Runner::may_go_on() const {
    return !options_.monitor ||
           options_.monitor(
               static_cast<double>(unknown_.searched) /
               static_cast<double>(std::max<std::int64_t>(1, options_.max_generations)));
}

void Runner::check_stop() const {
    if (!may_go_on()) throw SearchStopped();
}

void Runner::advance(Game& game, std::int64_t generations) const {
    // An engine does not ask the monitor during a step that is over at once.
    check_stop();
    if (!game.update(generations, [this](double) { return may_go_on(); })) throw SearchStopped();
}

void Runner::reach(std::int64_t time, BigInt population) {
    unknown_.searched = time;
    unknown_.population = std::move(population);
}

} // namespace damier::life
