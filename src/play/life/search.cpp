#include "play/life/search.hpp"

#include "play/wording.hpp"

namespace damier::play {

Notice LifeSearch::run(const Monitor& monitor) const {
    try {
        const auto carry_on = [&](double done) { return !stop.stop_requested() && monitor(done); };
        return {Notice::Kind::news, report(analyze(pattern, {.game = options, .monitor = carry_on}),
                                           pattern.generation)};
    } catch (const std::exception& error) {
        return {Notice::Kind::refusal, as_sentence(error.what())};
    }
}

} // namespace damier::play
