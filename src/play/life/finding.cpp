#include "play/life/finding.hpp"

#include "play/life/runner.hpp"
#include "play/wording.hpp"

namespace damier::play {

LifeJob analysis_job(Pattern pattern, const GameOptions& options) {
    const auto work = [pattern = std::move(pattern), options](const Monitor& monitor) -> LifeTask {
        const Analysis analysis = analyze(pattern, {.game = options, .monitor = monitor});
        const std::string sentence = report(analysis, pattern.generation);
        const std::string details = describe_details(analysis);
        const auto finding = std::make_shared<LifeFinding>(
            LifeFinding{analysis, pattern.world.rule, pattern.generation,
                        details.empty() ? sentence : sentence + '\n' + details});
        return [sentence, finding](RunState& state) {
            state.tell(Notice::Kind::news, sentence);
            state.finding = finding;
        };
    };
    return {analysis_job_name, std::make_shared<Progress>(tr("Analysing")), work};
}

} // namespace damier::play
