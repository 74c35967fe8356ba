#include "play/life/finding.hpp"

#include "play/life/runner.hpp"
#include "play/wording.hpp"

namespace damier::play {

LifeJob analysis_job(const LifeDocument& document, const GameOptions& options) {
    const std::optional<Rect> area = document.selection();
    const Pattern pattern = area ? Piece(document.whole(), *area).pattern() : document.whole();
    const int revision = document.revision();
    const auto work = [=](const Monitor& monitor) -> LifeTask {
        const Analysis analysis = analyze(pattern, {.game = options, .monitor = monitor});
        const std::string sentence = report(analysis, pattern.generation);
        std::string text = area ? labelled(tr("The selection alone"), sentence) : sentence;
        if (const std::string details = describe_details(analysis); !details.empty())
            text += '\n' + details;
        const auto finding = std::make_shared<LifeFinding>(
            LifeFinding{analysis, pattern.world.rule, pattern.generation, text, revision});
        return [sentence, finding](RunState& state) {
            state.tell(Notice::Kind::news, sentence);
            state.finding = finding;
        };
    };
    return {.name = analysis_job_name,
            .progress = std::make_shared<Progress>(tr("Analysing")),
            .work = work,
            .revision = revision};
}

} // namespace damier::play
