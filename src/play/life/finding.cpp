#include "play/life/finding.hpp"

#include "core/text.hpp"
#include "play/life/runner.hpp"
#include "play/wording.hpp"

namespace damier::play {

std::vector<std::pair<std::string, std::string>> LifeFinding::figures() const {
    std::vector<std::pair<std::string, std::string>> rows{
        {tr("Analysed from"), tr("Generation {}", abridged(generation))}};
    if (analysis.delay > 0) rows.emplace_back(tr("Delay"), with_commas(analysis.delay));
    // The period of a pattern that settles is only that of its population.
    if (analysis.is_cycle() || analysis.emitter)
        rows.emplace_back(tr("Period"), with_commas(analysis.emitter ? analysis.emitter->period
                                                                     : analysis.period));
    if (const std::string speed = speed_of(analysis); !speed.empty())
        rows.emplace_back(tr("Speed"), speed);
    if (analysis.growth > 0)
        rows.emplace_back(tr("Growth"), tr("{} in {}", counted(analysis.growth, Unit::cell),
                                           counted(analysis.period, Unit::generation)));
    // Each line of the details is a label and a value, joined as the language joins them.
    const std::string details = describe_details(analysis);
    const std::string joint = labelled("", "");
    for (const std::string_view line : split(details, '\n')) {
        if (const std::size_t at = line.find(joint); at != std::string_view::npos)
            rows.emplace_back(line.substr(0, at), line.substr(at + joint.size()));
    }
    if (!analysis.apgcode.empty()) rows.emplace_back("apgcode", analysis.apgcode);
    return rows;
}

LifeJob analysis_job(const LifeDocument& document, const GameOptions& options) {
    const std::optional<Rect> area = document.selection();
    const Pattern pattern = area ? Piece(document.whole(), *area).pattern() : document.whole();
    const int revision = document.revision();
    const auto work = [=](const Monitor& monitor) -> LifeTask {
        const Analysis analysis = analyze(pattern, {.game = options, .monitor = monitor});
        const std::string sentence = report(analysis, pattern.generation);
        const std::string verdict = area ? labelled(tr("The selection alone"), sentence) : sentence;
        const std::string details = describe_details(analysis);
        const auto finding = std::make_shared<LifeFinding>(
            LifeFinding{analysis, pattern.world.rule, pattern.generation, revision, verdict,
                        details.empty() ? verdict : verdict + '\n' + details});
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

LifeJob locating_job(const LifeDocument& document, const LifeFinding& finding,
                     const std::string& apgcode) {
    const Analysis& analysis = finding.analysis;
    // A gun or a puffer needs a few periods for its output to come clear of it.
    const BigInt ripe =
        finding.generation + (analysis.emitter
                                  ? BigInt(analysis.delay) + (BigInt(analysis.emitter->period) * 3)
                                  : BigInt(analysis.lifespan.value_or(analysis.delay)));
    const auto work = [=, world = document.whole(), options = document.options(),
                       revision = document.revision()](const Monitor& monitor) -> LifeTask {
        constexpr std::int64_t longest_period = 256;
        Game game(world, options);
        if (ripe > world.generation && !game.update(ripe - world.generation, monitor))
            return [](RunState&) {};
        auto marks = std::make_shared<ObjectMarks>(ObjectMarks{{}, revision, game.generation()});
        for (const Object& object : separate(game.pattern(), longest_period, monitor)) {
            if (object.apgcode == apgcode) marks->boxes.push_back(object.pattern.bounds().value());
        }
        if (marks->boxes.empty())
            throw Error(
                tr("no such object stands apart at generation {}", abridged(game.generation())));
        return [marks, apgcode](RunState& state) {
            state.head_for(marks->generation);
            state.marks = marks;
            state.tell(Notice::Kind::news,
                       tr("Marked at generation {}: {}.", abridged(marks->generation),
                          describe(ObjectCounts{{apgcode, std::ssize(marks->boxes)}})));
        };
    };
    return {.name = "locating " + apgcode,
            .progress = std::make_shared<Progress>(tr("Finding the objects")),
            .work = work,
            .revision = document.revision()};
}

} // namespace damier::play
