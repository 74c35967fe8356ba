#include "play/life/search.hpp"

#include "play/wording.hpp"

namespace damier::play {

SearchOutcome LifeSearch::run(const Monitor& monitor) const {
    try {
        const auto carry_on = [&](double done) { return !stop.stop_requested() && monitor(done); };
        const Analysis analysis = analyze(pattern, {.game = options, .monitor = carry_on});
        const std::string sentence = report(analysis, pattern.generation);
        const std::string details = describe_details(analysis);
        return {{Notice::Kind::news, sentence},
                std::make_shared<LifeFinding>(
                    LifeFinding{analysis, pattern.world.rule, pattern.generation,
                                details.empty() ? sentence : sentence + '\n' + details})};
    } catch (const std::exception& error) {
        return {{Notice::Kind::refusal, as_sentence(error.what())}};
    }
}

} // namespace damier::play
