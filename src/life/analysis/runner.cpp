#include "life/analysis/runner.hpp"

namespace damier::life {

Runner::Runner(const Pattern& pattern, const AnalysisOptions& options) : options_(options) {
    Game game = start(pattern);
    origin_ = game.pattern();
    reach(0, game.population());
}

std::int64_t Runner::time_of(const Game& game) const {
    return (game.generation() - origin_.generation).to_int64().value();
}

bool Runner::may_go_on() const {
    return !options_.monitor ||
           options_.monitor(static_cast<double>(unknown_.searched) /
                            static_cast<double>(std::max<std::int64_t>(1, limit())));
}

void Runner::check_stop() const {
    if (!may_go_on()) throw SearchStopped();
}

void Runner::advance(Game& game, std::int64_t generations) const {
    // An engine does not ask during a step that is over at once.
    check_stop();
    if (!game.update(generations, [this](double) { return may_go_on(); })) throw SearchStopped();
}

void Runner::reach(std::int64_t time, BigInt population) {
    unknown_.searched = time;
    unknown_.population = std::move(population);
}

} // namespace damier::life
